"""Which hero a bot would rather have."""

from functools import lru_cache

from shaguan.core.hero_kill.bots.advice import Plan
from shaguan.core.hero_kill.bots.mind import Mind
from shaguan.core.hero_kill.library import Hero
from shaguan.core.lab.estimate import estimate
from shaguan.core.lab.ratings import shipped_sheets

_WHIM = 0.02
"""A hero that is weaker by this much is still preferred one time in four."""
_WINS_PER_LOG_ODDS = 0.25


def strength(mind: Mind, hero_id: str) -> float:
    """How much more often this seat would win an even game with the hero than with the average."""
    view = mind.view
    return _strength(view.library.heroes[hero_id], view.role, frozenset(view.roles))


def choose_hero(mind: Mind) -> Plan | None:
    heroes, role, roles = mind.view.library.heroes, mind.view.role, frozenset(mind.view.roles)

    def appeal(hero: str) -> float:
        return _strength(heroes[hero], role, roles) + mind.rng.gauss(0, _WHIM)

    free = [hero for hero in mind.request.items if not mind.option.item_bar((), hero)]
    return Plan([max(free, key=appeal)]) if free else None


@lru_cache(4096)
def _strength(hero: Hero, role: str, roles: frozenset[str]) -> float:
    """The figure for the role comes from the rated mode whose roles are most like this table's."""
    sheets = sorted(shipped_sheets(), key=lambda sheet: len(roles ^ set(sheet.usual)))
    by_mode = [sheet.by_hero.get(hero.id, {}) for sheet in sheets]
    ratings = [rating for by_role in by_mode for rating in by_role.values()]
    in_role = by_mode[0].get(role) if by_mode else None
    return estimate(ratings, in_role, _guess(hero)) * _WINS_PER_LOG_ODDS


def _guess(hero: Hero) -> float:
    """In log-odds, from what is printed: about what HP and skills are worth in rated heroes."""
    return (hero.hp - 3.5) * 0.18 + (len(hero.skills) - 1.8) * 0.07
