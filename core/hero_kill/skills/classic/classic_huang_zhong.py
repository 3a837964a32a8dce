"""Huang Zhong."""

from shaguan.core.hero_kill.kit import SLASH, TARGET_FIXED, Aim, Purpose, Seat, attack_range, may


def _has_a_clear_shot(me: Seat, aim: Aim) -> bool:
    held = len(aim.target.hand)
    return (
        aim.face.family == SLASH
        and me.in_play_phase
        and (held >= me.hp or held <= attack_range(me))
    )


@may(TARGET_FIXED, only=_has_a_clear_shot, purpose=Purpose.HARM)
async def lie_gong(me: Seat, aim: Aim) -> None:
    aim.dodgeable = False
