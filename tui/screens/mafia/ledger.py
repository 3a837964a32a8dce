"""The table of past votes, and all that is on record about each seat."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from shaguan.core.engine.phrase import phrase
from shaguan.core.mafia.shapes import Naming, Vote
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import pad, wrap
from shaguan.tui.panes.bars import paint_rows
from shaguan.tui.panes.browser import Leaf
from shaguan.tui.panes.lists import paint_overflow
from shaguan.tui.rect import Rect
from shaguan.tui.screens.mafia.town import Town
from shaguan.tui.words import Line, Span, Words

_NAME_COLUMNS, _CELL = 15, 5


class _Column(NamedTuple):
    title: str
    day: int
    cells: Mapping[int, Naming | Vote]


def _columns(town: Town, *, namings: bool) -> list[_Column]:
    found = []
    for day in range(1, town.day + 1):
        if namings and (named := {one.seat: one for one in town.namings if one.day == day}):
            found.append(_Column(f"{day}→", 0, named))
        votes = [vote for vote in town.votes if vote.day == day]
        for ballot in sorted({vote.ballot for vote in votes}):
            cells = {vote.seat: vote for vote in votes if vote.ballot == ballot}
            found.append(_Column(f"{day}.{ballot}", day * (ballot == votes[-1].ballot), cells))
    return found


def paint_grid(
    canvas: Canvas,
    area: Rect,
    town: Town,
    words: Words,
    *,
    namings: bool = False,
    back: int = 0,
    down: int = 0,
) -> int:
    """The latest columns that fit, or those `back` before them. Returns how many do not fit."""
    columns, room = _columns(town, namings=namings), max((area.width - _NAME_COLUMNS) // _CELL, 1)
    hidden = max(len(columns) - room, 0)
    first = max(hidden - back, 0)
    shown = columns[first : first + room]
    titles = [Span(f"{one.title:>4} ", "title") for one in shown]
    canvas.write(area, [Span(("◀" * bool(first)).rjust(_NAME_COLUMNS), "key"), *titles])
    executed = {(one.day, one.seat) for one in town.deaths.values() if not one.at_night}
    for row, seat in enumerate(town.seats[down : down + area.height - 1], 1):
        known, dead = town.known(seat), seat in town.deaths
        line = [
            Span(f"{seat:>2} ", "faint" if dead else "bright"),
            Span(pad(town.name(words, seat), 7), "faint" if dead else town.ink(seat)),
            Span(" " + pad(words.name("role_short", known) if known else "", 4), known),
        ]
        for column in shown:
            one = column.cells.get(seat)
            is_fatal = one is not None and (column.day, one.target) in executed
            mark = "*" if one and one.automatic else "✗" if is_fatal else " "
            ink = "soft" if isinstance(one, Naming) else town.known(one.target) if one else "faint"
            line.append(Span(f"{one.target if one else '·':>4}{mark}", ink))
        canvas.write(area.row(row), line)
    return hidden


class Ledger:
    def __init__(self, town: Town) -> None:
        self._town = town
        self._back = self._down = 0
        self._scrolls = False

    def hints(self) -> list[str]:
        return ["scroll_log" if self._scrolls else "scroll", "close"]

    def press(self, key: str) -> bool:
        self._back = max(self._back + {"left": 4, "right": -4}.get(key, 0), 0)
        self._down = max(self._down + {"down": 4, "up": -4}.get(key, 0), 0)
        return key not in ("escape", "enter", "q", "v")

    def paint(self, canvas: Canvas, area: Rect, words: Words) -> None:
        town, seats = self._town, len(self._town.seats)
        key = wrap(words.line("mafia.ledger_key"), area.width - 4)
        room = area.centred(110, seats + 3 + len(key))
        inside = canvas.panel(room, words.text("mafia.ledger"), "gold")
        grid = inside.top(inside.height - len(key))
        self._down = min(self._down, seats - grid.height + 1)
        hidden = paint_grid(
            canvas, grid, town, words, namings=True, back=self._back, down=self._down
        )
        self._back, self._scrolls = min(self._back, hidden), seats >= grid.height
        shown = range(self._down, self._down + grid.height - 1)
        paint_overflow(canvas, grid.below(1).inset(-1), shown, seats)
        paint_rows(canvas, inside.below(grid.height), key, "faint")


def facts(town: Town, words: Words, seat: int) -> list[Line]:
    occupant, death = town.occupant(seat), town.deaths.get(seat)
    known, claimed = town.known(seat), town.claimed(seat)
    named = [one.target for one in town.namings if one.seat == seat]
    voted = [one.target for one in town.votes if one.seat == seat]
    states = {"ui.away": occupant.away, "ui.auto": occupant.autopilot, "mafia.idle": occupant.idle}
    found = [[Span(words.name("role", known), known)]] if known else []
    found += [words.line(key) for key, holds in states.items() if holds]
    if death:
        found.append(
            words.line(f"mafia.died_{'at_night' if death.at_night else 'by_day'}", day=death.day)
        )
    found += [words.line("mafia.says_role", role=claimed)] if claimed else []
    found += [words.line("mafia.named_list", seats=named)] * bool(named)
    found += [words.line("mafia.voted_list", seats=voted)] * bool(voted)
    return found + [words.line("mafia.bot")] * (not occupant.name)


def seat_leaves(town: Town, words: Words, notes: Mapping[int, str]) -> list[Leaf]:
    def body(seat: int) -> list[Line]:
        lines = [words.line("ui.named", seat=seat), *facts(town, words, seat), []]
        lines += [words.line("mafia.noted", text=notes[seat]), []] if seat in notes else []
        for day, speaker, kind, value, target in town.claims:
            if speaker == seat:
                said = phrase(f"mafia.claim.{kind}" + f"_{value}" * bool(value), target=target)
                lines.append([Span(words.say("mafia.on_day", day=day), "key"), *words.phrase(said)])
        return lines

    return [Leaf(words.line("ui.named", seat=seat), partial(body, seat)) for seat in town.seats]
