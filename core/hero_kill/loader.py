"""Joins the names and numbers in a pack's file to the behaviour in its modules.

A module defines a card or skill by giving a module-level name its id. Statuses and advice carry
their own ids, and are found wherever they stand.
"""

import importlib
import pkgutil
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from types import ModuleType
from typing import Any

from shaguan.core.files import shipped, shipped_in
from shaguan.core.hero_kill.bots.advice import Advice, CardAdvice, Caution, converts_key, play_key
from shaguan.core.hero_kill.card import SLOTS, Kind
from shaguan.core.hero_kill.card_rule import CardRule
from shaguan.core.hero_kill.cards.equipment import Equipment
from shaguan.core.hero_kill.effects import Effect
from shaguan.core.hero_kill.framework.base import HeroKillMode
from shaguan.core.hero_kill.library import Hero, Library, Skill
from shaguan.core.hero_kill.status import Status

_CODE = "shaguan.core.hero_kill"
Facts = Mapping[str, Any]


@cache
def shipped_library() -> Library:
    library = Library()
    add_cards(library, shipped("hero_kill/cards.toml"), gather(library, _modules("cards")))
    add_decks(library, shipped("hero_kill/decks.toml"))
    packs = sorted(
        map(shipped, shipped_in("hero_kill/packs")), key=lambda one: one["pack"]["order"]
    )
    for pack in packs:
        add_pack(library, pack, gather(library, _modules(f"skills.{pack['pack']['id']}")))
    for pack in packs:
        add_twins(library, pack)
    behaviour = gather(library, _modules("modes"))
    for file in _mode_files():
        for skill_id, skill in file.get("skill", {}).items():
            effects = _named(behaviour[skill_id], skill_id)
            library.skills[skill_id] = Skill(skill_id, "", skill["kind"], "", effects)
    return library


def _mode_files() -> list[Facts]:
    return [shipped(name) for name in shipped_in("hero_kill/modes")]


def shipped_modes() -> list[type[HeroKillMode]]:
    classes = mode_classes(_modules("modes"))
    listed = {name: facts for file in _mode_files() for name, facts in file.get("mode", {}).items()}
    return [classes[name] for name in sorted(listed, key=lambda name: listed[name]["order"])]


def mode_classes(modules: Iterable[ModuleType]) -> dict[str, type[HeroKillMode]]:
    return {
        value.id: value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, HeroKillMode) and "id" in vars(value)
        if value.__module__ == module.__name__
    }


def gather(library: Library, modules: Iterable[ModuleType]) -> dict[str, Any]:
    """Files the statuses and advice, and returns the cards' and skills' behaviour by id."""
    behaviour: dict[str, Any] = {}
    for module in modules:
        for name, value in vars(module).items():
            if isinstance(value, Status):
                effects = _named(value.effects, value.skill)
                library.statuses[value.id] = replace(value, effects=effects)
            elif isinstance(value, Advice):
                library.advice[value.key] = value
            elif isinstance(value, CardAdvice):
                library.card_advice[value.card] = value
            elif isinstance(value, Caution):
                library.cautions[value.skill] = value
            elif isinstance(value, CardRule) or is_effects(value):
                behaviour[name] = value
    return behaviour


def is_effects(value: object) -> bool:
    if isinstance(value, tuple):
        return bool(value) and all(isinstance(one, Effect) for one in value)
    return isinstance(value, Effect)


def add_cards(library: Library, file: Facts, behaviour: Facts) -> None:
    for card_id, facts in sorted(file["card"].items(), key=lambda one: "same_as" in one[1]):
        if "same_as" not in facts:
            library.kinds[card_id] = _kind(card_id, facts, behaviour[card_id])
            continue
        model = library.kinds[facts["same_as"]]
        library.kinds[card_id] = model
        if model.is_equipment:
            facts = {"type": model.type, "range": model.range, **facts}
            library.kinds[card_id] = _kind(card_id, facts, model.effects)
            if advice := library.card_advice.get(model.id):
                library.card_advice[card_id] = replace(advice, card=card_id)
    for card_id in file["card"]:  # Back into the order in which they were written.
        library.kinds[card_id] = library.kinds.pop(card_id)


def add_decks(library: Library, file: Facts) -> None:
    for deck_id, deck in file["deck"].items():
        library.decks[deck_id] = tuple(library.card(label) for label in deck["cards"])


def add_pack(library: Library, pack: Facts, behaviour: Facts) -> None:
    pack_id = pack["pack"]["id"]
    offered = pack["pack"].get("offered", True)
    library.packs += [pack_id] * offered
    for skill_id, skill in pack["skill"].items():
        if "same_as" in skill:
            continue
        effects = _named(behaviour[skill_id], skill_id)
        faction = skill.get("faction", "")
        library.skills[skill_id] = Skill(skill_id, pack_id, skill["kind"], faction, effects)
    for hero_id, hero in pack["hero"].items():
        library.heroes[hero_id] = Hero(
            hero_id,
            pack_id,
            hero["faction"],
            hero["gender"],
            hero["hp"],
            tuple(hero["skills"]),
            offered and hero.get("offered", True),
            hero.get("other_face", ""),
        )


def add_twins(library: Library, pack: Facts) -> None:
    """The skills that are only another name for one."""
    for skill_id, skill in pack["skill"].items():
        if "same_as" in skill:
            _add_twin(library, pack["pack"]["id"], skill_id, skill["same_as"])


def _add_twin(library: Library, pack_id: str, skill_id: str, model_id: str) -> None:
    model = library.skills[model_id]
    effects = _named(model.effects, skill_id)
    library.skills[skill_id] = replace(model, id=skill_id, pack=pack_id, effects=effects)
    for key in (str, play_key, converts_key):
        if advice := library.advice.get(key(model_id)):
            library.advice.setdefault(key(skill_id), advice)
    if caution := library.cautions.get(model_id):
        library.cautions.setdefault(skill_id, caution)


def _modules(folder: str) -> list[ModuleType]:
    package = importlib.import_module(f"{_CODE}.{folder}")
    found = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    return [importlib.import_module(module.name) for module in found]


def _named(effects: Effect | tuple[Effect, ...], name: str, slot: str = "") -> tuple[Effect, ...]:
    several = effects if isinstance(effects, tuple) else (effects,)
    return tuple(replace(effect, id=name, slot=slot) for effect in several)


def _kind(card_id: str, facts: Facts, behaviour: Any) -> Kind:
    card_type = facts["type"]
    if card_type in SLOTS:
        effects = _named(behaviour, card_id, card_type)
        return Kind(card_id, card_type, card_id, facts.get("range", 0), Equipment(), effects)
    return Kind(card_id, card_type, behaviour.family or card_id, 0, behaviour)
