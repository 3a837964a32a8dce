"""A panel to read from: a list on the left, and what the chosen entry says on the right."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import line_width, wrap
from shaguan.tui.panes.bars import paint_choice
from shaguan.tui.rect import Rect
from shaguan.tui.words import Line, Span, Words


class Leaf(NamedTuple):
    label: Line
    body: Callable[[], list[Line]]
    actions: Mapping[str, tuple[str, Callable[[], None]]] = MappingProxyType({})
    """By key: the hint that names it, and what it does."""


def window(focus: int, total: int, room: int) -> range:
    """The entries to show so that the focus is in view."""
    first = max(0, min(focus - room // 2, total - room))
    return range(first, min(first + room, total))


class Pages:
    """A text that may be too long for its area, and how far it has been read."""

    def __init__(self) -> None:
        self.several = False
        self._scroll = 0
        self._page = 1

    def rewind(self) -> None:
        self._scroll = 0

    def turn(self, pages: int) -> None:
        self._scroll += pages * self._page

    def paint(
        self, canvas: Canvas, area: Rect, body: list[Line], words: Words, more: str = "ui.more"
    ) -> None:
        rows = paragraphs(body, area.width)
        self._page, self.several = max(area.height - 2, 1), len(rows) > area.height
        self._scroll = max(0, min(self._scroll, len(rows) - area.height))
        for row, line in enumerate(rows[self._scroll : self._scroll + area.height]):
            canvas.write(area.row(row), line)
        if self._scroll + area.height < len(rows):
            canvas.flush_right(area.row(area.height), [Span(f" {words.text(more)} ", "key")])


class Browser:
    def __init__(self, title: str, leaves: Callable[[], Sequence[Leaf]], start: int = 0) -> None:
        self._title = title
        self._leaves = leaves
        self._focus = start
        self._pages = Pages()

    def _actions(self) -> Mapping[str, tuple[str, Callable[[], None]]]:
        leaves = self._leaves()
        return leaves[self._focus].actions if self._focus < len(leaves) else {}

    def hints(self) -> list[str]:
        return ["choose", *([hint for hint, _ in self._actions().values()] or ["scroll"]), "close"]

    def press(self, key: str) -> bool:
        """Whether the panel stays open."""
        leaves = self._leaves()
        if key in ("up", "down", "tab") and leaves:
            self._focus = (self._focus + (-1 if key == "up" else 1)) % len(leaves)
            self._pages.rewind()
        elif key in ("right", "pagedown", "left", "pageup"):
            self._pages.turn(1 if key in ("right", "pagedown") else -1)
        elif action := self._actions().get("enter" if key == " " else key):
            action[1]()
        else:
            return key not in ("escape", "enter", "q", "?", "i", "d", "m", "o")
        return True

    def paint(self, canvas: Canvas, area: Rect, words: Words) -> None:
        leaves = self._leaves()
        inside = canvas.panel(area.centred(110, 40), words.text(self._title), "gold")
        if not leaves:
            canvas.centre(inside.centred(inside.width, 1), [Span(words.text("ui.empty"))], "soft")
            return
        self._focus = min(self._focus, len(leaves) - 1)
        list_width = min(max(line_width(leaf.label) for leaf in leaves) + 3, inside.width // 3)
        index, page = inside.split(list_width, 2)
        for row, place in enumerate(window(self._focus, len(leaves), index.height)):
            paint_choice(canvas, index.row(row), leaves[place].label, place == self._focus)
        for row in range(index.height):
            canvas.put(index.right, index.y + row, "│", "border")
        canvas.put(index.x, inside.bottom, f" {self._focus + 1}/{len(leaves)} ", "soft")
        self._pages.paint(canvas, page, leaves[self._focus].body(), words)


def paragraphs(body: Sequence[Line], room: int) -> list[Line]:
    """A line that starts with a bullet or a term hangs from it."""
    rows = []
    for line in body:
        hangs = bool(line) and (line[0].text == "· " or line[0].ink == "key")
        rows += wrap(line, room, line_width(line[:1]) * hangs)
    return rows
