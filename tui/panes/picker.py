"""A short list to choose one thing from, in a panel."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from shaguan.core.engine.phrase import Phrase
from shaguan.tui.canvas import Action, Canvas
from shaguan.tui.cells import line_width, width, wrap
from shaguan.tui.panes.bars import paint_rows
from shaguan.tui.panes.lists import paint_choice, paint_overflow, window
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
        # A title too long for the frame goes inside it.
        head = wrap([Span(title, "title")], across - 4) * (width(title) > across - 6)
        entries = [wrap(label, across - 8) for label in labels]
        rows = [(place, line) for place, entry in enumerate(entries) for line in entry]
        room = area.centred(across, len(head) + len(rows) + 2)
        inside = canvas.panel(room, title * (not head), "gold")
        paint_rows(canvas, inside, head)
        inside, starts = inside.below(len(head)), [*accumulate(map(len, entries), initial=0)]
        shown = window(starts[self._focus], len(rows), inside.height)
        for y, row in enumerate(shown):
            place, line = rows[row]
            focused, is_first = place == self._focus, row == starts[place]
            number = Span(f"{place + 1} " if place < 9 and is_first else "  ", "faint")
            click: Action = "enter" if focused else partial(setattr, self, "_focus", place)
            paint_choice(canvas, inside.row(y), [number, *line], focused and is_first, click)
            canvas.tint(inside.row(y), "lit" if focused else "panel")
        paint_overflow(canvas, inside.inset(-1), shown, len(rows))
