"""The one widget: it shows a canvas through the Line API, and sends only what has changed."""

from collections.abc import Callable
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region
from textual.strip import Strip

from shaguan.tui.canvas import Action, Canvas, runs_of
from shaguan.tui.keymap import Keymap
from shaguan.tui.palette import PLAIN_SYMBOLS, style
from shaguan.tui.prefs import Prefs
from shaguan.tui.textual_internals import BareScreen, laid_out_size, show_patches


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
            look, cut = self._look[:3], self._canvas.cut
            show_patches(self, [(x, y, _patch(*look, cut(y, x, end))) for y, x, end in changes])

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._canvas.area[2:] != laid_out_size(self):
            self._draw()
        return [self._strip(y, crop.x, crop.right) for y in crop.line_range]

    def action_at(self, x: int, y: int) -> Action | None:
        return self._canvas.action_at(x, y)

    def _wanted_look(self) -> tuple[str, str, bool, Keymap]:
        prefs = self._prefs
        return prefs["colours"], prefs["theme"], prefs["symbols"] == "plain", prefs.keymap

    def _draw(self) -> None:
        look, self._look = self._look, self._wanted_look()
        last = self._canvas if look == self._look else None
        self._canvas = canvas = Canvas(*laid_out_size(self), last)
        canvas.keymap = self._prefs.keymap
        canvas.pictures = self._look[0] in ("256", "true") and not self._look[2]
        self._paint(canvas)
        # An input method draws at the real cursor.
        self.app.cursor_position = Offset(*(canvas.caret or (0, canvas.area.height - 1)))

    def _strip(self, y: int, x: int, end: int) -> Strip:
        styled = _styled(*self._look[:3], self._canvas.cut(y, x, end))
        return Strip([Segment(*one) for one in styled], end - x)


def _styled(
    colours: str, theme: str, plain: bool, cut: tuple[bytes, ...]
) -> list[tuple[str, Style]]:
    return [
        (text.translate(PLAIN_SYMBOLS) if plain else text, style(colours, theme, ink, ground))
        for text, ink, ground in runs_of(*cut)
    ]


@lru_cache(1024)
def _patch(colours: str, theme: str, plain: bool, cut: tuple[bytes, ...]) -> str:
    """Those who watch one game are sent much the same, and a seat often looks as it did before."""
    return "".join([look.render(text) for text, look in _styled(colours, theme, plain, cut)])
