"""What a mode remembers of one player between games, such as a campaign's save."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from shaguan.core.engine.game import Game

Saved = Mapping[str, Any]
"""Plain data with a `format`, or empty at first. A career returns a new one and alters none."""


class Career(ABC):
    bot_games = 0
    """In a simulation, a bot keeps a career for so many games. With 0, it has none."""

    def prepare(self, saved: Saved) -> Saved:
        """What a bot does with it before a game."""
        return saved

    @abstractmethod
    def show(self, saved: Saved) -> dict[str, Any]:
        """All that its page needs, as plain data."""

    @abstractmethod
    def change(self, saved: Saved, wanted: Mapping[str, Any]) -> Saved:
        """`wanted` is straight from a client. Raises RefusedError."""

    @abstractmethod
    def after(self, saved: Saved, game: "Game", seat: int) -> Saved:
        """For someone who was in that seat when the game reached its end."""
