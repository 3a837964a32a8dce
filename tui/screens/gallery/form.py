"""A column of fields to fill in, with a page about them beside it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import pad
from shaguan.tui.panes.bars import paint_rows
from shaguan.tui.panes.browser import Pages, paragraphs
from shaguan.tui.panes.lists import paint_choice, paint_overflow, window
from shaguan.tui.panes.lore import BLANK, HeroFacts, hero_lines, portrait_of
from shaguan.tui.panes.plate import Plate
from shaguan.tui.rect import Rect
from shaguan.tui.screens.gallery.finder import Action
from shaguan.tui.screens.gallery.stack import LARGEST, divide, is_stacked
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
    stacked_rows = 7
    """How many rows the fields take on a narrow screen."""

    def __init__(self) -> None:
        self.focus = 0
        self._pages = Pages()

    def fields(self) -> list[Field]:
        raise NotImplementedError

    def subject(self) -> HeroFacts:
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
        fields, stacked = self.fields(), is_stacked(inside)
        rows = min(len(fields), max(self.stacked_rows, inside.height // 2 - 1))
        column, page = divide(canvas, inside, 32 if inside.width < 96 else 38, rows)
        advice = paragraphs([self.advice()], column.width - 1)
        if not stacked:
            advice = advice[-_ADVICE_ROWS:]
            paint_rows(canvas, column.below(column.height - len(advice)), advice, "soft")
            column = column.top(column.height - len(advice))
        self._paint_fields(canvas, column, fields, gaps=not stacked)
        self.paint_page(canvas, page, words, advice if stacked else [])

    def _paint_fields(self, canvas: Canvas, area: Rect, fields: list[Field], *, gaps: bool) -> None:
        places: list[int | None] = []
        for place, field in enumerate(fields):
            places += [None, place] if field.gap and gaps else [place]
        shown = window(places.index(self.focus), len(places), area.height)
        for row, at in enumerate(places[shown.start : shown.stop]):
            if at is not None:
                self.paint_field(canvas, area.row(row), fields[at], at == self.focus)
                key = "right" if "right" in fields[at].actions else "enter"
                click = partial(setattr, self, "focus", at)
                canvas.spot(area.row(row), key if at == self.focus else click)
        paint_overflow(canvas, area.inset(-1), shown, len(places))

    def paint_page(self, canvas: Canvas, page: Rect, words: Words, advice: list[Line]) -> None:
        """`advice` is what had no room under the fields."""
        hero = self.subject()
        told = [[Span(text, ink or "soft") for text, ink in line] for line in advice]
        body = [*told, *[BLANK] * bool(told), *hero_lines(words, hero)]
        self._pages.paint(canvas, page, body, words, "gallery.more", Plate(portrait_of(hero)))
