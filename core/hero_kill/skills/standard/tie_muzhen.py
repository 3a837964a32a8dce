"""Temujin."""

from shaguan.core.hero_kill.kit import (
    A_BLACK_CARD,
    SLASH_DODGED,
    Aim,
    Modifier,
    Purpose,
    Seat,
    judge,
    may,
    phrase,
    pick_from,
    take,
)


@may(SLASH_DODGED, only=lambda me, aim: aim.target.alive and aim.target.cards, purpose=Purpose.HARM)
async def qiang_lue(me: Seat, aim: Aim) -> None:
    if await judge(me, A_BLACK_CARD):
        await take(me, aim.target, await pick_from(me, aim.target, phrase("ask.take")))


qi_she = Modifier(distance_to_others=-1)
