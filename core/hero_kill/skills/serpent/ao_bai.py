"""Oboi."""

from shaguan.core.hero_kill.kit import (
    A_HEART,
    ABOUT_TO_DEAL_DAMAGE,
    ABOUT_TO_DRAW,
    SLASH,
    TARGET_FIXED,
    YES,
    Aim,
    Damage,
    Draw,
    Mind,
    Order,
    Plan,
    Purpose,
    Seat,
    Status,
    Until,
    always,
    answers,
    begin_state,
    judge,
    may,
)


@always(TARGET_FIXED, only=lambda me, aim: aim.face.family == SLASH)
async def _allow_no_dodge(me: Seat, aim: Aim) -> None:
    aim.dodgeable = False


overbearing = Status("overbearing", "wei_wo", Until.TURN_ENDS, (_allow_no_dodge,), is_state=True)


@may(ABOUT_TO_DRAW, order=Order.FIRST)
async def wei_wo(me: Seat, due: Draw) -> None:
    due.give_up()
    await begin_state(me, overbearing)


@may(
    ABOUT_TO_DEAL_DAMAGE,
    only=lambda me, hit: hit.aim and hit.is_from(SLASH) and hit.target is not me,
    purpose=Purpose.HARM,
)
async def du_zun(me: Seat, hit: Damage) -> None:
    if await judge(me, A_HEART):
        hit.amount += 1


@answers("wei_wo")
def forgo_the_draw_for_a_telling_blow(mind: Mind) -> Plan | None:
    me = mind.me
    slashes = min(mind.count(SLASH), me.slash_limit)
    if not slashes or mind.is_jailed():
        return None
    frailest = slashes + (mind.excess >= 0)
    prey = (foe for foe in mind.victims() if foe.hp <= frailest and foe.hand_size)
    return YES if any(me.reaches(foe) for foe in prey) else None
