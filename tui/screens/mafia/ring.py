"""The seats, in two rows that run clockwise round the talk, or in two columns above it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from shaguan.core.engine.picks import Pick
from shaguan.tui.canvas import HEAVY, ROUND, Canvas
from shaguan.tui.cells import clip, line_width
from shaguan.tui.rect import Rect
from shaguan.tui.words import Line, Span

if TYPE_CHECKING:
    from shaguan.tui.screens.mafia.page import MafiaPage

_WIDEST_SEAT = 24
_SHORTEST_NAME = 4
_FRAMED_FROM = (14, 27)
"""Columns for a seat, and rows for the whole ring."""


def top_row(seats: range) -> range:
    return seats[: (len(seats) + 1) // 2]


def across_from(seats: range, seat: int) -> int:
    facing = len(seats) + 1 - seat
    return facing if facing != seat else seat + 1


class Ring:
    def __init__(self, page: MafiaPage, area: Rect) -> None:
        self._page, self._town, self._words = page, page.town, page.words
        self._area = area
        self._columns = min(area.width // len(top_row(page.town.seats)), _WIDEST_SEAT)
        self._framed = self._columns >= _FRAMED_FROM[0] and area.height >= _FRAMED_FROM[1]
        self._rows = 4 if self._framed else 2
        self.table = area.inset(0, self._rows)
        """What the seats leave free."""

    def place(self, seat: int) -> Rect:
        area, seats = self._area, self._town.seats
        on_top = seat in top_row(seats)
        count = len(top_row(seats)) if on_top else len(seats) // 2
        column = seat - 1 if on_top else len(seats) - seat
        share = area.width // count
        x = area.x + (area.width - share * count) // 2 + column * share
        y = area.y if on_top else area.bottom - self._rows
        return Rect(x + (share - self._columns) // 2, y, self._columns, self._rows)

    def paint(self, canvas: Canvas) -> None:
        table, ink = self.table, "star" if self._town.dark else "trim"
        canvas.frame(table, ink)
        canvas.put(table.x, table.y + table.height // 2, "↑", ink)
        canvas.put(table.right - 1, table.y + table.height // 2, "↓", ink)
        for seat in self._town.seats:
            place = self.place(seat)
            self._paint_seat(canvas, place, seat)
            canvas.spot(place, partial(self._page.click, seat))
            on_top = place.y < table.y
            edge = Rect(place.x, table.y if on_top else table.bottom - 1, place.width, 1)
            canvas.centre(edge, self._counters(seat, "▲" if on_top else "▼"))

    def _is_up(self, seat: int) -> bool:
        waiting = self._page.waiting
        return seat == self._town.view["floor"] or (waiting is not None and seat in waiting.seats)

    def _counters(self, seat: int, pointer: str) -> Line:
        """What lies on the table in front of a seat."""
        town, found = self._town, []
        if pointer and self._is_up(seat):
            found.append(Span(pointer * 2, "title"))
        if seat in town.view["candidates"]:
            found.append(Span(f"●{len(town.voters_for(seat))}", "loss"))
        if picks := list(town.picks.values()).count(seat):
            found.append(Span("◎" * picks, "loss"))
        if town.occupant(seat).idle or town.occupant(seat).away:
            found.append(Span("!", "warn"))
        return [part for span in found for part in (Span(" "), span)] + [Span(" ")] * bool(found)

    def _ground(self, seat: int) -> str:
        if seat == self._page.pointer.seat or self._is_up(seat):
            return "lit" if seat == self._page.pointer.seat else "bar"
        return "" if seat in self._town.deaths else "night_sky" if self._town.dark else "prompt"

    def _is_dull(self, seat: int) -> bool:
        decision = self._page.decision
        barred = (
            decision and decision.picking("seat") and not decision.allows(Pick("seat", str(seat)))
        )
        return bool(barred or seat in self._town.deaths) and self._ground(seat) not in (
            "lit",
            "bar",
        )

    def _paint_seat(self, canvas: Canvas, place: Rect, seat: int) -> None:
        town, focused = self._town, seat == self._page.pointer.seat
        inside = place.inset(2, 1) if self._framed else place._replace(width=place.width - 1)
        if self._framed:
            ink = "focus" if focused else "title" if self._is_up(seat) else "border"
            canvas.frame(place, ink, HEAVY if focused else ROUND)
        if ground := self._ground(seat):
            canvas.tint(inside.inset(-self._framed), ground)
        inside = inside.inset(not self._framed and inside.width > _FRAMED_FROM[0])
        number, name = f"{seat} ", town.name(self._words, seat)
        head = [
            Span(number, "bright"),
            Span(clip(name, inside.width - len(number)), town.ink(seat)),
        ]
        canvas.write(inside, head, "faint", force=self._is_dull(seat))
        aim = self._aim(seat)
        canvas.flush_right(inside.row(1), aim)
        room = inside.width - line_width(aim)
        canvas.write(inside.row(1)._replace(width=room), self._tags(seat, room))

    def _tags(self, seat: int, room: int) -> Line:
        """What is known of it, what it claims, and one's own note, as far as they fit."""
        town, words = self._town, self._words
        known, claimed = town.known(seat), town.claimed(seat)
        tags = [Span("✗", "loss")] * (seat in town.deaths)
        if known:
            full = room >= 14 and known in town.view["counts"]
            tags.append(Span(words.name("role" if full else "role_short", known), known))
        if claimed and claimed != known:
            tags.append(Span(words.name("role_short", claimed).lower() + "?", "warn"))
        line: Line = []
        for tag in tags:
            if line_width([*line, tag]) <= room:
                line += [tag, Span(" ")]
        note, left = self._page.notes.get(seat), room - line_width(line)
        return [*line, Span(clip(note, left), "secret")] if note and left > 0 else line

    def _aim(self, seat: int) -> Line:
        town = self._town
        if town.dark:
            pick = town.picks.get(seat)
            return [Span(f"→{pick}", "loss")] if pick else []
        vote = next((one for one in town.ballot if one.seat == seat), None)
        if vote and town.is_voting:
            return [Span(f"✓{vote.target}{'*' * vote.automatic}", "gain")]
        named = town.last_named_by(seat)
        ink = "faint" if town.is_voting else "gold"
        return [Span(f"→{named.target}{'*' * named.automatic}", ink)] if named else []


