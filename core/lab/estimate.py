"""The best guess at a hero's strength, from ratings that may rest on few games."""

from collections.abc import Iterable
from typing import NamedTuple

from shaguan.core.lab.ratings import OVERALL, Rating

_HERO_SPREAD, _ROLE_SPREAD = 0.25, 0.15
"""In log-odds: how far heroes differ from one another, and one hero from role to role."""


class _Reading(NamedTuple):
    role: str
    log_odds: float
    variance: float


def estimate(ratings: Iterable[Rating], role: str, guess: float) -> float:
    """What one hero adds to the log-odds of a win.

    Its figure in the role is drawn towards its figure in all roles, and that towards `guess`,
    each the more the fewer games there are.
    """
    readings = [
        _Reading(one.role, one.edge / slope, 1 / (one.games * slope))
        for one in ratings
        if one.role != OVERALL and (slope := one.baseline * (1 - one.baseline))
    ]
    overall = _weighed(
        (guess, _HERO_SPREAD**2),
        *((one.log_odds, one.variance + _ROLE_SPREAD**2) for one in readings),
    )
    return _weighed(
        (overall, _ROLE_SPREAD**2),
        *((one.log_odds, one.variance) for one in readings if one.role == role),
    )


def _weighed(*figures: tuple[float, float]) -> float:
    """The mean of figures that each come with a variance."""
    total = sum(figure / variance for figure, variance in figures)
    return total / sum(1 / variance for _, variance in figures)
