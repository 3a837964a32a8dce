"""What each role thinks of the others. Bots act by it, and read others by it."""

from collections.abc import Callable, Mapping, Sequence

from shaguan.core.hero_kill.roles import LORD, LOYALIST, REBEL, RENEGADE

SIDES = (LORD, LOYALIST, REBEL, RENEGADE)
DEVOTION = 1.5
Liking = tuple[float, float, float, float]
"""Of a seat with each role, in the order of `SIDES`."""

_LORD_IN_DANGER = 2
_LEVEL = 0.2


def mean_liking(likes: Liking, odds: Sequence[float]) -> float:
    return likes[0] * odds[0] + likes[1] * odds[1] + likes[2] * odds[2] + likes[3] * odds[3]


def liking(
    role: str, living: Mapping[str, int], lord_hp: int, rebel_lead: Callable[[], float]
) -> Liking:
    """`living` is how many there are of each role. The lead, which seldom matters, is how much
    stronger the rebels are than the lord's side, in healthy players."""
    if role == RENEGADE:
        return _keep_them_level(living, lord_hp, rebel_lead)
    if role == REBEL:
        return -DEVOTION, -1.0, 1.0, -0.3
    return DEVOTION, 1.0, -1.0, 0.1 if living.get(REBEL) else -1.0


def _keep_them_level(
    living: Mapping[str, int], lord_hp: int, rebel_lead: Callable[[], float]
) -> Liking:
    """A renegade loses if the lord dies early, and nearly always if a loyalist outlives the
    rebels. So it shields the lord and never a loyalist, and spares rebels who have work to do."""
    rebels, loyalists = living.get(REBEL, 0), living.get(LOYALIST, 0)
    if sum(living.values()) <= 2:
        return -DEVOTION, -1, -1, -1
    in_danger = lord_hp <= _LORD_IN_DANGER
    if not rebels:
        return 0.5 if in_danger else 0.1, -1, -1, -0.6
    if in_danger and rebels > 1:
        return 1.2, -0.3, -1, -0.3
    if not loyalists:
        return 1.2 if in_danger else 0.8 if rebels > 1 else 0.2, 0, -1, -0.3
    if in_danger:
        return 1.2, -0.8, -0.6, -0.3
    if rebels > loyalists and rebel_lead() > _LEVEL:
        return 0.8, -0.4, -1, -0.3
    return 0.2, -1, 0.1, -0.6
