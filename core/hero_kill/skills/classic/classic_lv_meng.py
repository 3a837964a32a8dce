"""Lü Meng."""

from shaguan.core.hero_kill.kit import (
    BEFORE_PHASE,
    DISCARD,
    PLAY,
    SLASH,
    Mind,
    Phase,
    Player,
    Seat,
    may,
    skip_phase,
    warns,
    will_skip,
)

_HOARD = 12
"""With this many cards a bot stops saving: two that only wait would draw the game."""


def _held_back(me: Seat, phase: Phase) -> bool:
    deeds = me.table.turn.deeds
    slashed = any(d.seat == me.number and d.family == SLASH and d.phase == PLAY for d in deeds)
    return not slashed and not will_skip(me, DISCARD)


@may(BEFORE_PHASE[DISCARD], only=_held_back)
async def ke_ji(me: Seat, phase: Phase) -> None:
    skip_phase(me, DISCARD)


@warns("ke_ji", for_owner=True)
def a_slash_would_cost_the_hoard(mind: Mind, target: Player) -> bool:
    if mind.face.family != SLASH or mind.view.slashes_used or target.hp == 1:
        return False
    volley = min(mind.count(SLASH), mind.me.slash_limit)
    return volley < target.hp and mind.me.hp + volley + 2 < len(mind.hand) < _HOARD
