"""Adding one pack, its file and its code, to a copy of the library."""

import inspect
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from dataclasses import fields, replace
from types import ModuleType
from typing import Any

from shaguan.core.files import bad, known
from shaguan.core.hero_kill import loader
from shaguan.core.hero_kill.card import SLOTS
from shaguan.core.hero_kill.card_rule import CardRule
from shaguan.core.hero_kill.effects import Conversion, Effect, Trigger
from shaguan.core.hero_kill.framework.base import HeroKillMode
from shaguan.core.hero_kill.library import Library
from shaguan.core.hero_kill.moments import Window
from shaguan.core.hero_kill.terms import Cards, CardTest, Targets
from shaguan.core.packs.instinct import advise_card, advise_skill
from shaguan.core.packs.wrapping import Wrapper
from shaguan.core.spelling import nearest

Facts = Mapping[str, Any]


def with_pack(base: Library, pack: Facts, modules: Sequence[ModuleType]) -> Library:
    """Raises BadFileError, at a place in the pack's file."""
    library = Library(**{field.name: copy(getattr(base, field.name)) for field in fields(base)})
    found = Library()
    behaviour = loader.gather(found, modules)
    _check_behaviour(pack, behaviour, [*base.kinds, *pack["card"]])
    _add_statuses(library, pack, found)
    _add_advice(library, pack, found)
    loader.add_cards(library, pack, behaviour)
    _guard_cards(library, pack["card"])
    loader.add_decks(library, pack)
    loader.add_pack(library, pack, behaviour)
    loader.add_twins(library, pack)
    for skill_id, facts in pack["skill"].items():
        skill = library.skills[skill_id]
        wrapper = Wrapper(skill_id, library, facts.get("same_as", ""))
        library.skills[skill_id] = replace(skill, effects=wrapper.effects(skill.effects))
        if facts.get("same_as", skill_id) in pack["skill"]:
            advise_skill(library, skill)
    library.diy.append(pack["pack"]["id"])
    return library


def modes_of(pack: Facts, modules: Sequence[ModuleType]) -> list[type[HeroKillMode]]:
    classes = loader.mode_classes(modules)
    for mode_id in pack["mode"]:
        if mode_id not in classes:
            raise bad(f"mode.{mode_id}", "packs.no_mode", id=mode_id)
    for mode_id in classes:
        if mode_id not in pack["mode"]:
            raise bad("", "bad.missing", key=f"[mode.{mode_id}]")
    return list(classes.values())


def _check_behaviour(pack: Facts, behaviour: Facts, cards: Collection[str]) -> None:
    for kind in ("skill", "card"):
        for name, facts in pack[kind].items():
            if "same_as" in facts:
                continue
            place, code = f"{kind}.{name}", behaviour.get(name)
            needs_rule = kind == "card" and facts["type"] not in SLOTS
            if code is None or needs_rule != isinstance(code, CardRule):
                key = "packs.no_rule" if needs_rule else "packs.no_effect"
                raise bad(place, key, id=name, near=nearest(name, behaviour.keys() - {name}))
            for effect in () if needs_rule else code if isinstance(code, tuple) else (code,):
                _check_effect(place, effect, cards)


def _check_effect(place: str, effect: Effect, cards: Collection[str]) -> None:
    if isinstance(effect, Trigger) and not isinstance(effect.window, Window):
        raise bad(place, "packs.no_window")
    if isinstance(effect, Conversion) and isinstance(effect.into, str):
        known(place, "card", effect.into, cards)
    for field in fields(effect):
        value = getattr(effect, field.name)
        if not _fits(field.name, value):
            raise bad(place, f"packs.bad_{field.name}")
        if type(field.default) is int and not isinstance(value, int):
            raise bad(f"{place}: {field.name}", "bad.type", wanted="number", value=repr(value))


def _fits(name: str, terms: object) -> bool:
    if name not in ("cards", "targets") or terms is None or inspect.isfunction(terms):
        return True
    if name == "cards":
        return isinstance(terms, Cards) and isinstance(terms.test, CardTest | None)
    return (
        isinstance(terms, Targets) and type(terms.least) is int and all(map(callable, terms.bars))
    )


def _add_statuses(library: Library, pack: Facts, found: Library) -> None:
    for name, status in found.statuses.items():
        if name in library.statuses:
            raise bad(f"mark.{name}", "packs.id_taken", value=name)
        if name not in pack["mark"]:
            raise bad("", "bad.missing", key=f"[mark.{name}]")
        owner = _own(pack, f"mark.{name}", status.skill)
        for effect in status.effects:
            _check_effect(f"mark.{name}", effect, [*library.kinds, *pack["card"]])
        effects = Wrapper(owner, library).effects(status.effects)
        library.statuses[name] = replace(status, effects=effects)


def _add_advice(library: Library, pack: Facts, found: Library) -> None:
    """A pack advises on its own skills, cards and prompts, and on nothing else."""
    for key, advice in found.advice.items():
        name = key.rpartition(" ")[2]
        if name.startswith("ask.") and (prompt := name.removeprefix("ask.")) in pack["ask"]:
            askers = [one for one in (*pack["skill"], *pack["card"]) if prompt.startswith(one)]
            name = max(askers, key=len, default=prompt)
        wrapper = Wrapper(_own(pack, key, name), library)
        library.advice[key] = replace(advice, plan=wrapper.plan(advice.plan))
    for name, use in found.card_advice.items():
        wrapper = Wrapper(_own(pack, name, name), library)
        library.card_advice[name] = replace(use, plan=wrapper.plan(use.plan))
    for name, caution in found.cautions.items():
        wrapper = Wrapper(_own(pack, name, name), library)
        library.cautions[name] = replace(caution, applies=wrapper.test(caution.applies))


def _own(pack: Facts, place: str, name: str) -> str:
    own = [*pack["skill"], *pack["card"]]
    if name not in own:
        raise bad(place, "packs.not_own", value=name, near=nearest(name, own))
    return name


def _guard_cards(library: Library, cards: Facts) -> None:
    for card_id, facts in sorted(cards.items(), key=lambda one: "same_as" in one[1]):
        kind = library.kinds[card_id]
        if kind.id != card_id:
            library.kinds[card_id] = library.kinds[kind.id]
            continue
        wrapper = Wrapper(card_id, library, facts.get("same_as", ""))
        advise_card(library, kind)
        guarded = replace(kind, rule=wrapper.rule(kind.rule), effects=wrapper.effects(kind.effects))
        library.kinds[card_id] = guarded
