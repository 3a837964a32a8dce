"""One face of the campaign's page, and the list with a panel beside it that most of them are."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from shaguan.tui.canvas import Action, Canvas
from shaguan.tui.panes.bars import is_narrow, paint_rows
from shaguan.tui.panes.browser import paragraphs
from shaguan.tui.panes.lists import paint_list
from shaguan.tui.rect import Rect
from shaguan.tui.words import Line, Span, Words

if TYPE_CHECKING:
    from shaguan.tui.screens.campaign.page import CampaignPage

Facts = Mapping[str, Any]
"""A part of the career, as docs/campaign.md lists them."""


class View:
    def __init__(self, page: CampaignPage) -> None:
        self.page = page
        self.focus = 0

    @property
    def words(self) -> Words:
        return self.page.words

    def hints(self) -> list[str]:
        raise NotImplementedError

    def act(self, key: str) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas, area: Rect) -> None:
        raise NotImplementedError

    def foot(self) -> Line:
        return []

    def click(self, place: int) -> Action:
        """The first click moves the focus, and the second is Enter."""
        return "enter" if place == self.focus else partial(setattr, self, "focus", place)

    def paint_list(self, canvas: Canvas, area: Rect, labels: Sequence[Line]) -> None:
        self.focus = min(self.focus, len(labels) - 1)
        go_to = partial(setattr, self, "focus")
        paint_list(canvas, area, len(labels), self.focus, labels.__getitem__, go_to)


def halves(area: Rect, columns: int, rows: int) -> tuple[Rect, Rect]:
    """A list so wide and a panel beside it; or on a narrow screen, so high and a panel under it."""
    if is_narrow(area):
        return area.top(rows), area.below(rows)
    return area.centred(min(area.width - 2, 104), 26).split(columns, 1)


def paint_text(canvas: Canvas, area: Rect, body: Sequence[Line]) -> None:
    """Blank lines go first where it does not fit, and then its end."""
    rows = paragraphs(body, area.width)
    if len(rows) > area.height:
        rows = [row for row in rows if row]
    paint_rows(canvas, area, rows)
    if len(rows) > area.height > 0:
        canvas.flush_right(area.row(area.height), [Span(" … ", "key")])


def inked(line: Line, ink: str) -> Line:
    return [Span(text, own or ink) for text, own in line]
