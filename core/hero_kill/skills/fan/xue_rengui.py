"""Xue Rengui."""

from shaguan.core.hero_kill.kit import (
    MEDICINE,
    SLASH_DODGED,
    YES,
    Aim,
    Mind,
    Plan,
    Purpose,
    Seat,
    answers,
    contest,
    may,
)


@may(
    SLASH_DODGED,
    only=lambda me, aim: me.hand and aim.target.alive and aim.target.hand and not aim.forced,
    purpose=Purpose.HARM,
)
async def chong_zhen(me: Seat, aim: Aim) -> None:
    if await contest(me, aim.target):
        aim.forced = aim.stopped = True


@answers("chong_zhen")
def charge_with_a_fair_card(mind: Mind) -> Plan | None:
    fair = any(card.rank >= 8 and card.family != MEDICINE for card in mind.hand)
    return YES if mind.may_hurt(mind.player("target")) and (fair or mind.excess > 0) else None
