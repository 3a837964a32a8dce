"""Which side each hidden seat is on: exact odds over every way that is still possible.

A seat acts on its own side and on what the table has seen, never on another's secret. So each deed
weighs on one seat alone, and only the number of places on each side ties the seats together.
"""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from operator import itemgetter, mul, truediv

Odds = Sequence[float]
"""One number for each side, in the order of `sides`."""
Given = tuple[int, str] | None
"""A seat and its side, taken as known: what a hidden seat knows of itself."""

_Picker = Callable[[Sequence[float]], Sequence[float]]
_Cut = Sequence[tuple[int, _Picker]]
"""Each side that one seat can have, and the worlds in which it has."""
_DOUBT = 0.0005
"""No side of a seat falls further than this behind its likeliest, for people bluff and err."""
_SETTLED = 0.02


class FreeWorlds:
    """Any seat may be on any side, whatever the others are on."""

    def __init__(self, seats: Iterable[int], sides: Iterable[str]) -> None:
        self.sides = tuple(sides)
        self.fit: dict[int, Odds] = {seat: [1.0] * len(self.sides) for seat in seats}
        """By hidden seat: how well each side accounts for its deeds, the best being 1."""

    def weigh(self, seat: int, likelihoods: Odds) -> bool:
        """The seat did what each side would with this probability. False if that is no news."""
        before = self.fit[seat]
        fit = list(map(mul, before, likelihoods))
        best = max(fit)
        floor = best * _DOUBT
        self.fit[seat] = fit = [one / best if one > floor else _DOUBT for one in fit]
        return fit != before

    def is_settled(self, seat: int) -> bool:
        """Whether one side accounts for its deeds so much better that hints add nothing."""
        return sum(self.fit[seat]) < 1 + _SETTLED

    def reveal(self, seat: int, side: str) -> None:
        del self.fit[seat]

    def odds(self, seat: int, given: Given = None) -> Odds:
        total = sum(self.fit[seat])
        return [one / total for one in self.fit[seat]]

    def sample(self, rng: random.Random, known: Mapping[int, str]) -> dict[int, str]:
        """A side for each hidden seat, from the worlds that agree with what is known."""
        fits = self.fit.items()
        return {seat: known.get(seat) or rng.choices(self.sides, fit)[0] for seat, fit in fits}


class Worlds(FreeWorlds):
    """Each side has a known number of places among the hidden seats."""

    def __init__(self, seats: Iterable[int], places: Mapping[str, int]) -> None:
        super().__init__(seats, places)
        self.places = dict(places)
        self._zeros = [0.0] * len(places)
        self._index = {side: index for index, side in enumerate(places)}
        if sum(places.values()) != len(self.fit):
            raise ValueError(f"{len(self.fit)} seats cannot fill {self.places}")
        self._lay_out()

    def __len__(self) -> int:
        return len(self._weights)

    def _lay_out(self) -> None:
        self._column = {seat: column for column, seat in enumerate(self.fit)}
        self._grid = _grid(tuple(self.places.values()))
        self._weights = [1.0] * len(self._grid.worlds)
        for seat, fit in self.fit.items():
            if min(fit) < 1:
                self._scale(seat, fit)

    def _scale(self, seat: int, factors: Odds) -> None:
        spread = self._grid.spreads[self._column[seat]]
        self._weights = list(map(mul, self._weights, spread(factors)))

    def weigh(self, seat: int, likelihoods: Odds) -> bool:
        before = self.fit[seat]
        if is_news := super().weigh(seat, likelihoods):
            self._scale(seat, list(map(truediv, self.fit[seat], before)))
        return is_news

    def reveal(self, seat: int, side: str) -> None:
        if not self.places.get(side):
            raise ValueError(f"no hidden seat can be {side}")
        super().reveal(seat, side)
        self.places[side] -= 1
        self._lay_out()

    def odds(self, seat: int, given: Given = None) -> Odds:
        return self._odds(self._cuts(given)[self._column[seat]])

    def odds_of_others(self, given: tuple[int, str]) -> dict[int, Odds]:
        cuts, own = self._cuts(given), given[0]
        return {seat: self._odds(cuts[at]) for seat, at in self._column.items() if seat != own}

    def _odds(self, cut: _Cut) -> Odds:
        weights, odds, total = self._weights, self._zeros.copy(), 0.0
        for side, picker in cut:
            odds[side] = weight = sum(picker(weights), 0.0)
            total += weight
        for side, _ in cut:
            odds[side] /= total
        return odds

    def _cuts(self, given: Given) -> Sequence[_Cut]:
        if given and given[0] in self._column:
            return self._grid.cuts(self._column[given[0]], self._index[given[1]])
        return self._grid.cuts(-1, -1)

    def sample(self, rng: random.Random, known: Mapping[int, str]) -> dict[int, str]:
        weights = self._weights
        for seat, column in self._column.items():
            if seat in known:
                agrees = self._grid.spreads[column]([side == known[seat] for side in self.sides])
                weights = list(map(mul, weights, agrees))
        world = rng.choices(self._grid.worlds, weights)[0]
        return {seat: self.sides[world[column]] for seat, column in self._column.items()}


class _Grid:
    """Every way to fill the places, and quick ways to cut across them. Tables share one."""

    def __init__(self, places: tuple[int, ...]) -> None:
        self._sides = range(len(places))
        self.worlds = list(_fillings(places))
        self.spreads = [_picker(column) for column in zip(*self.worlds, strict=True)]
        """By column: from a number for each side to that number for each world."""
        self.cuts = cache(self._cuts)

    def _cuts(self, given: int, given_side: int) -> list[_Cut]:
        """By column, where a given one has the given side."""
        return [self._cut(column, given, given_side) for column in range(len(self.spreads))]

    def _cut(self, column: int, given: int, given_side: int) -> _Cut:
        found: list[list[int]] = [[] for _ in self._sides]
        for number, world in enumerate(self.worlds):
            if given < 0 or world[given] == given_side:
                found[world[column]].append(number)
        return [(side, _picker(numbers)) for side, numbers in enumerate(found) if numbers]


_grid = cache(_Grid)


def _fillings(places: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    if not any(places):
        yield ()
    for side, left in enumerate(places):
        if left:
            for rest in _fillings((*places[:side], left - 1, *places[side + 1 :])):
                yield (side, *rest)


def _picker(numbers: Sequence[int]) -> _Picker:
    if len(numbers) > 1:
        return itemgetter(*numbers)
    return itemgetter(slice(numbers[0], numbers[0] + 1))
