"""What each role thinks of the others. Bots act by it, and read others by it."""

from collections.abc import Mapping
from typing import NamedTuple

from shaguan.core.hero_kill.roles import LORD, LOYALIST, REBEL, RENEGADE

SIDES = (LORD, LOYALIST, REBEL, RENEGADE)
DEVOTION = 1.5
Liking = tuple[float, float, float, float]
"""Of a seat with each role, in the order of `SIDES`."""

_LORD_IN_DANGER = 2


class Standing(NamedTuple):
    living: Mapping[str, int]
    """How many of each role."""
    lord_hp: int
    rebel_lead: float
    """How much stronger the rebels are than the lord's side, in healthy players."""


def liking(role: str, standing: Standing) -> Liking:
    rebels = standing.living.get(REBEL, 0)
    if role == REBEL:
        return -DEVOTION, -1, 1, -0.3
    if role != RENEGADE:
        return DEVOTION, 1, -1, 0.1 if rebels else -1
    # A renegade keeps the sides level, and the lord alive until they are the last two.
    living, lord_hp, lead = standing
    if sum(living.values()) <= 2:
        return -DEVOTION, -1, -1, -1
    in_danger = lord_hp <= _LORD_IN_DANGER
    if not rebels:
        return 0.5 if in_danger else 0.1, -1, -1, -0.6
    if in_danger:
        return 1.2, 0.2, -1, -0.3
    if lead > 0.5 or (lead > -0.5 and lord_hp <= _LORD_IN_DANGER + 1):
        return 0.8, 0.2, -1, -0.3
    return (0.2, -0.5, -0.5, -0.3) if lead > -0.5 else (0.2, -1, 0.1, -0.6)
