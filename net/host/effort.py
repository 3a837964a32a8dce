"""How hard bots may think. Their threads share one interpreter with every player's key press."""

import asyncio
import math
import time
from collections.abc import Callable, Mapping, Sequence
from weakref import WeakKeyDictionary

from shaguan.core.engine.game import Bot
from shaguan.core.engine.requests import Answer, Request

_MEMORY_SECONDS = 3.0
_LAG_SECONDS = (0.01, 0.04)
_OTHERS_SHARE = (0.1, 0.4)
"""For each: where the cut begins, and where no effort is left. The share is of one core."""
_LAG_WEIGHT = 0.2


class Effort:
    """Sets `effort`, from 0 to 1, on any bot that has such an attribute.

    A table's own thinking never counts against it, so a game alone on a calm host repeats.
    """

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._lag = 0.0
        self._under_way = 0
        self._spent: WeakKeyDictionary[object, tuple[float, float]] = WeakKeyDictionary()
        """By table: its share of a core, and when that was so."""

    def allowed(self, table: object) -> float:
        others = sum(self._share(one) for one in self._spent if one is not table)
        calm = min(_headroom(self._lag, *_LAG_SECONDS), _headroom(others, *_OTHERS_SHARE))
        return calm / (1 + self._under_way) ** 2

    def note_lag(self, seconds: float) -> None:
        """One stall is forgiven: it takes several in a row to cut anything."""
        self._lag += _LAG_WEIGHT * (min(seconds, _LAG_SECONDS[1] * 1.2) - self._lag)

    def note_thinking(self, table: object, seconds: float) -> None:
        self._spent[table] = self._share(table) + seconds / _MEMORY_SECONDS, self._now()

    async def think(
        self, table: object, bots: Mapping[int, Bot], requests: Sequence[Request]
    ) -> list[Answer]:
        """Off the event loop."""
        thinkers = [bots[one.seat] for one in requests if hasattr(bots[one.seat], "effort")]
        if not thinkers:
            return (await asyncio.to_thread(_ask, bots, requests))[0]
        started = self._now()
        await asyncio.sleep(0)  # Behind all that is ready to run, as a key press would be.
        self.note_lag(self._now() - started)
        effort = self.allowed(table)
        for bot in thinkers:
            setattr(bot, "effort", effort)  # noqa: B010
        self._under_way += 1
        try:
            answers, seconds = await asyncio.to_thread(_ask, bots, requests)
        finally:
            self._under_way -= 1
        self.note_thinking(table, seconds)
        return answers

    def _share(self, table: object) -> float:
        share, then = self._spent.get(table, (0.0, self._now()))
        return share * math.exp((then - self._now()) / _MEMORY_SECONDS)


def _headroom(value: float, begins: float, ends: float) -> float:
    return max(0.0, min(1.0, (ends - value) / (ends - begins)))


def _ask(bots: Mapping[int, Bot], requests: Sequence[Request]) -> tuple[list[Answer], float]:
    started = time.thread_time()
    answers = [bots[request.seat].decide(request) for request in requests]
    return answers, time.thread_time() - started


EFFORT = Effort()
"""One for the process, as the interpreter's lock is."""
