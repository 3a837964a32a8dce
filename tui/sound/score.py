"""Which cue goes with what has just happened in a game."""

import time

from shaguan.core.engine.phrase import Phrase
from shaguan.net import protocol as p

_BY_EVENT = {
    "log.hurt": "hit",
    "log.died": "death",
    "log.executed": "death",
    "log.mourned": "death",
    "log.night_fell": "night",
    "log.day_broke": "dawn",
}
_ATTENTION_SECONDS = 4.0
"""Someone who has answered this lately is still looking, and need not be called."""


def is_rescue(event: Phrase) -> bool:
    return event.key == "log.healed" and 0 < event.args["hp"] <= event.args["amount"]


def needs_thought(question: p.Question) -> bool:
    """In company everyone is asked in a window, even those who can only decline."""
    open_to = [entry.pick.kind for entry in question.menu.entries if not entry.why_not]
    return question.form == "play" or open_to != ["decline"]


class Score:
    def __init__(self, seat: int) -> None:
        self.beckons = False
        """The game is waiting for this player."""
        self._seat = seat
        self._looking_until = 0.0

    def cue_for(self, message: p.ToClient) -> str:
        match message:
            case p.Question():
                was_beckoning, self.beckons = self.beckons, needs_thought(message)
                is_looking = was_beckoning or time.monotonic() < self._looking_until
                return "turn" * (self.beckons and not is_looking)
            case p.Closed() if self.beckons:
                self.beckons, self._looking_until = False, time.monotonic() + _ATTENTION_SECONDS
            case p.GameEnded():
                self.beckons = False
                return "victory" * (self._seat in message.winners)
            case p.Update(event=event) if event:
                if event.key == "log.turn_began" and event.args["seat"] == self._seat:
                    self._looking_until = 0
                return "rescue" if is_rescue(event) else _BY_EVENT.get(event.key, "")
        return ""
