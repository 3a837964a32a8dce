"""From who won which game to ratings. What is kept does not grow with the number of games."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from shaguan.core.lab import intervals
from shaguan.core.lab.ratings import OVERALL, Rating

_DOUBT = 10
"""The variance of about forty games: fewer say little of how alike a deal's two games are."""
_LEAST_INFLATION = 0.5


class Seat(NamedTuple):
    hero: str
    role: str
    won: bool


class Tally(ABC):
    def __init__(self) -> None:
        self._counts: Counter[tuple[Any, ...]] = Counter()

    def add(self, first: Sequence[Seat], second: Sequence[Seat]) -> None:
        """The two games of a deal. In one step, so that Ctrl+C never leaves half of them."""
        self._counts.update([("deal",), *self._facts(first, second)])

    @property
    def deals(self) -> int:
        return self._counts["deal",]

    def _counted(self, kind: str) -> list[tuple[Any, ...]]:
        return [(*fact[1:], count) for fact, count in self._counts.items() if fact[0] == kind]

    @abstractmethod
    def _facts(self, first: Sequence[Seat], second: Sequence[Seat]) -> list[tuple[Any, ...]]: ...

    @abstractmethod
    def ratings(self) -> list[Rating]: ...


class Survey(Tally):
    """Every hero against what its role wins with any hero."""

    def _facts(self, first: Sequence[Seat], second: Sequence[Seat]) -> list[tuple[Any, ...]]:
        before = {seat.hero: seat[1:] for seat in first}
        return [
            *(("seat", *seat) for seat in (*first, *second)),
            *(("twice", *before[seat.hero], *seat[1:]) for seat in second if seat.hero in before),
        ]

    def ratings(self) -> list[Rating]:
        games: dict[str, Counter[str]] = defaultdict(Counter)
        wins: dict[str, Counter[str]] = defaultdict(Counter)
        for hero, role, won, count in self._counted("seat"):
            games[hero][role] += count
            wins[hero][role] += count * won
        all_games, all_wins = (sum(one.values(), Counter[str]()) for one in (games, wins))
        usual = {role: all_wins[role] / count for role, count in all_games.items()}
        inflation, found = self._inflation(usual, all_games), []
        for hero, played in games.items():
            found.append(_rate(hero, OVERALL, played, wins[hero].total(), usual, inflation))
            for role, count in played.items():
                found.append(_rate(hero, role, {role: count}, wins[hero][role], usual, inflation))
        return found

    def _inflation(self, usual: Mapping[str, float], games: Mapping[str, int]) -> dict[str, float]:
        """A hero's two games on one deal are not independent. All heroes show by how much."""
        variance = {role: games[role] * rate * (1 - rate) for role, rate in usual.items()}
        variance[OVERALL] = sum(variance.values())
        shared = dict.fromkeys(variance, 0.0)
        for role, won, next_role, next_won, count in self._counted("twice"):
            product = count * (won - usual[role]) * (next_won - usual[next_role])
            shared[OVERALL] += product
            shared[role] += product * (role == next_role)
        return {role: 1 + 2 * shared[role] / (variance[role] + _DOUBT) for role in variance}


def _rate(
    hero: str,
    role: str,
    played: Mapping[str, int],
    wins: int,
    usual: Mapping[str, float],
    inflation: Mapping[str, float],
) -> Rating:
    games = sum(played.values())
    baseline = sum(count * usual[one] for one, count in played.items()) / games
    # The luck of drawing a good role is in the baseline too, so it is no part of the error.
    within = sum(count * usual[one] * (1 - usual[one]) for one, count in played.items()) / games
    share = within / (baseline * (1 - baseline)) if within else 1
    low, high = intervals.of_rate(wins, games, max(inflation[role] * share, _LEAST_INFLATION))
    return Rating(hero, role, games, wins, baseline, low - baseline, high - baseline)


class Comparison(Tally):
    """One hero against whoever took its seat in the deal's second game."""

    def _facts(self, first: Sequence[Seat], second: Sequence[Seat]) -> list[tuple[Any, ...]]:
        return [
            ("pair", seat.hero, role, seat.won, rival.won)
            for seat, rival in zip(first, second, strict=False)
            for role in (OVERALL, seat.role)
        ]

    def ratings(self) -> list[Rating]:
        cells: dict[tuple[str, str], Counter[tuple[bool, bool]]] = defaultdict(Counter)
        for hero, role, won, rival_won, count in self._counted("pair"):
            cells[hero, role][won, rival_won] = count
        found = []
        for (hero, role), pairs in cells.items():
            both, ours, theirs = pairs[True, True], pairs[True, False], pairs[False, True]
            games = pairs.total()
            low, high = intervals.of_paired_difference(ours, theirs, games)
            found.append(Rating(hero, role, games, both + ours, (both + theirs) / games, low, high))
        return found
