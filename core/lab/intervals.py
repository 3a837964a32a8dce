"""95% intervals that hold with few games, and for a role that hardly ever wins."""

from math import sqrt

_Z = 1.96
_RARE = {1: 0.0513, 2: 0.3554, 3: 0.8177}
"""The mean of a Poisson count that reaches this number one time in twenty."""


def of_rate(wins: int, games: int, inflation: float = 1) -> tuple[float, float]:
    """Wilson's interval, for games whose variance is `inflation` times that of coin tosses."""
    return _least(wins, games, inflation), 1 - _least(games - wins, games, inflation)


def _least(wins: int, games: int, inflation: float) -> float:
    rate, spread = wins / games, _Z**2 * inflation / games
    least = (rate + spread / 2 - sqrt(spread * rate * (1 - rate) + spread**2 / 4)) / (1 + spread)
    # Wilson's bound makes too much of one or two lucky wins.
    return max(min(least, _RARE.get(wins, wins) / games), 0)


def of_paired_difference(only_first: int, only_second: int, pairs: int) -> tuple[float, float]:
    """Bonett and Price's interval, from the pairs in which just one of the two won."""
    first, second = (only_first + 1) / (pairs + 2), (only_second + 1) / (pairs + 2)
    middle = first - second
    reach = _Z * sqrt((first + second - middle**2) / (pairs + 2))
    return max(middle - reach, -1), min(middle + reach, 1)
