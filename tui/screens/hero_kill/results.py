"""The end of a game: who was who, what each did, and what to do next."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import Phrase
from shaguan.core.hero_kill.shapes import SeatShape
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import line_width, wrap
from shaguan.tui.panes.art import paint_art
from shaguan.tui.panes.bars import fitted
from shaguan.tui.panes.grid import Column, grid, numbers
from shaguan.tui.panes.honours import honour_line, honour_name, honour_names, listed, medals, sums
from shaguan.tui.panes.lists import lifted
from shaguan.tui.panes.lore import hero_name, pips
from shaguan.tui.panes.seat import seat_name, standing
from shaguan.tui.rect import Rect
from shaguan.tui.screens.afterwards import Afterwards, place_of
from shaguan.tui.screens.page import step
from shaguan.tui.words import Line, Span, plain

if TYPE_CHECKING:
    from shaguan.tui.screens.hero_kill.page import HeroKillPage

_SEAL_COLUMNS, _SEAL_ROWS = 16, 7
_ROOMY_ROWS, _ROOM_FOR_SEAL, _ROOM_FOR_BOTS, _LEAST_FOR_NAMES = 11, 70, 96, 24
_SPARE = {"damage": 1, "kills": 2, "taken": 4, "healed": 5, "saves": 6, "recovered": 7, "turns": 8}
"""The order in which counters keep their columns. The chosen seat's are always told in full."""


class Results(Afterwards):
    _page: HeroKillPage
    _seat = 0

    @property
    def _seats(self) -> list[int]:
        return sorted(self._page.table.shape["ring"])

    @property
    def _chosen(self) -> int:
        return self._seat or self._page.seat or 1

    def hints(self) -> list[str]:
        return ["seats", *super().hints()]

    def press(self, key: str) -> None:
        if key in ("up", "down"):
            self._seat = step(self._chosen - 1, key, len(self._seats)) + 1
        else:
            super().press(key)

    def paint(self, canvas: Canvas, room: Rect, winners: list[int]) -> None:
        rows = len(self._seats) + 1
        area = room.centred(132, rows + _ROOMY_ROWS + 2)
        inside = canvas.panel(area, self._page.words.text("results.title"), "gold")
        air = inside.height - rows > _SEAL_ROWS + 2
        above = inside.height - rows - air
        self._paint_tribute(canvas, inside.top(above - air), winners)
        canvas.put(inside.x, inside.y + above - 1, "─" * inside.width * air, "border")
        self._paint_table(canvas, inside.below(above), winners)
        self.paint_choices(canvas, area.row(-1).inset(1))

    def _paint_tribute(self, canvas: Canvas, area: Rect, winners: list[int]) -> None:
        page, words = self._page, self._page.words
        verdict, ink = self.verdict(winners, took_part=bool(page.seat))
        if area.width >= _ROOM_FOR_SEAL and area.height >= _SEAL_ROWS:
            seal, area = area.split(_SEAL_COLUMNS, 3)
            paint_art(canvas, seal.top(_SEAL_ROWS), verdict.replace("over", "won"), ink)
        latest = page.table.latest
        ending = words.phrase(latest) if latest and latest.key == "log.game_over" else []
        heading = self.heading(verdict, ending)
        lines = [*wrap(heading, area.width), *wrap(self.account(), area.width)]
        lines += [[]] * (area.height - len(lines) > 4)
        lines += self._deeds(area.width, area.height - len(lines))
        for y, line in enumerate(lines[: area.height]):
            canvas.write(area.row(y), line, "soft")

    def _deeds(self, across: int, down: int) -> list[Line]:
        """Of the chosen seat. Its achievements have their conditions if there is room."""
        words, seat = self._page.words, self._chosen
        if seat not in self.rows:
            return []
        met, new = self.achievements(seat), self.news(seat)
        who = self._heroes(self._page.table.seat(seat))
        told = wrap(listed([who, sums(words, self.rows[seat].counters)]), across, 2)
        full = [row for one in met for row in wrap(honour_line(words, one, new), across, 2)]
        if len(told) + len(full) <= down:
            return told + (full or [[Span(words.text("scores.none"), "faint")]])
        names = wrap(honour_names(words, met, new), across, 2) if met else []
        told = told[: max(down - len(names), 1)]
        if len(names) > down - len(told):
            names = fitted(honour_names(words, met, new), across, down - len(told))
        return told + names

    def _paint_table(self, canvas: Canvas, area: Rect, winners: list[int]) -> None:
        titles, *lines = grid(self._columns(winners, area.width), area.width)
        area = area.centred(line_width(titles), area.height)
        canvas.write(area.row(0), titles)
        for y, (seat, line) in enumerate(zip(self._seats, lines, strict=True), 1):
            canvas.write(area.row(y), lifted(line) if seat == self._chosen else line)
            canvas.spot(area.row(y), partial(setattr, self, "_seat", seat))
            if seat == self._chosen:
                canvas.tint(area.row(y).inset(-1), "lit")
                canvas.put(area.x - 1, area.y + y, "▶", "focus")

    def _columns(self, winners: list[int], room: int) -> list[Column]:
        page, words, rows = self._page, self._page.words, self.rows
        seats = [page.table.seat(number) for number in self._seats]
        places = [place_of(number, winners) for number in self._seats]
        met = [self.achievements(number) for number in self._seats]
        names = [listed(honour_name(words, name) for name in one) for one in met]
        counters = [
            numbers(
                words.text(f"counter.{name}.short"),
                [row.counters.get(name, 0) for row in rows.values()],
                _SPARE.get(name, 1),
                best="title",
            )
            for name in (rows[1].counters if rows else ())
        ]
        return [
            Column("", places),
            Column("", [self._heroes(seat) for seat in seats], least=9),
            Column("", [standing(words, seat)[:1] for seat in seats], least=6),
            Column("", [self._player(number, room) for number in self._seats], least=5),
            Column("", [self._result(seat) for seat in seats], spare=3),
            Column("", [self._health(seat) for seat in seats]),
            *counters,
            Column("", [medals(len(one)) for one in met]),
            Column("", names, least=_LEAST_FOR_NAMES, spare=max(_SPARE.values()) + 1),
        ]

    def _heroes(self, seat: SeatShape) -> Line:
        words = self._page.words
        heroes = [hero_name(words, hero) for hero in (seat["hero"], seat["second"]) if hero]
        ink = "me" if seat["seat"] == self._page.seat else "hero"
        return [Span("+".join(heroes) or seat_name(words, seat), ink)]

    def _player(self, seat: int, room: int) -> Line:
        page = self._page
        if seat == page.seat:  # Its row is in focus, and the names beside it need the room.
            return [Span(page.words.text("ui.you"), "person")] * (room >= _ROOM_FOR_SEAL)
        if name := page.occupant(seat).name:
            return [Span(name, "person")]
        # A bot's nickname is not worth a column of counters.
        return [Span(page.bot_name(seat), "soft")] * (room >= _ROOM_FOR_BOTS)

    def _result(self, seat: SeatShape) -> Line:
        result = seat["result"]
        return [Span(plain(self._page.words.phrase(Phrase(*result))), "gold")] if result else []

    def _health(self, seat: SeatShape) -> Line:
        if seat["alive"]:
            return pips(seat["hp"], seat["max_hp"], 5)
        return [Span(self._page.words.text("ui.dead"), "faint")]
