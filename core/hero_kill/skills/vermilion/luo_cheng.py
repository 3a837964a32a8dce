"""Luo Cheng."""

from shaguan.core.hero_kill.kit import (
    SLASH,
    TARGET_FIXED,
    WEAPON,
    YES,
    Aim,
    Mind,
    Modifier,
    Plan,
    Seat,
    answers,
    attack_range,
    draw,
    may,
    phrase,
    remark,
)

han_qiang = Modifier(range_is=lambda me, reach, armed: reach if armed else max(reach, 2))


@may(TARGET_FIXED, only=lambda me, aim: aim.face.family == SLASH and WEAPON not in me.equipment)
async def piao_qi(me: Seat, aim: Aim) -> None:
    if aim.target.hp <= attack_range(me):
        aim.dodgeable = False
        remark(me, phrase("remark.piao_qi", target=aim.target.number))
    else:
        await draw(me)


@answers("piao_qi")
def unless_it_would_pin_a_friend(mind: Mind) -> Plan | None:
    target = mind.player("target")
    return None if mind.is_friend(target) and target.hp <= mind.me.attack_range else YES
