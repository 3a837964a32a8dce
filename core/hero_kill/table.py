"""The state of a game of Hero Kill, and the indexes that follow from it."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from shaguan.core.engine.game import Game
from shaguan.core.engine.settings import Values
from shaguan.core.hero_kill.card import Card, Facedown
from shaguan.core.hero_kill.effects import Active, Conversion, Effect, Modifier, Supply, Trigger
from shaguan.core.hero_kill.library import Library
from shaguan.core.hero_kill.moments import START, Window
from shaguan.core.hero_kill.seat import Seat

if TYPE_CHECKING:
    from shaguan.core.hero_kill.modes.base import HeroKillMode

DEAL, OPENING, TURNS = "deal", "opening", "turns"


class Deed(NamedTuple):
    """A card that was used or played."""

    seat: int
    card: str
    family: str
    phase: str
    free: bool
    """Started at will in the play phase, not asked for."""


@dataclass(slots=True)
class Turn:
    """What is remembered for one turn only."""

    phase: str = START
    begun: bool = False
    """The phase's opening window is behind us."""
    skipped: list[str] = field(default_factory=list)
    slashes: int = 0
    actions: int = 0
    effects: int = 0
    deeds: list[Deed] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    """Calls for a card that failed, with nothing else done since (C7)."""


class Table(Game):
    def __init__(
        self, library: Library, mode: HeroKillMode, values: Values, roles: Sequence[str], seed: int
    ) -> None:
        super().__init__()
        self.library = library
        self.mode = mode
        self.values = values
        self.rng = random.Random(seed)
        self.stage = DEAL
        self.wanted_heroes: dict[int, str] = {}
        """Heroes that players named before the deal, by seat."""
        self.seats = [Seat(self, number, role) for number, role in enumerate(roles, 1)]
        self.ring = self.seats[:]
        """As they sit now, the dead included."""
        self.current = self.seats[0]
        self.turn = Turn()
        self.turns = 0
        self.round = 1
        self.extra_turns: list[int] = []
        """Seats that play before the turn passes on round the ring."""
        self.passes_from = 1
        """The seat whose ordinary turn came last."""
        self.pile: list[Card] = []
        """The top card is the last."""
        self.discard: list[Card] = []
        self.processing: list[Card] = []
        self.reshuffles = 0
        self.card_total = 0
        self.capped = False
        self.skill_tally: Counter[str] = Counter()
        self.card_tally: Counter[str] = Counter()

        # Empty at every resting point.
        self.resolving: list[str] = []
        """The skill and equipment effects that are under way, innermost last."""
        self.backs: dict[Facedown, Card] = {}

        self.holder: dict[Card, Seat] = {}
        self.listeners: dict[Window[Any], list[tuple[Seat, Trigger[Any]]]] = {}
        self.order: list[Seat] = []
        """Action order (C1)."""
        self.numbers: list[int] = []
        """Action order, and then the dead."""
        self.reorder()

    def seat(self, number: int) -> Seat:
        return self.seats[number - 1]

    def reorder(self) -> None:
        """Call when the turn passes, a seat dies or seats change places."""
        start = self.ring.index(self.current)
        around = self.ring[start:] + self.ring[:start]
        self.order = [seat for seat in around if seat.alive]
        for place, seat in enumerate(self.order):
            seat.place = place
        self.numbers = [seat.number for seat in self.order]
        self.numbers += [seat.number for seat in around if not seat.alive]

    def rewire(self, seat: Seat) -> None:
        """Call when a seat's skills, marks, equipment or life change."""
        before = seat.triggers
        seat.triggers, seat.modifiers = [], []
        seat.conversions, seat.actives, seat.supplies = [], [], []
        for effect in self._effects_of(seat) if seat.alive else ():
            if isinstance(effect, Modifier):
                seat.modifiers.append(effect)
            elif isinstance(effect, Trigger):
                seat.triggers.append(effect)
            elif isinstance(effect, Conversion):
                seat.conversions.append(effect)
            elif isinstance(effect, Active):
                seat.actives.append(effect)
            elif isinstance(effect, Supply):
                seat.supplies.append(effect)
        if seat.triggers != before:
            self._relisten(seat, before)

    def _effects_of(self, seat: Seat) -> list[Effect]:
        """In the order that they act in one window (C41)."""
        effects: list[Effect] = []
        for skill in seat.skills:
            effects += self.library.skills[skill].effects
        for mark in seat.marks:
            effects += self.library.statuses[mark].effects
        if seat.lord_skill:
            effects += self.library.skills[seat.lord_skill].effects
        for face in seat.equipment.values():
            effects += face.kind.effects
        return effects

    def _relisten(self, seat: Seat, before: list[Trigger[Any]]) -> None:
        for trigger in before:
            rest = [one for one in self.listeners.pop(trigger.window, ()) if one[0] is not seat]
            if rest:
                self.listeners[trigger.window] = rest
        for trigger in seat.triggers:
            self.listeners.setdefault(trigger.window, []).append((seat, trigger))
