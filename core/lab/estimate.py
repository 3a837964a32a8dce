"""The best guess at a hero's strength, from ratings that may rest on few games."""

from collections.abc import Iterable

from shaguan.core.lab.ratings import OVERALL, Rating

_HERO_SPREAD, _ROLE_SPREAD = 0.25, 0.15
"""In log-odds: how far heroes differ from one another, and one hero from role to role."""


def estimate(ratings: Iterable[Rating], in_role: Rating | None, guess: float) -> float:
    """What one hero adds to the log-odds of a win.

    Its figure in the role is drawn towards that from all its ratings, and that towards `guess`,
    each the more the fewer games there are.
    """
    everywhere = [(figure, noise + _ROLE_SPREAD**2) for figure, noise in _log_odds(ratings)]
    overall = _weighed((guess, _HERO_SPREAD**2), *everywhere)
    return _weighed((overall, _ROLE_SPREAD**2), *_log_odds([in_role] if in_role else []))


def _log_odds(ratings: Iterable[Rating]) -> list[tuple[float, float]]:
    """Each role's edge on a scale that all roles share, with its variance."""
    return [
        (one.edge / slope, 1 / (one.games * slope))
        for one in ratings
        if one.role != OVERALL and (slope := one.baseline * (1 - one.baseline))
    ]


def _weighed(*figures: tuple[float, float]) -> float:
    """The mean of figures that each come with a variance."""
    total = sum(figure / variance for figure, variance in figures)
    return total / sum(1 / variance for _, variance in figures)
