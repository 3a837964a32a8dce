"""Ma Chao."""

from shaguan.core.hero_kill.kit import (
    A_RED_CARD,
    SLASH,
    TARGET_FIXED,
    Aim,
    Purpose,
    Seat,
    judge,
    may,
)


@may(TARGET_FIXED, only=lambda me, aim: aim.face.family == SLASH, purpose=Purpose.HARM)
async def tie_qi(me: Seat, aim: Aim) -> None:
    if await judge(me, A_RED_CARD):
        aim.dodgeable = False
