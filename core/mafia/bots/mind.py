"""What one bot thinks at one moment."""

import random
from collections.abc import Callable, Iterable
from functools import cached_property

from shaguan.core.mafia.bots.beliefs import (
    Chances,
    Evidence,
    police_chances,
    pretended_suspicions,
    suspicions,
)
from shaguan.core.mafia.bots.styles import Style
from shaguan.core.mafia.bots.testimony import Story, heeded
from shaguan.core.mafia.shapes import GOOD, KILLER_CAMP
from shaguan.core.mafia.view import View


class Mind:
    def __init__(self, view: View, evidence: Evidence, rng: random.Random, style: Style) -> None:
        self.style = style
        self.view = view
        self.me = view.me
        self.record = view.record
        self.rng = rng
        self.is_evil = view.role in KILLER_CAMP
        self._evidence = evidence

    @cached_property
    def suspects(self) -> Chances:
        return suspicions(self._evidence, self.view)

    @cached_property
    def as_civilian(self) -> Chances:
        return pretended_suspicions(self._evidence, self.view)

    @cached_property
    def in_public(self) -> Chances:
        return self._evidence.worlds().chances()

    @cached_property
    def police(self) -> Chances:
        return police_chances(self.view, self.suspects, self.style)

    @cached_property
    def stories(self) -> dict[int, Story]:
        return heeded(self.record, self.style.weights)

    @property
    def others(self) -> list[int]:
        return [seat for seat in self.record.living if seat != self.me]

    @property
    def friends(self) -> list[int]:
        """Those whom it knows to be on its side."""
        return [*self.view.team, *(one.target for one in self.view.deeds if one.found == GOOD)]

    @property
    def is_in_danger(self) -> bool:
        """Of being voted out today."""
        accusers = {one.seat for one in self.record.named_today() if one.target == self.me}
        return self.me in self.view.candidates or len(accusers) * self.style.alarm > len(
            self.record.living
        )

    def best(self, seats: Iterable[int], worth: Callable[[int], float], whim: float = 0.02) -> int:
        return max(seats, key=lambda seat: worth(seat) + whim * self.rng.random())
