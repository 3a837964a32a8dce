"""A weight for every way that some seats could make up a group of a given size."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import Self


def bits(seats: Iterable[int]) -> int:
    return sum({1 << seat for seat in seats})


@cache
def _groups(seats: int, size: int) -> list[int]:
    return [bits(group) for group in combinations(range(1, seats + 1), size)]


@cache
def _holding(seats: int, size: int, members: int) -> list[int]:
    groups = _groups(seats, size)
    return [place for place, group in enumerate(groups) if group & members == members]


class Worlds:
    """At most 4,368 of them: five of sixteen."""

    def __init__(self, seats: int, size: int) -> None:
        self._shape = (seats, size)
        self.groups = _groups(seats, size)
        """Each as a bit for every member."""
        self.weights = [1.0] * len(self.groups)

    def blank(self) -> Self:
        return type(self)(*self._shape)

    def scale(self, factor: float, *members: int) -> None:
        """The worlds whose group has all of these."""
        weights = self.weights
        for place in _holding(*self._shape, bits(members)):
            weights[place] *= factor

    def scale_unless_any(self, factor: float, seats: Iterable[int]) -> None:
        wanted, pairs = bits(seats), zip(self.groups, self.weights, strict=True)
        self.weights = [weight if group & wanted else weight * factor for group, weight in pairs]

    def settle(self, seat: int, is_member: bool) -> None:
        if is_member:
            self.scale_unless_any(0, [seat])
        else:
            self.scale(0, seat)

    def chances(self) -> dict[int, float]:
        """For each seat, that it is a member."""
        seats, size = self._shape
        weight_at, total = self.weights.__getitem__, sum(self.weights) or 1
        return {
            seat: sum(map(weight_at, _holding(seats, size, 1 << seat))) / total
            for seat in range(1, seats + 1)
        }
