"""Soul Cao Cao."""

from collections.abc import Iterator

from shaguan.core.hero_kill.kit import (
    CARD_FINISHED,
    PREPARE,
    SLOTS,
    TRICK,
    Card,
    CardTest,
    Mind,
    Once,
    Phrase,
    Picked,
    Plan,
    Seat,
    Targets,
    Use,
    active,
    answers,
    discard,
    face_up_cards,
    gain,
    holding_bar,
    lying_as,
    of_suit,
    offer,
    on_table,
    own_cards,
    pass_delayed,
    pass_equipment,
    phrase,
    pick_among,
    plays,
    when,
)


def _placing_bar(card: Card, seat: Seat, spent: Card | None = None) -> Phrase | None:
    holder, face = lying_as(seat.table, card)
    if seat is holder:
        return phrase("why.xie_ling_there")
    if not face.kind.is_equipment:
        return holding_bar(face, seat)
    old = seat.equipment.get(face.kind.type)
    return phrase("why.xie_ling_slot") if old and spent not in old.cards else None


def _movable(me: Seat, spent: Card | None = None) -> Iterator[Card]:
    for card in face_up_cards(me.table):
        if card is not spent and any(not _placing_bar(card, one, spent) for one in me.table.order):
            yield card


_leaves_a_move = CardTest(lambda me, paid: any(_movable(me, paid)), phrase("why.xie_ling_nothing"))
_receiver = Targets(1, lambda me, seat, so_far: _placing_bar(so_far.cards[0], seat))


@active(own_cards(1, _leaves_a_move), per_turn=1)
async def xie_ling(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    prompt = phrase("ask.xie_ling", skill="xie_ling")
    if move := await pick_among(me, prompt, list(_movable(me)), targets=_receiver):
        _, face = lying_as(me.table, move.cards[0])
        await (pass_equipment if face.kind.is_equipment else pass_delayed)(face, move.target)


def _can_be_caught(me: Seat, use: Use) -> bool:
    face = use.face
    return (
        face.kind.type == TRICK and not me.has_turn and bool(face.suit) and on_table(face, me.table)
    )


@when(CARD_FINISHED, anyone=True, only=_can_be_caught, once=Once.A_ROUND)
async def zhu_lu(me: Seat, use: Use) -> None:
    face = use.face
    facts = {"suit": face.suit, "shown": face.cards[0].label}
    if paid := await offer(me, use, own_cards(1, of_suit(face.suit)), facts=facts):
        await discard(me, paid.cards)
        await gain(me, face.cards)


def _good_moves(mind: Mind) -> Iterator[Plan]:
    """Delayed tricks from his side to a foe, then equipment the other way."""
    side, foes = [mind.me, *mind.friends()], mind.foes()
    for face in (face for one in side for face in one.delayed):
        for foe in foes:
            if all(other.id != face.id for other in foe.delayed):
                yield Plan(face.cards, [foe])
    for face in (worn for slot in SLOTS for foe in foes if (worn := foe.wearing(slot))):
        yield from (Plan(face.cards, [one]) for one in side if not one.wearing(face.kind.type))


@plays("xie_ling", PREPARE + 2)
def pay_if_a_move_helps_his_side(mind: Mind) -> Plan | None:
    cards = mind.payable(7)[:1] if any(_good_moves(mind)) else []
    return Plan(cards) if cards else None


@answers("ask.xie_ling")
def make_the_best_move(mind: Mind) -> Plan | None:
    return next(
        (plan for plan in _good_moves(mind) if mind.can_name(plan.targets[0], plan.cards)), None
    )


@answers("zhu_lu")
def swap_for_a_better_card(mind: Mind) -> Plan | None:
    prize = mind.worth(mind.view.library.card(mind.facts["shown"]))
    cards = mind.payable(prize - 0.5)[:1]
    return Plan(cards) if cards else None
