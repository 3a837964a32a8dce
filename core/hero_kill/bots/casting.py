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
    return _strength(mind.view.library.heroes[hero_id], mind.view.role)


def choose_hero(mind: Mind) -> Plan | None:
    def appeal(hero: str) -> float:
        return strength(mind, hero) + mind.rng.gauss(0, _WHIM)

    free = [hero for hero in mind.request.items if not mind.option.item_bar((), hero)]
    return Plan([max(free, key=appeal)]) if free else None


@lru_cache(4096)
def _strength(hero: Hero, role: str) -> float:
    """Every rated mode has a say, so a mode or a role with no ratings gets the overall figure."""
    ratings = (one for sheet in shipped_sheets() for one in sheet.by_hero.get(hero.id, {}).values())
    return estimate(ratings, role, _guess(hero)) * _WINS_PER_LOG_ODDS


def _guess(hero: Hero) -> float:
    """In log-odds, from what is printed: about what HP and skills are worth in rated heroes."""
    return (hero.hp - 3.5) * 0.18 + (len(hero.skills) - 1.8) * 0.07
