"""A panel to read from: a list, and beside or under it what the chosen entry says."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import clip, line_width, width, wrap
from shaguan.tui.panes.bars import paint_rule
from shaguan.tui.panes.lists import paint_list
from shaguan.tui.rect import Rect
from shaguan.tui.words import Line, Span, Words

if TYPE_CHECKING:
    from shaguan.tui.panes.plate import Plate

_SIDE_BY_SIDE = 64
_VALUE_CELLS = 18


class Leaf(NamedTuple):
    label: Line
    body: Callable[[], list[Line]]
    actions: Mapping[str, tuple[str, Callable[[], None]]] = MappingProxyType({})
    """By key: the hint that names it, and what it does."""
    plate: "Plate | None" = None
    value: str = ""
    """What it is set to, shown at the right of the list."""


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
        self,
        canvas: Canvas,
        area: Rect,
        body: list[Line],
        words: Words,
        more: str = "ui.more",
        plate: "Plate | None" = None,
    ) -> None:
        rows = plate.rows(canvas, area, body) if plate else paragraphs(body, area.width)
        self._page, self.several = max(area.height - 2, 1), len(rows) > area.height
        self._scroll = max(0, min(self._scroll, len(rows) - area.height))
        for row, line in enumerate(rows[self._scroll : self._scroll + area.height]):
            canvas.write(area.row(row), line)
        if plate:
            plate.paint(canvas, area, body, self._scroll)
        if self._scroll + area.height < len(rows):
            canvas.flush_right(area.row(area.height), [Span(f" {words.text(more)} ", "key")])
            canvas.spot(area.inset(0, -1).below(1), partial(self.turn, 1))


class Browser:
    def __init__(self, title: str, leaves: Callable[[], Sequence[Leaf]], start: int = 0) -> None:
        self._title = title
        self._leaves = leaves
        self._focus = start
        self._pages = Pages()

    @property
    def focus(self) -> int:
        return self._focus

    def _actions(self) -> Mapping[str, tuple[str, Callable[[], None]]]:
        leaves = self._leaves()
        return leaves[self._focus].actions if self._focus < len(leaves) else {}

    def hints(self) -> list[str]:
        doing = [hint for hint, _ in self._actions().values()]
        return ["choose", *doing, *["scroll"] * (self._pages.several or not doing), "close"]

    def press(self, key: str) -> bool:
        """Whether the panel stays open."""
        leaves = self._leaves()
        if key in ("up", "down", "tab") and leaves:
            self._turn_to((self._focus + (-1 if key == "up" else 1)) % len(leaves))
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
        index, page = _divide(canvas, inside, leaves)
        leaf = leaves[self._focus]
        paint_list(
            canvas,
            index,
            len(leaves),
            self._focus,
            lambda place: _label(leaves[place], index.width - 2),
            self._turn_to,
            "enter" * ("enter" in leaf.actions),
        )
        canvas.put(index.x, inside.bottom, f" {self._focus + 1}/{len(leaves)} ", "soft")
        self._pages.paint(canvas, page, leaf.body(), words, plate=leaf.plate)

    def _turn_to(self, place: int) -> None:
        self._focus = place
        self._pages.rewind()


def _label(leaf: Leaf, room: int) -> Line:
    if not leaf.value:
        return leaf.label
    room -= line_width(leaf.label) + 1
    value = clip(leaf.value, room - 1)
    return [*leaf.label, Span(" " * (room - width(value)) + value, "card")]


def _divide(canvas: Canvas, inside: Rect, leaves: Sequence[Leaf]) -> tuple[Rect, Rect]:
    """The list and the page, with a line drawn between them."""
    if inside.width < _SIDE_BY_SIDE:
        rows = min(len(leaves), max(inside.height // 3, 3))
        paint_rule(canvas, inside.row(rows), "", "border")
        return inside.top(rows), inside.below(rows + 1)
    list_width = min(max(line_width(leaf.label) for leaf in leaves) + 3, inside.width // 3)
    list_width += _VALUE_CELLS * any(leaf.value for leaf in leaves)
    index, page = inside.split(list_width, 2)
    for row in range(index.height):
        canvas.put(index.right, index.y + row, "│", "border")
    return index, page


def paragraphs(body: Sequence[Line], room: int) -> list[Line]:
    """A line that starts with a bullet or a term hangs from it."""
    rows = []
    for line in body:
        hangs = bool(line) and (
            line[0].text == "· " or (line[0].ink == "key" and line[0].text[-1] == " ")
        )
        rows += wrap(line, room, line_width(line[:1]) * hangs)
    return rows
