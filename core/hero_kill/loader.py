"""Joins the names and numbers in `data/` to the behaviour in `cards/` and `skills/`.

A module defines a card or skill by giving a module-level name its id. Statuses and advice carry
their own ids, and are found wherever they stand.
"""

import importlib
import pkgutil
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from shaguan.core.files import shipped, shipped_in
from shaguan.core.hero_kill.bots.advice import Advice, CardAdvice, Caution, converts_key, play_key
from shaguan.core.hero_kill.card import SLOTS, Kind
from shaguan.core.hero_kill.card_rule import CardRule
from shaguan.core.hero_kill.cards.equipment import Equipment
from shaguan.core.hero_kill.effects import Effect
from shaguan.core.hero_kill.library import Hero, Library, Skill
from shaguan.core.hero_kill.status import Status

_CODE = "shaguan.core.hero_kill"


@cache
def shipped_library() -> Library:
    library = Library()
    behaviour = _gather(library, f"{_CODE}.cards")
    for card_id, facts in shipped("hero_kill/cards.toml")["card"].items():
        model = facts.get("same_as", card_id)
        if model != card_id and facts["type"] not in SLOTS:
            library.kinds[card_id] = library.kinds[model]
            continue
        library.kinds[card_id] = _kind(card_id, facts, behaviour[model])
        if model != card_id:
            library.card_advice[card_id] = replace(library.card_advice[model], card=card_id)
    for deck_id, deck in shipped("hero_kill/decks.toml")["deck"].items():
        library.decks[deck_id] = tuple(library.card(label) for label in deck["cards"])
    packs = sorted(
        map(shipped, shipped_in("hero_kill/packs")), key=lambda one: one["pack"]["order"]
    )
    for pack in packs:
        _add_pack(library, pack, _gather(library, f"{_CODE}.skills.{pack['pack']['id']}"))
    for pack in packs:
        for skill_id, skill in pack["skill"].items():
            if "same_as" in skill:
                _add_twin(library, pack["pack"]["id"], skill_id, skill["same_as"])
    return library


def _add_twin(library: Library, pack_id: str, skill_id: str, model_id: str) -> None:
    """Another name for a skill."""
    model = library.skills[model_id]
    effects = _named(model.effects, skill_id)
    library.skills[skill_id] = replace(model, id=skill_id, pack=pack_id, effects=effects)
    for key in (str, play_key, converts_key):
        if advice := library.advice.get(key(model_id)):
            library.advice[key(skill_id)] = advice
    if caution := library.cautions.get(model_id):
        library.cautions[skill_id] = caution


def _gather(library: Library, package: str) -> dict[str, Any]:
    behaviour: dict[str, Any] = {}
    for found in pkgutil.iter_modules(importlib.import_module(package).__path__):
        for name, value in vars(importlib.import_module(f"{package}.{found.name}")).items():
            if isinstance(value, Status):
                effects = _named(value.effects, value.skill)
                library.statuses[value.id] = replace(value, effects=effects)
            elif isinstance(value, Advice):
                library.advice[value.key] = value
            elif isinstance(value, CardAdvice):
                library.card_advice[value.card] = value
            elif isinstance(value, Caution):
                library.cautions[value.skill] = value
            elif isinstance(value, Effect | CardRule) or _is_several_effects(value):
                behaviour[name] = value
    return behaviour


def _is_several_effects(value: object) -> bool:
    return isinstance(value, tuple) and bool(value) and isinstance(value[0], Effect)


def _named(effects: Effect | tuple[Effect, ...], name: str, slot: str = "") -> tuple[Effect, ...]:
    several = effects if isinstance(effects, tuple) else (effects,)
    return tuple(replace(effect, id=name, slot=slot) for effect in several)


def _kind(card_id: str, facts: Mapping[str, Any], behaviour: Any) -> Kind:
    card_type = facts["type"]
    if card_type in SLOTS:
        effects = _named(behaviour, card_id, card_type)
        return Kind(card_id, card_type, card_id, facts.get("range", 0), Equipment(), effects)
    return Kind(card_id, card_type, behaviour.family or card_id, 0, behaviour)


def _add_pack(library: Library, pack: Mapping[str, Any], behaviour: Mapping[str, Any]) -> None:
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
