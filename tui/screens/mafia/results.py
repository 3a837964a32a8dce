"""The end of a game: who was who, and the story of each night."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shaguan.core.records.shapes import Row
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import line_width, wrap
from shaguan.tui.panes.art import paint_art
from shaguan.tui.panes.grid import Column, grid
from shaguan.tui.panes.honours import honour_line, honour_names, medals
from shaguan.tui.panes.lists import paint_overflow
from shaguan.tui.rect import Rect
from shaguan.tui.screens.afterwards import Afterwards, place_of
from shaguan.tui.screens.mafia.story import tell_night
from shaguan.tui.words import Line, Span

if TYPE_CHECKING:
    from shaguan.tui.screens.mafia.page import MafiaPage

_ROOM_FOR_TWO_COLUMNS, _SEAL_ROWS = 76, 8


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
        area = area.centred(120, 34)
        inside = canvas.panel(area, words.text("results.title"), "gold")
        verdict, ink = self.verdict(winners, took_part=page.seat in seats)
        ending = words.line("log.decided", ending=page.ending) if page.ending else []
        heading = self.heading(verdict, ending)
        self.paint_choices(canvas, area.row(-1).inset(1))
        if inside.width < _ROOM_FOR_TWO_COLUMNS:
            inside = inside.inset(-1)
            roll = grid(self._columns(winners), inside.width - 1)
            self._paint_story(canvas, inside, [heading, self.account(), *roll, [], *self._story()])
            return
        canvas.centre(inside.row(0), heading)
        canvas.centre(inside.row(1), self.account(), "soft")
        body = inside.below(2 + (inside.height > len(seats) + 3))
        roll = grid(self._columns(winners), body.width * 3 // 5)
        left, story = body.split(line_width(roll[0]), 3)
        if left.height >= len(roll) + _SEAL_ROWS - 1:
            paint_art(canvas, left.top(_SEAL_ROWS - 1), verdict.replace("over", "won"), ink)
            left = left.below(min(_SEAL_ROWS, left.height - len(roll)))
        for y, line in enumerate(roll[: left.height]):
            canvas.write(left.row(y), line)
        self._paint_story(canvas, story._replace(width=story.width + 1), self._story())

    def _columns(self, winners: list[int]) -> list[Column]:
        town, words, rows = self._page.town, self._page.words, self.rows
        seats, roles = town.seats, map(town.known, town.seats)
        places = [place_of(number, winners) for number in seats]
        return [
            Column("", places),
            Column("", [[Span(town.name(words, one), town.ink(one))] for one in seats], least=4),
            Column(
                "", [[Span(words.name("role", one), one)] if one else [] for one in roles], least=4
            ),
            Column("", [self._fate(seat) for seat in seats]),
            Column(words.text("counter.votes.short"), list(map(_aim, rows.values())), right=True),
            Column("", [medals(len(self.achievements(seat))) for seat in seats], spare=1),
        ]

    def _fate(self, seat: int) -> Line:
        words, row = self._page.words, self.rows.get(seat)
        if row and row.fate:
            return [Span(words.say(f"fate.{row.fate}", number=row.fate_round), "faint")]
        is_dead = seat in self._page.town.deaths
        return [Span("✗", "faint") if is_dead else Span(words.text("fate.alive"), "good")]

    def _story(self) -> list[Line]:
        """The viewer's achievements come before the nights, and the others' after them."""
        page, words = self._page, self._page.words
        own = [
            honour_line(words, one, self.news(page.seat)) for one in self.achievements(page.seat)
        ]
        others = [
            [Span(" "), *words.line("scores.seat", seat=seat), *honour_names(words, met)]
            for seat in page.town.seats
            if seat != page.seat and (met := self.achievements(seat))
        ]
        nights = [
            line for night in page.town.nights for line in tell_night(page.town, words, night)
        ]
        title = [Span(words.text("scores.achievements"), "title")]
        return [*own, *nights, *([title, *others] if others else [])]

    def _paint_story(self, canvas: Canvas, area: Rect, lines: list[Line]) -> None:
        rows = [row for line in lines for row in wrap(line, area.width - 1, 3)]
        self._scroll = max(min(self._scroll, len(rows) - area.height), 0)
        shown = range(self._scroll, min(self._scroll + area.height, len(rows)))
        for y, place in enumerate(shown):
            canvas.write(area.row(y), rows[place])
        paint_overflow(canvas, area, shown, len(rows))


def _aim(row: Row) -> Line:
    """Its votes on the killers' side, out of all its votes."""
    hits, votes = row.counters["true_votes"], row.counters["votes"]
    return [Span(f"{hits}/{votes}", "faint" if not votes else "title" if hits == votes else "")]
