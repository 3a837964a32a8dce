"""What a replay needs from a game. It is asked at every event, so it must be quick."""

from abc import ABC, abstractmethod
from typing import Any

from shaguan.core.engine.events import Event

OPEN = -1
"""The viewer of a replay from whom nothing is kept."""


class Camera(ABC):
    @abstractmethod
    def views(self) -> dict[int, dict[str, Any]]:
        """The spectator's snapshot, and for each other viewer what theirs has in its place.

        Where both have a dict under one key, the viewer's is laid over the spectator's. Nothing
        that is returned may be changed afterwards.
        """

    @abstractmethod
    def opens_turn(self, event: Event) -> bool:
        """Whether a viewer who jumps by turns stops here."""

    @abstractmethod
    def position(self, event: Event) -> dict[str, Any] | None:
        """A checkpoint, if play could start afresh from this event."""

    @abstractmethod
    def state(self) -> dict[str, Any]:
        """The whole state, as a scene reports it."""
