"""Empress Dowager Xiao."""

from shaguan.core.hero_kill.kit import (
    DEALT_DAMAGE,
    Damage,
    Mind,
    Modifier,
    Plan,
    Purpose,
    Seat,
    Targets,
    answers,
    draw,
    offer,
    when,
)


@when(DEALT_DAMAGE, only=lambda me, hit: me.in_play_phase and hit.target is not me)
async def qin_zheng(me: Seat, hit: Damage) -> None:
    if picked := await offer(me, hit, targets=Targets(1), purpose=Purpose.HELP):
        await draw(picked.target)


ju_ma = Modifier(distance=lambda me, other, steps: 1)


@answers("qin_zheng")
def draw_unless_a_friend_has_more_need(mind: Mind) -> Plan | None:
    needy = [one for one in mind.friends() if mind.excess >= 0 or not one.hand_size]
    return Plan(targets=needy[:1] or [mind.me])