class UprightRing(Ring):
    """For a narrow screen: down the right and up the left, one row a seat."""

    def __init__(self, page: MafiaPage, area: Rect) -> None:
        super().__init__(page, area)
        self.table = area.below(len(top_row(page.town.seats)))

    def place(self, seat: int) -> Rect:
        area, seats = self._area, self._town.seats
        left, right = area.split(area.width // 2, area.width % 2)
        return right.row(seat - 1) if seat in top_row(seats) else left.row(len(seats) - seat)

    def paint(self, canvas: Canvas) -> None:
        for seat in self._town.seats:
            place = self.place(seat)
            self._paint_seat(canvas, place, seat)
            canvas.spot(place, partial(self._page.click, seat))

    def _paint_seat(self, canvas: Canvas, place: Rect, seat: int) -> None:
        """Its number is enough to know it by, so its name gives way to all else."""
        town, focused = self._town, seat == self._page.pointer.seat
        sign = Span("▶", "focus") if focused else Span("★" if self._is_up(seat) else " ", "title")
        canvas.write(place, [sign])
        inside = place.split(1)[1]
        if ground := self._ground(seat):
            canvas.tint(inside, ground)
        end = canvas.flush_right(inside, [*self._counters(seat, "")[1:], *self._aim(seat)])
        room = end - inside.x - 3
        tags = self._tags(seat, max(room - _SHORTEST_NAME - 1, 5))
        name = clip(town.name(self._words, seat), room - line_width(tags) - bool(tags))
        head = [Span(f"{seat:>2} ", "bright"), Span(name + " " * bool(name), town.ink(seat))]
        inside = inside.split(end - inside.x)[0]
        start = canvas.write(inside, head, "faint", force=self._is_dull(seat))
        canvas.write(inside.split(start - inside.x)[1], tags)
