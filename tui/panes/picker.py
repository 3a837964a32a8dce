"""A short list to choose one thing from, in a panel."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from shaguan.core.engine.phrase import Phrase
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import line_width, width
from shaguan.tui.panes.bars import paint_choice, paint_overflow
from shaguan.tui.panes.browser import window
from shaguan.tui.rect import Rect
from shaguan.tui.words import Span, Words


class Choice(NamedTuple):
    label: Phrase
    take: Callable[[], None]


class Picker:
    def __init__(self, title: str, choices: Sequence[Choice]) -> None:
        self._title = title
        self._choices = choices
        self._focus = 0

    def hints(self) -> list[str]:
        return ["choose", "confirm", "close"]

    def press(self, key: str) -> bool:
        """A digit only moves the focus: what is chosen here cannot be taken back."""
        count = len(self._choices)
        if key in ("up", "down", "tab"):
            self._focus = (self._focus + (-1 if key == "up" else 1)) % count
        elif key in map(str, range(1, count + 1)):
            self._focus = int(key) - 1
        elif key == "enter":
            self._choices[self._focus].take()
        return key not in ("enter", "escape")

    def paint(self, canvas: Canvas, area: Rect, words: Words) -> None:
        title, labels = words.text(self._title), [words.phrase(one.label) for one in self._choices]
        across = max(width(title), *map(line_width, labels)) + 10
        across = across if across < area.width - 6 else area.width
        inside = canvas.panel(area.centred(across, len(labels) + 2), title, "gold")
        shown = window(self._focus, len(labels), inside.height)
        for row, place in enumerate(shown):
            number = Span(f"{place + 1} " if place < 9 else "  ", "faint")
            paint_choice(canvas, inside.row(row), [number, *labels[place]], place == self._focus)
        paint_overflow(canvas, inside, shown, len(labels))
