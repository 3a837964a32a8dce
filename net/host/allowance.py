"""Rate limits."""

import time

from shaguan.core.engine.phrase import refuse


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

    @property
    def full(self) -> bool:
        self.take(0)
        return self._left >= self._burst

    def give_back(self) -> None:
        self._left = min(self._burst, self._left + 1)


class Attempts:
    """An allowance for each of many subjects, such as names and addresses."""

    def __init__(
        self, burst: int, per_second: float = 1 / 60, why: str = "door.too_many_attempts"
    ) -> None:
        self._burst, self._per_second, self._why = burst, per_second, why
        self._left: dict[str, Allowance] = {}

    def spend(self, *subjects: str) -> None:
        self._left = {subject: left for subject, left in self._left.items() if not left.full}
        for subject in subjects:
            if not self._left.setdefault(subject, Allowance(self._burst, self._per_second)).take():
                raise refuse(self._why)

    def forgive(self, *subjects: str) -> None:
        """The guess was right."""
        for subject in subjects:
            if subject in self._left:
                self._left[subject].give_back()
