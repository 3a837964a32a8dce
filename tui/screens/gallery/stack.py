"""Panels that open from one another, and close back to where they came from."""

from collections.abc import Callable

from shaguan.tui.canvas import Canvas
from shaguan.tui.panes.bars import paint_rule
from shaguan.tui.panes.overlay import Overlay, Typist
from shaguan.tui.panes.picker import Picker
from shaguan.tui.rect import Rect
from shaguan.tui.words import Words

LARGEST = (140, 44)
_SIDE_BY_SIDE = 64


def is_stacked(inside: Rect) -> bool:
    return inside.width < _SIDE_BY_SIDE


def divide(canvas: Canvas, inside: Rect, columns: int, rows: int) -> tuple[Rect, Rect]:
    """A list and its page: so many columns beside it, or where that is narrow, rows above it."""
    if is_stacked(inside):
        paint_rule(canvas, inside.row(rows), "", "border")
        return inside.top(rows), inside.below(rows + 1)
    index, page = inside.split(columns, 2)
    for y in range(index.y, index.bottom):
        canvas.put(index.right, y, "│", "border")
    return index, page


class Stack(Typist):
    def __init__(self) -> None:
        self._layers: list[Overlay] = []
        self.wanted: Callable[[], bool] = lambda: True

    def open(self, layer: Overlay) -> None:
        self._layers.append(layer)

    def close(self, layer: Overlay) -> None:
        if layer in self._layers:
            self._layers.remove(layer)

    def close_all(self) -> None:
        self._layers.clear()

    @property
    def finished(self) -> bool:
        return not self._layers or not self.wanted()

    @property
    def typing(self) -> bool:
        top = self._layers[-1]
        return isinstance(top, Typist) and top.typing

    def paste(self, text: str) -> None:
        if isinstance(top := self._layers[-1], Typist):
            top.paste(text)

    def hints(self) -> list[str]:
        return self._layers[-1].hints()

    def press(self, key: str) -> bool:
        if not (top := self._layers[-1]).press(key):
            self.close(top)
        return not self.finished

    def paint(self, canvas: Canvas, area: Rect, words: Words) -> None:
        canvas.clear(area)
        *below, top = self._layers
        if isinstance(top, Picker):
            below[-1].paint(canvas, area, words)
            canvas.caret = None
            canvas.spots.clear()
        top.paint(canvas, area, words)
