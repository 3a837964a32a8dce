"""King Wuling of Zhao."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    ARMOUR,
    HORSES,
    SLASH,
    TARGET_FIXED,
    Aim,
    Draw,
    Modifier,
    Seat,
    always,
)

_ARMOURED_LIMIT = 20


@always(ABOUT_TO_DRAW, only=lambda me, due: ARMOUR not in me.equipment)
async def _travel_light(me: Seat, due: Draw) -> None:
    due.count += 1


hu_fu = (
    _travel_light,
    Modifier(hand_limit=lambda me, limit: _ARMOURED_LIMIT if ARMOUR in me.equipment else limit),
)


def _rides_in(me: Seat, aim: Aim) -> bool:
    return aim.face.family == SLASH and any(slot in me.equipment for slot in HORSES)


@always(TARGET_FIXED, only=_rides_in)
async def han_bei(me: Seat, aim: Aim) -> None:
    aim.dodgeable = False
