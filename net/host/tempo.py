"""How time runs at a table."""

import asyncio
import math
import time
from contextlib import suppress
from typing import NamedTuple

NEVER = math.inf


class Tempo(NamedTuple):
    beat: float
    """Seconds to linger on an ordinary event."""
    clock: float
    """Multiplies the time that a request allows; 0 for no deadlines."""
    together: bool
    """More than one person is at the table, so a delay could tell someone something."""
    window: float
    """Seconds that a window for the whole table stays open, when together."""


def seconds_until(deadline: float) -> float:
    """0 for no deadline, as the protocol has it."""
    return 0 if deadline == NEVER else max(deadline - time.monotonic(), 0.001)


class Alarm:
    """A sleep that can be cut short."""

    def __init__(self) -> None:
        self._rung = asyncio.Event()

    def ring(self) -> None:
        self._rung.set()

    async def sleep_until(self, moment: float) -> None:
        self._rung.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(None if moment == NEVER else moment - time.monotonic()):
                await self._rung.wait()
