"""Xiang Yu."""

from shaguan.core.hero_kill.kit import SLASH, TARGET_FIXED, Aim, Seat, always


def _is_party(me: Seat, aim: Aim) -> bool:
    if aim.face.family == "duel":
        return me in (aim.user, aim.target)
    return aim.face.family == SLASH and aim.user is me


@always(TARGET_FIXED, anyone=True, only=_is_party)
async def ba_wang(me: Seat, aim: Aim) -> None:
    if aim.user is me:
        aim.answers = 2
    else:
        aim.user_answers = 2
