"""One viewer's share of a game: the events that it may see, and how its view changes."""

from typing import Any

from shaguan.core.engine.events import Event, as_phrase, seen_by
from shaguan.core.engine.game import Game
from shaguan.net.protocol import GameView, Update


class Feed:
    def __init__(self, game: Game, viewer: int) -> None:
        self._game = game
        self._viewer = viewer
        self._view: dict[str, Any] = {}

    def whole(self, screen: str, channels: list[str]) -> GameView:
        self._view = self._game.snapshot(self._viewer)
        seen = (seen_by(event, self._viewer) for event in self._game.events)
        log = [as_phrase(event) for event in seen if event is not None]
        return GameView(screen, self._viewer, self._view, log, channels)

    def update(self, event: Event | None) -> Update | None:
        """None if there is nothing that this viewer would notice."""
        seen = None if event is None else seen_by(event, self._viewer)
        before, self._view = self._view, self._game.snapshot(self._viewer)
        changed, appended = {}, {}
        for key, value in self._view.items():
            old = before.get(key)
            if value == old:
                continue
            if old and isinstance(value, list) and value[: len(old)] == old:
                appended[key] = value[len(old) :]
            else:
                changed[key] = value
        if seen is None and not changed and not appended:
            return None
        return Update(None if seen is None else as_phrase(seen), changed, appended)
