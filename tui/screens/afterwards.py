"""What follows any game: the verdict, and the choice of what to do next."""

import time
from collections.abc import Callable
from functools import partial

from shaguan.core.records.shapes import Row
from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import width
from shaguan.tui.panes.bars import Button, is_narrow, paint_buttons
from shaguan.tui.panes.honours import change, listed
from shaguan.tui.rect import Rect
from shaguan.tui.screens.game import GamePage
from shaguan.tui.screens.page import step
from shaguan.tui.screens.scenes.sequels import with_sequel
from shaguan.tui.words import Line, Span, plain

_SETTLING_SECONDS = 0.6
_INKS = {"won": "title", "lost": "seal", "drawn": "soft", "over": "gold"}


def place_of(seat: int, winners: list[int]) -> Line:
    return [Span("★" if seat in winners else " ", "title"), Span(f"{seat:>2}", "faint")]


class Afterwards:
    def __init__(self, page: GamePage) -> None:
        self._page = page
        self._focus = 0

    def hints(self) -> list[str]:
        return ["move", "confirm", "log", "talk", "quit", "help"]

    def _choices(self) -> dict[str, Callable[[], None]]:
        client = self._page.client
        watch = partial(client.send, p.AskReplay(client.last_replay))
        return with_sequel(self._page, self._ways_on()) | (
            {"replay": watch} if client.last_replay else {}
        )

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

    def heading(self, verdict: str, ending: Line) -> Line:
        """With no ending, the game has met a fault."""
        words = self._page.words
        return [
            Span(words.text(f"results.{verdict}") + "  ", _INKS[verdict]),
            Span(plain(ending or words.line("host.game_failed")), "bright"),
        ]

    @property
    def rows(self) -> dict[int, Row]:
        """By seat. There are none after a fault, or from a host that keeps no scores."""
        scores = self._page.scores
        return {row.seat: row for row in scores.sheet.rows} if scores else {}

    def news(self, seat: int) -> list[str]:
        """The achievements that the viewer has just earned for the first time, in their seat."""
        scores = self._page.scores
        return scores.new if scores and seat == self._page.seat else []

    def achievements(self, seat: int) -> list[str]:
        """The new ones first. One that took several games is only among those."""
        row = self.rows.get(seat)
        return list(dict.fromkeys((*self.news(seat), *(row.achievements if row else ()))))

    def account(self) -> Line:
        """What was played, and what it has done to the viewer's record."""
        page, words = self._page, self._page.words
        scores, room = page.scores, page.client.room
        if not (scores and room):
            return []
        rating = [*words.line("scores.rating", rating=scores.rating), Span(" ")]
        is_lost = page.seat in self.rows and not scores.recorded
        return listed(
            [
                words.line("scores.game", mode=room.mode, rounds=scores.sheet.rounds),
                (rating + change(scores.rating_change)) * (scores.rating is not None),
                words.line("scores.not_recorded") * is_lost,
            ]
        )

    def paint_choices(self, canvas: Canvas, row: Rect) -> None:
        words = self._page.words
        keys = [f"results.{name}" for name in self._choices()]
        if is_narrow(canvas.area):
            keys = [f"{key}_short" if words.has(f"{key}_short") else key for key in keys]
        buttons = [Button(words.text(key)) for key in keys]
        room = sum(width(one.label) + 3 for one in buttons)
        canvas.clear(row.centred(room + 1, 1), "panel")
        focus = self._focus % len(buttons)
        paint_buttons(canvas, row.centred(room - 1, 1), buttons, focus, self._click)

    def _click(self, place: int) -> None:
        self._focus = place
        self.press("enter")
