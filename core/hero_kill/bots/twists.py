"""What bots do differently in one mode: advice that comes before the usual, and other targets."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from shaguan.core.hero_kill.bots.advice import Advice, Plan, Planner
from shaguan.core.hero_kill.bots.fallback import by_purpose
from shaguan.core.hero_kill.library import Library

if TYPE_CHECKING:
    from shaguan.core.hero_kill.bots.mind import Beliefs, Mind
    from shaguan.core.hero_kill.player import Player
    from shaguan.core.hero_kill.view import View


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


class Slanted:
    """The usual beliefs, with another attitude wherever `slant` gives one."""

    def __init__(
        self, usual: Beliefs, view: View, slant: Callable[[View, Player], float | None]
    ) -> None:
        self._usual = usual
        self._view = view
        self._slant = slant

    def attitudes(self) -> Sequence[float]:
        view, attitudes = self._view, list(self._usual.attitudes())
        for player in view.living:
            if player.number != view.viewer and (felt := self._slant(view, player)) is not None:
                attitudes[player.number] = felt
        return attitudes

    def dare_kill(self, player: Player) -> bool:
        return self._usual.dare_kill(player)

    def is_vital(self, player: Player) -> bool:
        return self._usual.is_vital(player)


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
