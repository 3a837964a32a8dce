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
    """More than one person plays or watches, so a delay could tell someone something."""
    window: float
    """Seconds that a window for the whole table stays open, when together."""
    stretch: float
    """Multiplies the length of an interval, which passes even at a table with no deadlines."""


class Clock:
    """A table's own time, which stands still while the game is paused."""

    def __init__(self) -> None:
        self._zero = time.monotonic()
        self._stopped_at: float | None = 0.0
        self._rung = asyncio.Event()

    @property
    def paused(self) -> bool:
        return self._stopped_at is not None

    def now(self) -> float:
        return time.monotonic() - self._zero if self._stopped_at is None else self._stopped_at

    def set_paused(self, paused: bool) -> None:
        now = self.now()
        self._zero, self._stopped_at = time.monotonic() - now, now if paused else None
        self.ring()

    def seconds_until(self, deadline: float) -> float:
        """0 for no deadline, as the protocol has it."""
        return 0 if deadline == NEVER else max(deadline - self.now(), 0.001)

    def ring(self) -> None:
        """Cuts a sleep short, so that the sleeper looks again at what it is waiting for."""
        self._rung.set()

    async def sleep_until(self, moment: float) -> None:
        self._rung.clear()
        endless = self.paused or moment == NEVER
        with suppress(TimeoutError):
            async with asyncio.timeout(None if endless else moment - self.now()):
                await self._rung.wait()

    async def running(self) -> None:
        while self.paused:
            await self.sleep_until(NEVER)
