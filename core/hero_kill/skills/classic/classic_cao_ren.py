"""Cao Ren."""

from shaguan.core.hero_kill.kit import (
    END,
    PHASE_BEGINS,
    YES,
    Mind,
    Phase,
    Plan,
    Seat,
    answers,
    draw,
    may,
    turn_over,
)


@may(PHASE_BEGINS[END])
async def ju_shou(me: Seat, phase: Phase) -> None:
    await draw(me, 3)
    turn_over(me)


@answers("ju_shou")
def dig_in_when_short_of_cards(mind: Mind) -> Plan | None:
    exposed = len(mind.hand) < 2 and not mind.is_stalled()
    return YES if mind.me.face_down or exposed else None
