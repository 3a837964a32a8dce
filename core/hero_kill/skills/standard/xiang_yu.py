"""Xiang Yu."""

from shaguan.core.hero_kill.kit import SLASH, TARGET_FIXED, Aim, Mind, Player, Seat, always, warns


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


@warns("ba_wang")
def he_wins_any_duel_that_he_can_answer(mind: Mind, target: Player) -> bool:
    return mind.face.family == "duel" and target.hand_size > 1 + mind.count(SLASH) // 2 * 2
