"""Wu Song."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    DAMAGE_BONUS,
    SLASH,
    YES,
    Damage,
    Draw,
    Mind,
    Plan,
    Seat,
    Status,
    Until,
    always,
    answers,
    begin_state,
    may,
)


@always(
    DAMAGE_BONUS,
    only=lambda me, hit: hit.aim and hit.aim.user is me and hit.is_from(SLASH, "duel"),
)
async def _hit_harder(me: Seat, hit: Damage) -> None:
    hit.amount += 1


drunk = Status("drunk", "zui_jiu", Until.TURN_ENDS, (_hit_harder,), is_state=True)


@may(ABOUT_TO_DRAW)
async def zui_jiu(me: Seat, due: Draw) -> None:
    due.count -= 1
    await begin_state(me, drunk)


@answers("zui_jiu")
def drink_with_an_attack_in_hand(mind: Mind) -> Plan | None:
    me, foes = mind.me, mind.victims()
    can_slash = mind.count(SLASH) and any(me.distance_to(foe) <= me.attack_range for foe in foes)
    armed = can_slash or (foes and mind.count("duel"))
    return YES if armed and not mind.is_jailed() else None
