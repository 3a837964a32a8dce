"""What seats have just said, painted beside them over a table that is otherwise finished."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from shaguan.tui.canvas import TABLE, Canvas
from shaguan.tui.cells import clip, width, wrap
from shaguan.tui.panes.layout import head_columns
from shaguan.tui.rect import Rect
from shaguan.tui.words import Span, plain

CALL_SECONDS, LINE_SECONDS = 1.4, 3.0
MOST_ROWS = 3
_GRACE_SECONDS = 0.9
"""The next event usually wipes a bubble within this time, and so saves a painting."""
_MOST_BUBBLES = 3
_WIDTHS = (42, 24, 18)
_NARROWEST = 14
_HEADER_ROWS, _PROMPT_ROWS = 1, 3
_NUMBER_CELLS = 4
"""At the left of a seat that is a single row."""


@dataclass
class _Bubble:
    said: Mapping[str, str]
    """By language."""
    until: float
    is_call: bool
    on_seat: bool = False
    """Once it has had to move there it stays, or it would hop about as the log scrolls."""


class Bubbles:
    def __init__(self) -> None:
        self._by_seat: dict[int, _Bubble] = {}

    def show(self, seat: int, said: Mapping[str, str], *, is_call: bool = False) -> bool:
        """Whether it is shown: the call of a card does not cut a hero's own line short."""
        self._forget_old()
        if is_call and seat in self._by_seat and not self._by_seat[seat].is_call:
            return False
        self._by_seat.pop(seat, None)
        until = time.monotonic() + (CALL_SECONDS if is_call else LINE_SECONDS)
        self._by_seat[seat] = _Bubble(said, until, is_call)
        self._by_seat = dict(list(self._by_seat.items())[-_MOST_BUBBLES:])
        return True

    def next_change(self) -> float | None:
        ends = [bubble.until for bubble in self._by_seat.values()]
        # Only now: one that has run out since it was painted must still be wiped.
        self._forget_old()
        return max(min(ends) + _GRACE_SECONDS - time.monotonic(), 0.01) if ends else None

    def paint(self, canvas: Canvas, language: str, seats: Mapping[int, Rect], asked: bool) -> None:
        """While the viewer is `asked` something, a bubble covers nothing but bare table."""
        now = time.monotonic()
        for number, bubble in self._by_seat.items():
            if number not in seats or bubble.until < now:
                continue
            text, seat = bubble.said[language], seats[number]
            if bubble.on_seat or not _paint_beside(canvas, seat, text):
                bubble.on_seat = True
                if not asked:
                    _paint_on(canvas, seat.split(head_columns(seat))[1], text)

    def _forget_old(self) -> None:
        now = time.monotonic()
        self._by_seat = {seat: one for seat, one in self._by_seat.items() if one.until > now}


@lru_cache(256)
def rows_of(text: str, room: int) -> tuple[str, ...]:
    """As even as they can be, so that no word is left dangling."""
    rows = wrap([Span(text)], room)
    while len(rows) > 1 and room > _NARROWEST and len(wrap([Span(text)], room - 1)) == len(rows):
        room -= 1
    return tuple(plain(row).strip() for row in wrap([Span(text)], room))


def _cut(text: str, room: int, most: int) -> Sequence[str]:
    rows = rows_of(text, room)
    return rows if len(rows) <= most else [*rows[: most - 1], clip(rows[most - 1] + "……", room)]


def _paint_beside(canvas: Canvas, seat: Rect, text: str) -> bool:
    for room in _WIDTHS:
        if len(rows_of(text, room)) > MOST_ROWS and room != _WIDTHS[0]:
            break
        rows = _cut(text, room, MOST_ROWS)
        for area, tail, x, y in _places(canvas.area, seat, max(map(width, rows)) + 2, len(rows)):
            if _is_bare(canvas, area.inset(-1)) and _is_bare(canvas, Rect(x, y, 1, 1)):
                _paint_paper(canvas, area, rows)
                canvas.put(x, y, tail, "card")
                return True
    return False


def _places(
    screen: Rect, seat: Rect, across: int, down: int
) -> Iterator[tuple[Rect, str, int, int]]:
    """Towards the middle of the table, each with a tail that points at the seat, and its place."""
    middle, level = seat.x + seat.width // 2, seat.y + min(1, seat.height - 1)
    left = max(1, min(middle - across // 2, screen.width - across - 1))
    under = Rect(left, seat.bottom + 1, across, down), "▲", middle, seat.bottom
    over = Rect(left, seat.y - 1 - down, across, down), "▼", middle, seat.y - 1
    if seat.y <= _HEADER_ROWS:
        yield under
    elif seat.bottom >= screen.height - _PROMPT_ROWS:
        yield over
    elif seat.x < screen.width // 4:
        yield Rect(seat.right + 2, level, across, down), "◀", seat.right + 1, level
    else:
        yield Rect(seat.x - 2 - across, level, across, down), "▶", seat.x - 2, level


def _is_bare(canvas: Canvas, area: Rect) -> bool:
    screen = canvas.area
    if area.x < 0 or area.right > screen.width:
        return False
    if area.y < _HEADER_ROWS or area.bottom > screen.height - _PROMPT_ROWS:
        return False
    return all(
        ground == TABLE and text.isspace()
        for y in range(area.y, area.bottom)
        for text, _, ground in canvas.runs(y, area.x, area.right)
    )


def _paint_on(canvas: Canvas, seat: Rect, text: str) -> None:
    """Over as little as it can: last of all the HP, and never the seat's number."""
    if seat.height == 1:
        row = clip(text, seat.width - _NUMBER_CELLS)
        across = min(width(row) + 2, seat.width - _NUMBER_CELLS)
        _paint_paper(canvas, seat.split(seat.width - across)[1], [row])
        return
    rows = _cut(text, seat.width - 2, max(min(seat.height - 1, MOST_ROWS), seat.height - 3))
    top = seat.bottom - len(rows) - (len(rows) + 2 < seat.height)
    _paint_paper(canvas, Rect(seat.x, top, seat.width, len(rows)), rows)


def _paint_paper(canvas: Canvas, area: Rect, rows: Sequence[str]) -> None:
    canvas.clear(area, "paper_lit")
    for number, row in enumerate(rows):
        canvas.centre(area.row(number), [Span(row)])
