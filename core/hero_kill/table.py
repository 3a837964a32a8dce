"""The state of a game of Hero Kill, and the indexes that follow from it."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from shaguan.core.engine.game import Game
from shaguan.core.engine.settings import Values
from shaguan.core.hero_kill.card import Card, Face, Facedown, Kind
from shaguan.core.hero_kill.effects import Active, Ban, Conversion, Parting, Rule, Trigger
from shaguan.core.hero_kill.library import Library
from shaguan.core.hero_kill.moments import START, Window
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.wiring import wire

if TYPE_CHECKING:
    from shaguan.core.hero_kill.framework.base import HeroKillMode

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
    cut: bool = False
    """Its seat has died, so it is over even if the seat lives again (C50)."""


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
        self.tags: dict[Card, dict[str, int]] = {}
        self.reshuffles = 0
        self.card_total = 0
        self.capped = False
        self.notes: dict[str, Any] = {}
        """The mode's own state: lists, text, numbers, and dicts by text. It is never sent."""
        self.switched_off: list[str] = []
        """Skills and cards that have failed, and do nothing for the rest of this game."""
        self.failing: list[str] = []
        """Those that failed where it was not safe to switch them off, and wait until it is."""
        self.skill_tally: Counter[str] = Counter()
        self.card_tally: Counter[str] = Counter()

        # Empty at every resting point.
        self.resolving: list[str] = []
        """The skill and equipment effects that are under way, innermost last."""
        self.partings: list[tuple[Seat, Parting]] = []
        """Of equipment that has left in the move under way."""
        self.discarded: list[Card] = []
        """By the current seat, in the discard phase under way."""
        self.backs: dict[Facedown, Card] = {}

        self.holder: dict[Card, Seat] = {}
        self.listeners: dict[Window[Any], list[tuple[Seat, Trigger[Any]]]] = {}
        self.rules: dict[Window[Any], list[Rule[Any]]] = {}
        for rule in mode.rules(values):
            self.rules.setdefault(rule.window, []).append(rule)
            self.listeners[rule.window] = []
        self.overheard = frozenset(self.rules)
        """The windows that are heard whoever their subject is."""
        for seat in self.seats:
            seat.windows = self.overheard
        self.bans: list[tuple[Seat, Ban]] = []
        self.shared_actives: list[tuple[Seat, Active]] = []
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
        order: list[Seat] = []
        living, dead = [], []
        for seat in self.ring[start:] + self.ring[:start]:
            if seat.alive:
                seat.place = len(order)
                order.append(seat)
                living.append(seat.number)
            else:
                dead.append(seat.number)
        self.order, self.numbers = order, living + dead

    def rewire(self, seat: Seat) -> None:
        """Call when a seat's skills, marks, equipment or life change."""
        wire(seat)
        for other in self.order:
            if other.is_rewired and other is not seat:
                wire(other)

    def every_card(self) -> list[Card]:
        return [*self.pile, *self.discard, *self.processing, *self.holder]

    @cached_property
    def kinds_in_play(self) -> list[Kind]:
        """Every kind that this game has a card of."""
        present = {card.id for card in self.every_card()}
        return [kind for name, kind in self.library.kinds.items() if name in present]

    @cached_property
    def wild_cards(self) -> dict[str, Conversion]:
        """What the cards that can be others of themselves may become, by kind."""
        ways = ((kind.id, kind.rule.conversion) for kind in self.kinds_in_play)
        return {kind: replace(way, id=kind) for kind, way in ways if way}

    def tag(self, face: Face, name: str) -> int:
        """Something remembered of a card for as long as it lies face up before a seat."""
        return self.tags.get(face.cards[0], {}).get(name, 0) if face.cards else 0
