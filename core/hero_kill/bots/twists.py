"""Advice that holds in one mode only, and comes before the usual advice for a card or request."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from shaguan.core.hero_kill.bots.advice import Advice, Plan, Planner
from shaguan.core.hero_kill.bots.fallback import by_purpose
from shaguan.core.hero_kill.library import Library

if TYPE_CHECKING:
    from shaguan.core.hero_kill.bots.mind import Mind


@dataclass(frozen=True)
class Twist:
    keys: Sequence[str]
    applies: Callable[[Mind], object]
    """Otherwise the usual advice holds."""
    plan: Planner
    for_cards: bool = False
    """The keys are cards to aim in the play phase, and not what `answers` takes."""
    sooner: int = 0
    """How far those cards move up the order of the play phase."""


def with_twists(library: Library, twists: Sequence[Twist]) -> Library:
    advice, card_advice = dict(library.advice), dict(library.card_advice)
    for twist in twists:
        for key in twist.keys:
            if twist.for_cards:
                card = card_advice[key]
                plan = _before(twist, card.plan or _never)
                card_advice[key] = replace(card, plan=plan, order=card.order - twist.sooner)
            else:
                usual = advice.get(key) or Advice(key, _unadvised)
                advice[key] = replace(usual, plan=_before(twist, usual.plan))
    return replace(library, advice=advice, card_advice=card_advice)


def _before(twist: Twist, usual: Planner) -> Planner:
    return lambda mind: twist.plan(mind) if twist.applies(mind) else usual(mind)


def _never(mind: Mind) -> Plan | None:
    return None


def _unadvised(mind: Mind) -> Plan | None:
    """With no advice, a bot gives a card that it is asked for."""
    return Plan() if "wanted" in mind.facts else by_purpose(mind)
