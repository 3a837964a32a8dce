"""Lin Chong."""

from shaguan.core.hero_kill.kit import SLASH, TARGET_FIXED, Aim, Seat, always, attack_range


def _is_cornered(me: Seat, aim: Aim) -> bool:
    if aim.face.family != SLASH or not me.in_play_phase:
        return False
    return not attack_range(me) < len(aim.target.hand) < me.hp


@always(TARGET_FIXED, only=_is_cornered)
async def bao_tou(me: Seat, aim: Aim) -> None:
    aim.dodgeable = False
