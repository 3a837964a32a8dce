"""A portrait set into a page of text, as large as leaves all the rules on the first page."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from shaguan.core.likeness import Likeness
from shaguan.tui.canvas import Canvas
from shaguan.tui.panes.browser import paragraphs
from shaguan.tui.panes.portrait import FIGURE, HEAD, LARGE_HEAD, SMALL_HEAD, picture_of
from shaguan.tui.rect import Rect
from shaguan.tui.words import Line, Span

FOLD: Line = [Span("", "fold")]
"""A blank line. A portrait may push what follows it to the next page."""
_SIZES = (FIGURE, LARGE_HEAD, HEAD, (12, 6), SMALL_HEAD)
_NARROWEST_TEXT, _ROOMY_TEXT, _GAP = 22, 40, 1
FIGURED_PAGE = FIGURE[0] + _GAP + _ROOMY_TEXT
"""The narrowest page with room for a whole figure beside its text."""


class Plate(NamedTuple):
    who: Likeness | None
    faded: bool = False
    opening: bool = True
    """Whether the top of the page may have one."""
    closing: bool = False
    """Whether the page ends with a larger portrait than its top has room for."""

    def rows(self, canvas: Canvas, area: Rect, body: Sequence[Line]) -> list[Line]:
        return self._set(canvas, area, body)[0]

    def paint(self, canvas: Canvas, area: Rect, body: Sequence[Line], scroll: int = 0) -> None:
        for place in self._set(canvas, area, body)[1]:
            top, bottom = max(place.y - scroll, 0), min(place.bottom - scroll, area.height)
            seen = Rect(area.x + place.x, area.y + top, place.width, bottom - top)
            picture = picture_of(self.who, place.width, place.height, self.faded)
            canvas.stamp(seen, picture, top + scroll - place.y)

    def _set(
        self, canvas: Canvas, area: Rect, body: Sequence[Line]
    ) -> tuple[list[Line], list[Rect]]:
        lines = tuple(map(tuple, body))
        return _typeset(lines, area.width, area.height, canvas.pictures, self.opening, self.closing)


@lru_cache(64)
def _typeset(
    body: tuple[tuple[Span, ...], ...],
    width: int,
    height: int,
    pictures: bool,
    opening: bool,
    closing: bool,
) -> tuple[list[Line], list[Rect]]:
    """The rows of text, and the places of the pictures among them."""
    sizes = [size for size in _SIZES if pictures and size[0] <= width and size[1] <= height]
    fold = body.index(tuple(FOLD)) if tuple(FOLD) in body else len(body)
    places = []
    for across, down in sizes if opening else ():
        beside = width - across - _GAP
        roomy = beside >= (_ROOMY_TEXT if (across, down) == FIGURE else _NARROWEST_TEXT)
        if roomy and len(_flowed(body[:fold], width, beside, down)) <= height:
            rows = _flowed(body, width, beside, down)
            rows += [[]] * (down - len(rows))
            places.append(Rect(width - across, 0, across, down))
            break
    else:
        rows = _flowed(body, width, width, 0)
    if closing and sizes and all(place[2:] != sizes[0] for place in places):
        across, down = sizes[0]
        places.append(Rect((width - across) // 2, len(rows) + 1, across, down))
        rows += [[]] * (down + 1)
    return rows, places


def _flowed(body: Sequence[Sequence[Span]], width: int, beside: int, down: int) -> list[Line]:
    """A paragraph that starts beside the picture stays as narrow to its end."""
    rows: list[Line] = []
    for line in body:
        rows += paragraphs([list(line)], beside if len(rows) < down else width)
    return rows
