"""Kangxi."""

from shaguan.core.hero_kill.kit import (
    GAME_STARTS,
    MEDICINE,
    MINISTER,
    RECOVERED,
    RULER,
    HpChange,
    Mind,
    Phase,
    Plan,
    Seat,
    always,
    answers,
    discard,
    offer,
    own_cards,
    recover,
    set_faction,
    when,
)


def _princes(me: Seat) -> list[Seat]:
    return [seat for seat in me.others if seat.faction == RULER]


@always(GAME_STARTS, only=lambda me, phase: me.table.mode.leads(me) and _princes(me))
async def xue_fan(me: Seat, phase: Phase) -> None:
    for seat in _princes(me):
        set_faction(seat, MINISTER)


def _another_took_medicine(me: Seat, change: HpChange) -> bool:
    by_medicine = change.face is not None and change.face.family == MEDICINE
    return by_medicine and change.source is change.seat is not me and me.wounded


@when(RECOVERED, anyone=True, only=_another_took_medicine)
async def ming_cha(me: Seat, change: HpChange) -> None:
    if paid := await offer(me, change, own_cards()):
        await discard(me, paid.cards)
        await recover(me, source=me)


@answers("ming_cha")
def pay_anything_cheaper_than_a_medicine(mind: Mind) -> Plan | None:
    cards = mind.payable(8)[:1]
    return Plan(cards) if cards else None
