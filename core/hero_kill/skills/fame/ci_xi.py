"""Cixi."""

from shaguan.core.hero_kill.kit import (
    A_BLACK_CARD,
    ANY_NUMBER,
    ARMOUR,
    BECOMES_TARGET,
    CHEAP,
    DODGE,
    GATHER,
    HAND,
    RULER,
    SLASH,
    Aim,
    Ban,
    Card,
    Face,
    Mind,
    Phrase,
    Picked,
    Plan,
    Seat,
    Shows,
    Status,
    Targets,
    Until,
    active,
    allows_state,
    another,
    answers,
    discard,
    exchange,
    hand_cards,
    make_judgement,
    mark_seats,
    must_discard,
    offer,
    own_cards,
    phrase,
    pick,
    pick_from,
    plays,
    strip,
    when,
    with_cards,
)


def _ruler_with_enough(me: Seat, seat: Seat, so_far: Picked) -> Phrase | None:
    if seat.faction != RULER:
        return phrase("why.chui_lian_faction")
    needed = max(len(so_far.cards), 1)
    return None if len(seat.hand) >= needed else phrase("why.chui_lian_hand", number=needed)


@active(hand_cards(most=ANY_NUMBER), Targets(1, another, _ruler_with_enough), per_turn=1)
async def chui_lian(me: Seat, picked: Picked) -> None:
    taken: list[Card] = []
    for left in range(len(picked.cards), 0, -1):
        prompt = phrase("ask.chui_lian", skill="chui_lian", left=left)
        if card := await pick_from(me, picked.target, prompt, [HAND], besides=taken):
            taken.append(card)
    await exchange(me, picked.cards, picked.target, taken)


def _is_bought_off(me: Seat, user: Seat, face: Face, target: Seat) -> bool:
    return target is me and face.family == SLASH and user in me.marked_seats(treaty)


treaty: Status = Status(
    "treaty",
    "ge_di",
    Until.TURN_ENDS,
    (Ban(target=_is_bought_off),),
    shows=Shows.SEATS,
    is_state=True,
)


async def _have_someone_pay(me: Seat, attacker: Seat) -> None:
    prompt = phrase("ask.ge_di_whom", skill="ge_di", source=attacker.number)
    picked = await pick(me, prompt, targets=Targets(1, with_cards), optional=True)
    if picked and picked.target is not me:
        await strip(me, picked.target, await pick_from(me, picked.target, phrase("ask.strip")))
    elif picked:
        await must_discard(me, phrase("ask.ge_di_own", skill="ge_di"), own_cards())


@when(BECOMES_TARGET, only=lambda me, aim: aim.face.family == SLASH)
async def ge_di(me: Seat, aim: Aim) -> None:
    if paid := await offer(me, aim, own_cards()):
        await discard(me, paid.cards)
        result = await make_judgement(me, A_BLACK_CARD)
        if result.red:
            await _have_someone_pay(me, aim.user)
        elif result.black:
            aim.cancel()
            if await allows_state(me, me):
                mark_seats(me, treaty, [*me.marked_seats(treaty), aim.user])


@plays("chui_lian", GATHER + 8)
def palm_off_poor_cards_on_a_foe(mind: Mind) -> Plan | None:
    poor = [card for card in mind.payable(CHEAP - 1.1) if card.kind.type != ARMOUR]
    for foe in mind.foes() if poor else ():
        cards = poor[: foe.hand_size]
        if cards and mind.can_name(foe, cards):
            return Plan(cards, [foe])
    return None


@answers("ge_di")
def cede_what_is_cheaper_than_the_blow(mind: Mind) -> Plan | None:
    budget = CHEAP if mind.count(DODGE) else CHEAP + 3
    cards = mind.payable(budget)
    return Plan(cards[:1]) if cards else None


@answers("ask.ge_di_whom")
def make_a_foe_pay(mind: Mind) -> Plan | None:
    attacker = mind.player("source")
    foe = mind.first([attacker] * (not mind.is_friend(attacker)) + list(mind.foes()))
    return Plan(targets=[foe]) if foe else None
