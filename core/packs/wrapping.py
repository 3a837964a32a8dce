"""Putting a guard round every callable in a pack's effects, card rules and advice."""

import inspect
from collections.abc import Callable
from copy import copy
from dataclasses import fields, replace
from functools import partial
from typing import Any, TypeVar

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.hero_kill.bots.advice import Plan
from shaguan.core.hero_kill.card import Face
from shaguan.core.hero_kill.card_rule import CardRule
from shaguan.core.hero_kill.effects import Ban, Effect, Trigger
from shaguan.core.hero_kill.library import Library
from shaguan.core.hero_kill.moments import Use
from shaguan.core.hero_kill.player import Player
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.terms import Cards, SeatTest, Targets
from shaguan.core.packs.guard import Guard, HandlerGuard, Role

E = TypeVar("E", bound=Effect)
_OFF = phrase("packs.switched_off")


def _is(*kinds: Any) -> Callable[[Any], bool]:
    return lambda result: isinstance(result, kinds)


def _all(test: Callable[[Any], object]) -> Callable[[Any], bool]:
    return lambda result: isinstance(result, list | tuple) and all(map(test, result))


def _is_plan(plan: Any) -> bool:
    return plan is None or (
        isinstance(plan, Plan) and _all(_is(Player))(plan.targets) and _all(bool)(plan.cards)
    )


_NONE = type(None)
_TEST = Role(lambda *args: False)
_BAR = Role(lambda *args: _OFF, "None or phrase(...)", _is(Phrase, _NONE))
_AMOUNT = Role(lambda *args: 0, "int", _is(int))
_PLAN = Role(lambda mind: None, "None or Plan(...)", _is_plan)
_RULE_RESULTS = {
    "seat_count": ("(least, most)", _all(_is(int))),
    "seat_prompt": ("phrase(...)", _is(Phrase)),
    "declare": ("Use(...)", _is(Use)),
}


class Wrapper:
    """For everything that belongs to one skill or card."""

    def __init__(self, owner: str, library: Library, model: str = "") -> None:
        """A `same_as` skill takes over the guards of its model, so that it fails by itself."""
        self._owner = owner
        self._model = model
        self._library = library

    def effects(self, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        return tuple(map(self._effect, effects))

    def plan(self, plan: Any) -> Any:
        return plan and self._guard(plan, _PLAN)

    def test(self, test: Any) -> Any:
        return self._guard(test, _TEST)

    def rule(self, rule: CardRule) -> CardRule:
        guarded = copy(rule)
        for name, base in vars(CardRule).items():
            if name.startswith("_") or not inspect.isfunction(base):
                continue
            method = getattr(rule, name)
            if inspect.iscoroutinefunction(base):
                method = self._handler(method)
            elif name.endswith("bar"):
                # Even a shipped one, so that a card which is switched off cannot be used.
                method = Guard(self._owner, method, _BAR)
            else:
                wanted, accepts = _RULE_RESULTS.get(name, ("", _is(object)))
                method = self._guard(method, Role(partial(base, guarded), wanted, accepts))
            setattr(guarded, name, method)
        guarded.conversion = rule.conversion and self._effect(rule.conversion)
        return guarded

    def _effect(self, effect: E) -> E:
        changes: dict[str, Any] = {}
        for field in fields(effect):
            value = getattr(effect, field.name)
            if field.name in ("handler", "commit") and value:
                changes[field.name] = self._handler(value)
            elif callable(value):
                changes[field.name] = self._guard(value, self._role(effect, field.name))
            else:
                changes[field.name] = self._terms(value)
        return replace(effect, **changes)

    def _role(self, effect: Effect, name: str) -> Role:
        library = self._library
        if isinstance(effect, Ban) or (name == "only" and isinstance(effect, Trigger)):
            return _TEST
        return {
            "only": _BAR,
            "times": _AMOUNT,
            "more_slashes": _AMOUNT,
            "extra_targets": _AMOUNT,
            "distance": _AMOUNT._replace(neutral=lambda me, other, so_far: so_far),
            "range_is": _AMOUNT._replace(neutral=lambda me, so_far, armed: so_far),
            "hand_limit": _AMOUNT._replace(neutral=lambda me, so_far: so_far),
            "hand_limit_is": _AMOUNT._replace(neutral=lambda me: max(me.hp, 0)),
            "cards": Role(lambda me: None, "None or Cards", _is(Cards, _NONE)),
            "targets": Role(lambda me: None, "None or Targets", _is(Targets, _NONE)),
            "counts_as": Role(
                lambda me, card: "", "a card id", lambda one: not one or one in library.kinds
            ),
            "choices": Role(lambda me: (), "list[str]", _all(_is(str))),
            "helpers": Role(lambda me: [], "list[Seat]", _all(_is(Seat))),
            "into": Role(lambda me: (), "[card id, ...]", _all(lambda one: one in library.kinds)),
            "skills": Role(
                lambda me: (), "[skill id, ...]", _all(lambda one: one in library.skills)
            ),
            "gear": Role(
                lambda me, gear: gear,
                "dict[str, Face]",
                lambda gear: _all(_is(Face))(list(gear.values())),
            ),
        }.get(name, _TEST)

    def _terms(self, terms: Any) -> Any:
        if isinstance(terms, Cards):
            test = terms.test and terms.test._replace(passes=self.test(terms.test.passes))
            together = terms.together and self._guard(terms.together, _BAR)
            return replace(terms, test=test, together=together)
        if isinstance(terms, Targets):
            terms = copy(terms)
            terms.bars = tuple(map(self._seat_bar, terms.bars))
        return terms

    def _seat_bar(self, bar: Any) -> Any:
        if isinstance(bar, SeatTest):
            return replace(bar, passes=self.test(bar.passes))
        return self._guard(bar, _BAR)

    def _handler(self, function: Any) -> Any:
        return self._guard(function, _TEST, HandlerGuard)

    def _guard(self, function: Any, role: Role, kind: type[Guard] = Guard) -> Any:
        if isinstance(function, Guard):
            if function.owner != self._model:
                return function
            function = function.function
        elif str(getattr(function, "__module__", "")).startswith("shaguan."):
            return function
        return kind(self._owner, function, role, self._terms)
