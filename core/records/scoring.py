"""Finds each game's scorer: the module of this package that has the game's name."""

from collections.abc import Sequence
from datetime import date
from importlib import import_module
from typing import Any, Protocol

from shaguan.core.engine.game import Game, Mode
from shaguan.core.modes import all_modes
from shaguan.core.records.achievement import Achievement
from shaguan.core.records.shapes import Sheet
from shaguan.core.scenes.staged import Staged


class Scorer(Protocol):
    ACHIEVEMENTS: Sequence[Achievement[Any]]

    def score(self, game: Game, day: date) -> Sheet:
        """Of a game that reached its end on that day, by UTC."""


def scorer_of(game: str) -> Scorer:
    return import_module(f"{__package__}.{game}")


def counts(mode: Mode) -> bool:
    """A lesson does not, nor a scene that a player brought, which may be rigged in any way."""
    return not isinstance(mode, Staged)


def score(mode: Mode, game: Game, day: date) -> Sheet:
    sheet = scorer_of(mode.game).score(game, day)
    if not counts(mode):
        sheet.competitive = False
        for row in sheet.rows:
            row.achievements, row.parts = [], []
    return sheet


def all_games() -> list[str]:
    return list(dict.fromkeys(mode.game for mode in all_modes().values()))


def all_achievements() -> list[Achievement[Any]]:
    return [one for game in all_games() for one in scorer_of(game).ACHIEVEMENTS]
