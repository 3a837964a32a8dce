"""Advice for the skills and cards of a pack whose author wrote none."""

from collections.abc import Iterator
from dataclasses import replace
from types import CodeType

from shaguan.core.engine.requests import Purpose
from shaguan.core.hero_kill.bots.advice import (
    ATTACK,
    PREPARE,
    YES,
    Advice,
    CardAdvice,
    Plan,
    play_key,
)
from shaguan.core.hero_kill.bots.fallback import by_purpose
from shaguan.core.hero_kill.bots.mind import CHEAP, Mind
from shaguan.core.hero_kill.card import Kind
from shaguan.core.hero_kill.card_rule import Aiming
from shaguan.core.hero_kill.effects import Active
from shaguan.core.hero_kill.library import Library, Skill
from shaguan.core.hero_kill.rules.responses import CardQuestion

_HARMS = {"deal", "hit_target", "strip", "take", "pick_from", "turn_over", "contest", "use_card"}
_HELPS = {"draw", "give", "recover", "gain"}


def advise_skill(library: Library, skill: Skill) -> None:
    """Authors leave `purpose` out, so it is read from what the handlers call."""
    calls = {name for one in skill.effects for name in _calls(getattr(one, "handler", None))}
    harms = _harms(calls)
    bleeds = "lose_hp" in calls and bool(calls & (_HARMS | _HELPS))

    def plan(mind: Mind) -> Plan | None:
        request = mind.request
        if isinstance(request, CardQuestion) and request.form != "play":
            return YES
        invokes = mind.option.id == skill.id
        if invokes and bleeds and mind.me.hp <= 2:
            return None
        unsaid = (mind.option.purpose or request.purpose) is Purpose.GAIN
        return by_purpose(mind, Purpose.HARM if invokes and harms and unsaid else None)

    if harms or bleeds:
        library.advice.setdefault(skill.id, Advice(skill.id, plan))
        if any(isinstance(effect, Active) for effect in skill.effects):
            key = play_key(skill.id)
            library.advice.setdefault(key, Advice(key, plan, PREPARE))


def advise_card(library: Library, kind: Kind) -> None:
    advice = library.card_advice
    if kind.id in advice:
        return
    alike = [one for one in library.kinds.values() if one.type == kind.type and one.id in advice]
    if kind.is_equipment:
        advice[kind.id] = replace(advice[alike[0].id], card=kind.id)
    elif kind.family in advice:
        advice[kind.id] = replace(advice[kind.family], card=kind.id)
    else:
        calls = {*_calls(kind.rule.effect), *_calls(kind.rule.fall_due)}
        harms = _harms(calls) or not calls & _HELPS

        def plan(mind: Mind) -> Plan | None:
            if kind.rule.aiming is not Aiming.CHOSEN:
                return YES
            return mind.aim_at(mind.victims() if harms else [mind.me, *mind.friends()])

        order, hostility = (ATTACK, 0.5) if harms else (PREPARE, -0.5)
        advice[kind.id] = CardAdvice(kind.id, CHEAP, order, plan, hostility)


def _harms(calls: set[str]) -> bool:
    return bool(calls & _HARMS) or ("lose_hp" in calls and not calls & _HELPS)


def _calls(handler: object) -> Iterator[str]:
    code = getattr(getattr(handler, "function", handler), "__code__", None)
    if isinstance(code, CodeType):
        yield from code.co_names
