"""A rate limit."""

import time


class Allowance:
    """Holds up to `burst` and refills at `per_second`."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst = self._left = burst
        self._per_second = per_second
        self._checked = time.monotonic()

    def take(self, wanted: int = 1) -> int:
        """As much of `wanted` as there is."""
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._checked) * self._per_second)
        self._checked = now
        granted = min(wanted, int(self._left))
        self._left -= granted
        return granted
