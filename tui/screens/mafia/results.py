"""The end of a game: who was who, and the story of each night."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import pad, wrap
from shaguan.tui.panes.art import paint_art
from shaguan.tui.panes.bars import paint_overflow
from shaguan.tui.rect import Rect
from shaguan.tui.screens.afterwards import Afterwards
from shaguan.tui.screens.mafia.story import tell_night
from shaguan.tui.words import Line, Span

if TYPE_CHECKING:
    from shaguan.tui.screens.mafia.page import MafiaPage

_ROLL_COLUMNS, _SEAL_ROWS = 25, 8


class Results(Afterwards):
    _page: MafiaPage
    _scroll = 0

    def hints(self) -> list[str]:
        return ["story", "move", "confirm", "votes", "log", "talk", "help"]

    def press(self, key: str) -> None:
        if key in ("up", "down"):
            self._scroll += 3 if key == "down" else -3
        else:
            super().press(key)

    def paint(self, canvas: Canvas, area: Rect, winners: list[int]) -> None:
        page, words, seats = self._page, self._page.words, self._page.town.seats
        inside = canvas.panel(area.centred(110, 34), words.text("results.title"), "gold")
        verdict, ink = self.verdict(winners, took_part=page.seat in seats)
        ending = words.line("log.decided", ending=page.ending) if page.ending else []
        line = [
            Span(words.text(f"results.{verdict}") + "  ", ink),
            *(ending or words.line("host.game_failed")),
        ]
        canvas.centre(inside.row(0), line, "bright")
        roll, story = inside.inset(0, 1).split(_ROLL_COLUMNS + 3 * (inside.width > 90), 2)
        roll, story = (
            part.below(part.height > len(seats)).top(part.height - 1) for part in (roll, story)
        )
        if roll.height >= len(seats) + _SEAL_ROWS:
            paint_art(canvas, roll.top(_SEAL_ROWS - 1), verdict.replace("over", "won"), ink)
            roll = roll.below(_SEAL_ROWS)
        for seat in seats:
            canvas.write(roll.row(seat - 1), self._roll_line(seat, seat in winners, roll.width))
        self._paint_story(canvas, story)
        self.paint_choices(canvas, inside.row(-1))

    def _roll_line(self, seat: int, won: bool, room: int) -> Line:
        town, words = self._page.town, self._page.words
        role = town.known(seat)
        return [
            Span("★" if won else " ", "title"),
            Span(f"{seat:>2} ", "faint"),
            Span(pad(town.name(words, seat), room - 15) + " ", town.ink(seat)),
            Span(pad(words.name("role", role) if role else "", 9), role),
            Span("✗" * (seat in town.deaths), "faint"),
        ]

    def _paint_story(self, canvas: Canvas, area: Rect) -> None:
        town, words = self._page.town, self._page.words
        lines = [line for night in town.nights for line in tell_night(town, words, night)]
        rows = [row for line in lines for row in wrap(line, area.width - 2, 3)]
        self._scroll = max(min(self._scroll, len(rows) - area.height), 0)
        shown = range(self._scroll, min(self._scroll + area.height, len(rows)))
        for y, place in enumerate(shown):
            canvas.write(area.row(y), rows[place])
        paint_overflow(canvas, area, shown, len(rows))
