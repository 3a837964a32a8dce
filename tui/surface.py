"""The one widget: it shows a canvas through the Line API, and sends only what has changed."""

from collections.abc import Callable

from rich.segment import Segment
from textual.geometry import Offset, Region
from textual.screen import Screen
from textual.strip import Strip

from shaguan.tui.canvas import Canvas
from shaguan.tui.palette import PLAIN_SYMBOLS, Depth, style
from shaguan.tui.prefs import Prefs
from shaguan.tui.textual_internals import laid_out_size, show_strips


class Surface(Screen[None]):
    def __init__(self, paint: Callable[[Canvas], None], depth: Depth, prefs: Prefs) -> None:
        super().__init__()
        self._paint = paint
        self._depth = depth
        self._prefs = prefs
        self._plain = prefs.plain_symbols
        self._canvas = Canvas(0, 0)

    def repaint(self) -> None:
        if not laid_out_size(self).area:
            return
        old = self._canvas if self._plain == self._prefs.plain_symbols else Canvas(0, 0)
        self._draw()
        changes = self._canvas.changes_from(old)
        if changes:
            show_strips(self, [(x, y, self._strip(y, x, end)) for y, x, end in changes])

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._canvas.area[2:] != laid_out_size(self):
            self._draw()
        return [self._strip(y, crop.x, crop.right) for y in crop.line_range]

    def _draw(self) -> None:
        self._canvas = canvas = Canvas(*laid_out_size(self), self._canvas)
        self._plain = self._prefs.plain_symbols
        self._paint(canvas)
        # An input method draws at the real cursor.
        self.app.cursor_position = Offset(*(canvas.caret or (0, canvas.area.height - 1)))

    def _strip(self, y: int, x: int, end: int) -> Strip:
        depth, plain = self._depth, self._plain
        segments = [
            Segment(text.translate(PLAIN_SYMBOLS) if plain else text, style(depth, ink, ground))
            for text, ink, ground in self._canvas.runs(y, x, end)
        ]
        return Strip(segments, end - x)
