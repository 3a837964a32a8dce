"""The one widget: it shows a canvas through the Line API, and sends only the rows that changed."""

from collections.abc import Callable
from itertools import groupby

from rich.segment import Segment
from textual.geometry import Offset, Region
from textual.screen import Screen
from textual.strip import Strip

from shaguan.tui.canvas import Canvas
from shaguan.tui.palette import PLAIN_SYMBOLS, Depth, style
from shaguan.tui.prefs import Prefs
from shaguan.tui.textual_internals import laid_out_size, show_rows


class Surface(Screen[None]):
    def __init__(self, paint: Callable[[Canvas], None], depth: Depth, prefs: Prefs) -> None:
        super().__init__()
        self._paint = paint
        self._depth = depth
        self._prefs = prefs
        self._plain = prefs.plain_symbols
        self._strips: list[Strip] = []
        self.canvas = Canvas(0, 0)

    def repaint(self) -> None:
        if laid_out_size(self).area and (changed := self._draw()):
            show_rows(self, changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.canvas.area[2:] != laid_out_size(self):
            self._draw()
        strips = self._strips[crop.y : crop.bottom]
        if crop.width == self.canvas.area.width:
            return strips
        return [strip.crop(crop.x, crop.right) for strip in strips]

    def _draw(self) -> list[int]:
        old, new = self.canvas, Canvas(*laid_out_size(self))
        self._paint(new)
        rows = range(new.area.height)
        if new.area != old.area or self._plain != self._prefs.plain_symbols:
            self._strips, changed = [Strip([])] * len(rows), list(rows)
        else:
            changed = [
                y
                for y in rows
                if new.chars[y] != old.chars[y]
                or new.inks[y] != old.inks[y]
                or new.grounds[y] != old.grounds[y]
            ]
        self.canvas, self._plain = new, self._prefs.plain_symbols
        for y in changed:
            self._strips[y] = self._strip(y)
        # An input method draws at the real cursor.
        self.app.cursor_position = Offset(*(new.caret or (0, new.area.height - 1)))
        return changed

    def _strip(self, y: int) -> Strip:
        canvas, segments, x = self.canvas, [], 0
        chars = canvas.chars[y]
        for (ink, ground), run in groupby(zip(canvas.inks[y], canvas.grounds[y], strict=True)):
            end = x + len(list(run))
            text = "".join(chars[x:end])
            if self._plain:
                text = text.translate(PLAIN_SYMBOLS)
            segments.append(Segment(text, style(self._depth, ink, ground)))
            x = end
        return Strip(segments, x)
