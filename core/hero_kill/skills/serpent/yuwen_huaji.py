"""Yuwen Huaji."""

from shaguan.core.hero_kill.kit import (
    CHEAP,
    DRAW,
    PHASE_BEGINS,
    Hope,
    Mind,
    Phase,
    Plan,
    Seat,
    answers,
    discard,
    hand_cards,
    judge,
    offer,
    when,
)


@when(PHASE_BEGINS[DRAW])
async def cuan_quan(me: Seat, phase: Phase) -> None:
    if paid := await offer(me, phase, hand_cards()):
        another_suit = Hope(me.suit_of(paid.cards[0]), wanted=False)
        await discard(me, paid.cards)
        while await judge(me, another_suit, keep_good=True):
            pass


@answers("cuan_quan")
def stake_any_card_but_a_medicine(mind: Mind) -> Plan | None:
    """One card brings three, on average."""
    cards = mind.payable(CHEAP + 3)
    return Plan(cards[:1]) if cards else None
