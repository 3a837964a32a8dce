"""Time that passes at a table whatever anyone does."""

from collections.abc import Sequence
from typing import Any

from shaguan.core.engine.events import SPECTATOR
from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.requests import Option, Purpose, Request

HOUSE = SPECTATOR
"""Whoever runs the game and keeps its time: a room, a scene or a simulation."""


class Interval(Request):
    """A request to the house, which declines it once the time is over.

    It goes last in an `Ask`. Who else is asked meanwhile is a secret, all that they answer is an
    aside, and their requests close with it. One of no length is a gap between two steps.
    """

    seat = HOUSE
    purpose = Purpose.GAIN
    optional = True
    form = ""
    thread = 0

    def __init__(self, prompt: Phrase, seconds: float = 0, *, at_rest: bool = False) -> None:
        self.prompt = prompt
        self.seconds = seconds
        self._at_rest = at_rest

    @property
    def at_rest(self) -> bool:
        return self._at_rest

    @property
    def items(self) -> Sequence[Any]:
        return ()

    @property
    def options(self) -> Sequence[Option]:
        return ()
