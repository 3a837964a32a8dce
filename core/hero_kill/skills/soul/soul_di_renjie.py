"""Soul Di Renjie."""

from shaguan.core.hero_kill.kit import (
    BECOMES_TARGET,
    CARDS_GAINED,
    CHEAP,
    PREPARE,
    SLASH,
    TRICK,
    Aim,
    Card,
    CardTest,
    Mind,
    Move,
    Phrase,
    Picked,
    Plan,
    Purpose,
    Seat,
    Targets,
    active,
    among,
    another,
    answers,
    discard,
    face_up_cards,
    gain,
    give,
    hand_cards,
    loss,
    lying_as,
    offer,
    own_cards,
    phrase,
    pick_among,
    plays,
    redirect,
    redirect_bar,
    take,
    use_bar_on,
    virtual,
    when,
)

_leaves_one = CardTest(
    lambda me, paid: any(card is not paid for card in face_up_cards(me.table)),
    phrase("why.yu_xian_nothing"),
)


@active(own_cards(1, _leaves_one), per_turn=1)
async def shen_duan(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    prompt = phrase("ask.shen_duan", skill="shen_duan")
    if chosen := await pick_among(me, prompt, face_up_cards(me.table)):
        card = chosen.cards[0]
        holder, _ = lying_as(me.table, card)
        await (gain(me, [card], me) if holder is me else take(me, holder, card))


def _cannot_stand_in(aim: Aim, seat: Seat) -> Phrase | None:
    use, rule = aim.use, aim.face.kind.rule
    why = redirect_bar(aim, seat)
    if not why and rule.joint:
        earlier = [one.target for one in use.aims[: use.aims.index(aim)]]
        return rule.seat_bar(use.user, aim.face, earlier, seat)
    return why or (use_bar_on(seat, virtual(seat, SLASH), use.named) if use.named else None)


@when(
    BECOMES_TARGET,
    only=lambda me, aim: aim.face.kind.type == TRICK and me not in aim.use.redirected_by,
)
async def zhao_xue(me: Seat, aim: Aim) -> None:
    stand_in = Targets(1, another, lambda me, seat, paid: _cannot_stand_in(aim, seat))
    if picked := await offer(me, aim, own_cards(), stand_in):
        await discard(me, picked.cards)
        redirect(aim, me, picked.target)


@when(CARDS_GAINED, only=lambda me, move: move.skill != "jian_neng")
async def jian_neng(me: Seat, move: Move) -> None:
    if gift := await offer(
        me, move, hand_cards(1, among(move.cards)), Targets(1, another), purpose=Purpose.HELP
    ):
        await give(me, gift.cards, gift.target)


def _worth_taking(mind: Mind) -> list[Card]:
    """A friend's delayed trick, then the equipment that a foe would miss most."""
    gear = [(loss(foe, card), card) for foe in mind.foes() for card in foe.worn]
    gear.sort(key=lambda pair: -pair[0])
    tricks = [face.cards[0] for one in mind.friends() for face in one.delayed]
    return tricks + [card for _, card in gear]


@plays("shen_duan", PREPARE - 1)
def pay_if_there_is_something_to_take(mind: Mind) -> Plan | None:
    cards = mind.payable(7)[:1] if _worth_taking(mind) else []
    return Plan(cards) if cards else None


@answers("ask.shen_duan")
def take_what_matters_most(mind: Mind) -> Plan | None:
    return Plan(_worth_taking(mind)[:1])


@answers("zhao_xue")
def pass_harm_on_to_a_foe(mind: Mind) -> Plan | None:
    advice = mind.view.library.card_advice.get(mind.facts["card"])
    if advice is None or advice.stakes <= 0:
        return None
    if advice.lifts_delayed and mind.me.delayed and mind.is_friend(mind.player("source")):
        return None
    cards = mind.payable(8 if mind.me.hp == 1 else CHEAP + 1)[:1]
    foe = mind.first(mind.victims(), cards)
    return Plan(cards, [foe]) if cards and foe else None


@answers("jian_neng")
def share_with_a_friend_who_has_less(mind: Mind) -> Plan | None:
    needy = [one for one in mind.friends() if one.hp > 0 and one.hand_size < len(mind.hand) - 2]
    return Plan(mind.payable()[:1], needy[:1]) if needy else None
