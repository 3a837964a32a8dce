"""The one widget: it shows a canvas through the Line API, and sends only what has changed."""

from collections.abc import Callable

from rich.segment import Segment
from textual.geometry import Offset, Region
from textual.strip import Strip

from shaguan.tui.canvas import Canvas
from shaguan.tui.palette import PLAIN_SYMBOLS, style
from shaguan.tui.prefs import Prefs
from shaguan.tui.textual_internals import BareScreen, laid_out_size, show_strips


class Surface(BareScreen):
    def __init__(self, paint: Callable[[Canvas], None], prefs: Prefs) -> None:
        super().__init__()
        self._paint = paint
        self._prefs = prefs
        self._look = self._wanted_look()
        self._canvas = Canvas(0, 0)

    def repaint(self) -> None:
        if not laid_out_size(self).area:
            return
        old = self._canvas if self._look == self._wanted_look() else Canvas(0, 0)
        self._draw()
        changes = self._canvas.changes_from(old)
        if changes:
            show_strips(self, [(x, y, self._strip(y, x, end)) for y, x, end in changes])

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._canvas.area[2:] != laid_out_size(self):
            self._draw()
        return [self._strip(y, crop.x, crop.right) for y in crop.line_range]

    def _wanted_look(self) -> tuple[str, bool]:
        return self._prefs["colours"], self._prefs["symbols"] == "plain"

    def _draw(self) -> None:
        self._canvas = canvas = Canvas(*laid_out_size(self), self._canvas)
        self._look = self._wanted_look()
        self._paint(canvas)
        # An input method draws at the real cursor.
        self.app.cursor_position = Offset(*(canvas.caret or (0, canvas.area.height - 1)))

    def _strip(self, y: int, x: int, end: int) -> Strip:
        colours, plain = self._look
        segments = [
            Segment(text.translate(PLAIN_SYMBOLS) if plain else text, style(colours, ink, ground))
            for text, ink, ground in self._canvas.runs(y, x, end)
        ]
        return Strip(segments, end - x)
