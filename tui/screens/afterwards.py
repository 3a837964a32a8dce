"""What follows any game: the verdict, and the choice of what to do next."""

import time
from collections.abc import Callable
from functools import partial

from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import width
from shaguan.tui.panes.bars import Button, paint_buttons
from shaguan.tui.rect import Rect
from shaguan.tui.screens.game import GamePage
from shaguan.tui.screens.page import step

_SETTLING_SECONDS = 0.6
_INKS = {"won": "title", "lost": "seal", "drawn": "soft", "over": "gold"}


class Afterwards:
    def __init__(self, page: GamePage) -> None:
        self._page = page
        self._focus = 0

    def hints(self) -> list[str]:
        return ["move", "confirm", "log", "talk", "quit", "help"]

    def _choices(self) -> dict[str, Callable[[], None]]:
        client = self._page.client
        watch = partial(client.send, p.AskReplay(client.last_replay))
        return self._ways_on() | ({"replay": watch} if client.last_replay else {})

    def _ways_on(self) -> dict[str, Callable[[], None]]:
        page, send = self._page, self._page.client.send
        to_room = partial(setattr, page, "dismissed", True)
        leave = partial(send, p.LeaveRoom())
        if page.client.errands and page.client.owns_room and page.alone:
            return {"onward": leave, "again": partial(send, p.Start())}
        if page.client.owns_room:
            return {"again": partial(send, p.Start()), "settings": to_room, "leave": leave}
        return {"wait_again": to_room, "leave": leave}

    def press(self, key: str) -> None:
        choices = list(self._choices().values())
        self._focus = step(self._focus, key, len(choices))
        # An Enter meant for the game's last question must not start another.
        if key == "enter" and time.monotonic() > self._page.ended_at + _SETTLING_SECONDS:
            choices[self._focus]()

    def verdict(self, winners: list[int], *, took_part: bool) -> tuple[str, str]:
        """Its name under `results`, and its ink."""
        own = "won" if self._page.seat in winners else "lost"
        verdict = "drawn" if not winners else own if took_part else "over"
        return verdict, _INKS[verdict]

    def paint_choices(self, canvas: Canvas, row: Rect) -> None:
        buttons = [Button(self._page.words.text(f"results.{name}")) for name in self._choices()]
        room = sum(width(one.label) + 3 for one in buttons)
        paint_buttons(canvas, row.centred(room, 1), buttons, self._focus % len(buttons))
