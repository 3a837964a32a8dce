"""Columns laid out as lines, in whatever room there is."""

from collections.abc import Sequence
from typing import NamedTuple

from shaguan.tui.cells import clip, line_width, width
from shaguan.tui.words import Line, Span

_WIDEST_GAP = 2


class Column(NamedTuple):
    title: str
    cells: Sequence[Line]
    right: bool = False
    least: int = 0
    """How narrow it may be cut. With 0 it is never cut."""
    spare: int = 0
    """Where there is too little room, the highest go first. With 0 it always stays."""

    @property
    def full(self) -> int:
        return max(width(self.title), *map(line_width, self.cells))


def numbers(title: str, values: Sequence[int], spare: int = 0, best: str = "") -> Column:
    """`best` is an ink for the highest."""
    top = max(values, default=0)
    inks = ["faint" if not value else best if value == top else "" for value in values]
    cells = [[Span(str(value), ink)] for value, ink in zip(values, inks, strict=True)]
    return Column(title, cells, right=True, spare=spare)


def grid(columns: Sequence[Column], room: int) -> list[Line]:
    """The titles, and then a line a row. A column with nothing in it is left out."""
    kept = [(one, one.full) for one in columns if any(map(line_width, one.cells))]
    while sum(min(one.least or full, full) + 1 for one, full in kept) > room + 1:
        sparest = max(kept, key=lambda pair: pair[0].spare)
        if not sparest[0].spare:
            break
        kept.remove(sparest)
    widths = [full for _, full in kept]
    for _ in range(sum(widths) + len(kept) - 1 - room):
        slack = [wide - (one.least or wide) for (one, _), wide in zip(kept, widths, strict=True)]
        widths[slack.index(max(slack))] -= max(slack) > 0
    gap = Span(" " * max(1, min((room - sum(widths)) // max(len(kept) - 1, 1), _WIDEST_GAP)))
    filled = [
        [_fit(cell, wide, one.right) for cell in ([Span(one.title, "soft")], *one.cells)]
        for (one, _), wide in zip(kept, widths, strict=True)
    ]
    rows = zip(*filled, strict=True)
    return [[span for cell in row for span in (gap, *cell)][1:] for row in rows]


def _fit(cell: Line, room: int, right: bool) -> Line:
    kept: Line = []
    is_cut = line_width(cell) > room
    for text, ink in cell:
        # The space makes one that just fits show that more would follow.
        kept.append(Span(clip(text + " " * (is_cut and width(text) == room), room), ink))
        room -= width(kept[-1].text)
    return [Span(" " * room), *kept] if right else [*kept, Span(" " * room)]
