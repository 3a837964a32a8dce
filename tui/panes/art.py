"""The large characters in `data/art.toml`."""

from shaguan.core.files import shipped
from shaguan.tui.canvas import Canvas
from shaguan.tui.rect import Rect

_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def paint_art(canvas: Canvas, area: Rect, name: str, ink: str) -> None:
    """Centred in the area, with two rows of dots to a row of cells."""
    dots = shipped("art.toml")[name].split()
    place = area.centred(len(dots[0]), len(dots) // 2)
    for row in range(place.height):
        pairs = zip(dots[row * 2], dots[row * 2 + 1], strict=True)
        text = "".join(_HALVES[upper == "#", lower == "#"] for upper, lower in pairs)
        canvas.put(place.x, place.y + row, text, ink, place.right)
