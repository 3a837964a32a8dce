"""The heroes that a person has made, kept with their account."""

from dataclasses import asdict, replace

from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import refuse
from shaguan.core.engine.settings import read_values
from shaguan.core.files import quote
from shaguan.core.modes import DEFAULT_MODE, find_mode
from shaguan.core.spelling import to_id
from shaguan.net import protocol as p
from shaguan.net.host import names
from shaguan.net.host.person import Person

MOST_DESIGNS, LONGEST_NAME = 20, 12


def designs_of(person: Person) -> list[p.HeroDesign]:
    return [p.HeroDesign(**one) for one in person.profile.get("heroes", ())]


def _find(person: Person, name: str) -> p.HeroDesign:
    for design in designs_of(person):
        if design.name == name:
            return design
    raise refuse("design.unknown", name=quote(name))


def entrant_for(person: Person, hero: str) -> Entrant:
    if not hero.startswith(p.OWN_HERO):
        return Entrant(character=to_id(hero))
    return Entrant(character=hero, design=asdict(_find(person, hero.removeprefix(p.OWN_HERO))))


def after(person: Person, change: p.SaveHero | p.DeleteHero) -> list[dict[str, object]]:
    """The person's heroes once the change is made, as a profile holds them."""
    old = change.name if isinstance(change, p.DeleteHero) else change.replaces
    kept = designs_of(person)
    place = kept.index(_find(person, old)) if old or isinstance(change, p.DeleteHero) else len(kept)
    del kept[place : place + 1]
    if isinstance(change, p.SaveHero):
        hero = replace(change.hero, name=names.checked(change.hero.name, LONGEST_NAME))
        mode = find_mode(DEFAULT_MODE)
        mode.vet(read_values(mode.settings(), {}), [Entrant(design=asdict(hero))])
        if any(other.name == hero.name for other in kept):
            raise refuse("design.taken", name=hero.name)
        if len(kept) >= MOST_DESIGNS:
            raise refuse("design.too_many", most=MOST_DESIGNS)
        kept.insert(place, hero)
    return [asdict(design) for design in kept]
