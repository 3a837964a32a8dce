"""How far a scene that a player made may run. Any skills may meet there, at up to 999 HP."""

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.requests import Request

MOST_EVENTS = 6000
"""Six times a long game. The log and the replay of so many still open in under 100 ms."""
MOST_AT_ONCE = 120
"""Between two requests, during which the event loop does nothing else."""
MOST_CARDS = 50
"""In a person's play phase. Its menu may have to try each pair of them on each seat."""


class RunawayError(Exception):
    def __init__(self, why: Phrase) -> None:
        super().__init__(why)
        self.why = why


def check_run(events: int, at_once: int) -> None:
    if events > MOST_EVENTS:
        raise RunawayError(phrase("host.scene_too_long", most=MOST_EVENTS))
    if at_once > MOST_AT_ONCE:
        raise RunawayError(phrase("host.scene_loops", most=MOST_AT_ONCE))


def check_question(request: Request) -> None:
    if request.at_rest and len(request.items) > MOST_CARDS:
        raise RunawayError(phrase("host.scene_crowded", most=MOST_CARDS))
