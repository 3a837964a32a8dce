"""Liu Che."""

from shaguan.core.hero_kill.kit import (
    CHEAP,
    DISCARDED_OVER_LIMIT,
    TARGETS_ORDERED,
    Mind,
    Modifier,
    Move,
    Once,
    Plan,
    Seat,
    Status,
    Until,
    Use,
    always,
    answers,
    begin_state,
    discard,
    gain,
    hand_cards,
    labels,
    offer,
    when,
)


def _waits_at_a_harvest(me: Seat, use: Use) -> bool:
    return use.face.family == "harvest" and any(aim.target is me for aim in use.aims[1:])


@always(TARGETS_ORDERED, anyone=True, only=_waits_at_a_harvest)
async def wei_qiang(me: Seat, use: Use) -> None:
    use.aims.sort(key=lambda aim: aim.target is not me)


_NO_BLACK_TRICKS = Modifier(shields_from=lambda me, face: face.kind.is_trick and face.black)
virtuous = Status("virtuous", "rui_de", Until.NEXT_OWN_TURN, (_NO_BLACK_TRICKS,), is_state=True)


def _can_be_had(me: Seat, move: Move) -> bool:
    return move.seat is not me and all(card in me.table.discard for card in move.cards)


@when(DISCARDED_OVER_LIMIT, anyone=True, only=_can_be_had, once=Once.A_ROUND)
async def rui_de(me: Seat, move: Move) -> None:
    price = hand_cards(len(move.cards))
    if paid := await offer(me, move, price, facts={"shown": labels(move.cards)}):
        await discard(me, paid.cards)
        await gain(me, move.cards)
        await begin_state(me, virtuous)


@answers("rui_de")
def swap_unless_it_is_much_for_the_worse(mind: Mind) -> Plan | None:
    advice, shown = mind.view.library.card_advice, mind.facts["shown"]
    kinds = [label.partition(" ")[0] for label in shown]
    offered = sum(advice[kind].worth if kind in advice else CHEAP for kind in kinds)
    cards = mind.payable()[: len(shown)]
    return Plan(cards) if offered + 1.5 > sum(map(mind.worth, cards)) else None
