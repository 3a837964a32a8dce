"""Which hero a bot would rather have."""

from functools import partial

from shaguan.core.hero_kill.bots.advice import Plan
from shaguan.core.hero_kill.bots.mind import Mind


def strength(mind: Mind, hero_id: str) -> float:
    """How much more often this seat would win with the hero than with an average one."""
    hero = mind.view.library.heroes[hero_id]
    return (hero.hp + len(hero.skills) - 5) / 50


def choose_hero(mind: Mind) -> Plan | None:
    free = [hero for hero in mind.request.items if not mind.option.item_bar((), hero)]
    return Plan([max(free, key=partial(strength, mind))]) if free else None
