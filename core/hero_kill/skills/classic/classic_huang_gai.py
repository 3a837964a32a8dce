"""Huang Gai."""

from shaguan.core.hero_kill.kit import (
    GATHER,
    MEDICINE,
    YES,
    Mind,
    Picked,
    Plan,
    Seat,
    active,
    draw,
    lose_hp,
    plays,
)


@active()
async def ku_rou(me: Seat, picked: Picked) -> None:
    await lose_hp(me)
    await draw(me, 2)


@plays("ku_rou", GATHER + 3)
def bleed_while_there_is_hp_to_spare(mind: Mind) -> Plan | None:
    me = mind.me
    hungry = len(mind.hand) <= me.hp or me.slash_limit > 2
    spare = me.hp + mind.count(MEDICINE) > (3 if mind.beliefs.is_vital(me) else 2)
    return YES if hungry and spare and me.hp > 1 and me.times_used("ku_rou") < 4 else None
