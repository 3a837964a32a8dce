"""Which parts and colours a portrait is made of. The drawings are in `data/portraits/`."""

from collections.abc import Mapping
from functools import cache
from random import Random
from typing import Any, NamedTuple

from shaguan.core.files import Fields, shipped


class Likeness(NamedTuple):
    build: str
    face: str
    hair: str
    beard: str
    headgear: str
    robe: str
    weapon: str
    back: str
    mark: str
    skin: str
    hair_colour: str
    robe_colour: str
    trim_colour: str
    headgear_colour: str
    backdrop: str


SLOTS = Likeness._fields
NONE = "none"
_PALETTES = {
    "skin": "skin",
    "hair_colour": "hair",
    "robe_colour": "cloth",
    "trim_colour": "cloth",
    "headgear_colour": "cloth",
    "backdrop": "backdrop",
}


@cache
def choices(slot: str) -> dict[str, Any]:
    """The parts or colours that a slot takes, by id."""
    if slot in _PALETTES:
        return dict(shipped("portraits/colours.toml")[_PALETTES[slot]])
    file = shipped(f"portraits/parts/{slot}.toml")
    return {name: part for name, part in file.items() if name != "format"}


def read_portrait(portrait: Fields) -> dict[str, str]:
    """Raises BadFileError."""
    portrait.allow(SLOTS)
    return {slot: portrait.name(slot, "part", choices(slot)) for slot in portrait.values}


def shipped_portrait(hero: str) -> Mapping[str, str]:
    found = shipped("portraits/heroes.toml").get(hero)
    return found if isinstance(found, dict) else {}


def completed(chosen: Mapping[str, str], hero: str, gender: str, faction: str) -> Likeness:
    """Stock parts stand in for those left out or unknown, the same ones for the same hero.

    Once anything is chosen, a slot that can be empty stays so unless it is chosen too.
    """
    stock = shipped("portraits/stock.toml")
    sex = "female" if gender == "female" else "male"
    of_faction = stock[faction if faction in ("ruler", "commoner", "soul") else "minister"]
    pools = stock[sex] | of_faction | of_faction[sex]

    def part(slot: str) -> str:
        if chosen.get(slot) in choices(slot):
            return chosen[slot]
        if slot not in pools or (chosen and NONE in choices(slot)):
            return NONE
        return str(Random(f"{hero} {slot}").choice(pools[slot]))

    return Likeness(*map(part, SLOTS))
