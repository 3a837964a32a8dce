"""One viewer's share of a game: the events that it may see, and how its view changes."""

from collections.abc import Iterable, Sequence
from heapq import merge
from operator import itemgetter
from typing import Any

from shaguan.core.engine.events import Event, as_phrase, seen_by
from shaguan.core.engine.game import Game
from shaguan.net.protocol import GameView, Said, Update


class Feed:
    def __init__(self, game: Game, viewer: int) -> None:
        self._game = game
        self._viewer = viewer
        self._view: dict[str, Any] = {}
        self._channels: Sequence[str] = ()

    def whole(self, screen: str, talk: Iterable[tuple[int, Said]]) -> GameView:
        """Each line of talk comes with the number of events before it."""
        game, viewer = self._game, self._viewer
        self._view, self._channels = game.snapshot(viewer), game.channels(viewer)
        seen = enumerate(seen_by(event, viewer) for event in game.events)
        events = ((number, as_phrase(event)) for number, event in seen if event is not None)
        lines = ((after, said.as_phrase()) for after, said in talk)
        log = [entry for _, entry in merge(lines, events, key=itemgetter(0))]
        return GameView(screen, viewer, self._view, log, list(self._channels))

    def update(self, event: Event | None, *, aside: bool = False) -> Update | None:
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
        had, self._channels = self._channels, self._game.channels(self._viewer)
        channels = None if had == self._channels else list(self._channels)
        if seen is None and not changed and not appended and channels is None:
            return None
        return Update(None if seen is None else as_phrase(seen), changed, appended, channels, aside)
