"""A column of fields to fill in, with a page about them beside it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import pad
from shaguan.tui.panes.bars import paint_choice
from shaguan.tui.panes.browser import Pages, paragraphs
from shaguan.tui.rect import Rect
from shaguan.tui.screens.gallery.finder import Action
from shaguan.tui.screens.gallery.stack import LARGEST
from shaguan.tui.words import Line, Span, Words

T = TypeVar("T")
LABEL_CELLS = 10
_ADVICE_ROWS = 4


class Field(NamedTuple):
    label: str
    """Empty for a button."""
    value: Line
    actions: Mapping[str, Action]
    """By key."""
    gap: bool = False
    """Whether a blank row comes before it."""


def dial(values: Sequence[T], now: T, change: Callable[[T], None]) -> dict[str, Action]:
    """The arrow keys of a field that goes round a few values."""
    place = values.index(now) if now in values else 0
    return {
        "left": Action("change", lambda: change(values[place - 1])),
        "right": Action("change", lambda: change(values[(place + 1) % len(values)])),
    }


class Form:
    title = ""

    def __init__(self) -> None:
        self.focus = 0
        self._pages = Pages()

    def fields(self) -> list[Field]:
        raise NotImplementedError

    def preview(self) -> list[Line]:
        raise NotImplementedError

    def advice(self) -> Line:
        raise NotImplementedError

    def paint_field(self, canvas: Canvas, row: Rect, field: Field, focused: bool) -> None:
        turns = focused and "left" in field.actions
        left, right = ("‹ ", " ›") if turns else ("  ", "")
        label = [Span(pad(field.label, LABEL_CELLS)), Span(left, "key")] if field.label else []
        paint_choice(canvas, row, [*label, *field.value, Span(right, "key")], focused)

    def hints(self) -> list[str]:
        own = dict.fromkeys(action.hint for action in self.fields()[self.focus].actions.values())
        return ["choose", *own, "language_typing", "back"]

    def press(self, key: str) -> bool:
        fields = self.fields()
        if action := fields[self.focus].actions.get("delete" if key == "backspace" else key):
            action.take()
        elif key in ("up", "shift+tab", "down", "tab", "enter"):
            self.focus = (self.focus + (-1 if key in ("up", "shift+tab") else 1)) % len(fields)
            self._pages.rewind()
        elif key in ("left", "pageup", "right", "pagedown"):
            self._pages.turn(-1 if key in ("left", "pageup") else 1)
        return key != "escape"

    def paint(self, canvas: Canvas, area: Rect, words: Words) -> None:
        inside = canvas.panel(area.centred(*LARGEST), words.text(self.title), "gold")
        column, page = inside.split(32 if inside.width < 96 else 38, 2)
        row = 0
        for place, field in enumerate(self.fields()):
            row += field.gap
            self.paint_field(canvas, column.row(row), field, place == self.focus)
            row += 1
        advice = paragraphs([self.advice()], column.width - 1)[-_ADVICE_ROWS:]
        for row, line in enumerate(advice, -len(advice)):
            canvas.write(column.row(row), line, "soft")
        for y in range(column.y, column.bottom):
            canvas.put(column.right, y, "│", "border")
        self._pages.paint(canvas, page, self.preview(), words, "gallery.more")
