"""Zhao Feiyan."""

from shaguan.core.hero_kill.kit import (
    A_BLACK_CARD,
    DODGE,
    PHASE_BEGINS,
    START,
    Conversion,
    Phase,
    Seat,
    black,
    hand_cards,
    judge,
    may,
    offer,
)


@may(PHASE_BEGINS[START])
async def yu_bu(me: Seat, phase: Phase) -> None:
    while await judge(me, A_BLACK_CARD, keep_good=True):
        if not await offer(me, phase):
            return


qing_ying = Conversion(DODGE, hand_cards(1, black))
