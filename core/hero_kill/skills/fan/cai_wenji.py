"""Cai Wenji."""

from shaguan.core.hero_kill.kit import (
    A_RED_CARD,
    ABOUT_TO_DRAW,
    PHASE_BEGINS,
    START,
    Draw,
    Phase,
    Seat,
    always,
    judge,
    offer,
    recover,
    when,
)


@when(PHASE_BEGINS[START])
async def fu_qin(me: Seat, phase: Phase) -> None:
    while me.wounded and await offer(me, phase) and await judge(me, A_RED_CARD):
        await recover(me)


def _afflicted(me: Seat) -> int:
    return sum(bool(seat.delayed) for seat in me.table.order)


@always(ABOUT_TO_DRAW, only=lambda me, due: _afflicted(me))
async def ku_chu(me: Seat, due: Draw) -> None:
    due.count += min(_afflicted(me), 2)
