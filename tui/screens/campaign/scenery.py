"""The little pictures in `data/campaign_art.toml`: a landmark for each stage, and the wares."""

from functools import cache

from shaguan.core.files import shipped
from shaguan.tui.canvas import Canvas
from shaguan.tui.rect import Rect

_ART = "campaign_art.toml"
_EMPTY = "."
_SKYLINE_COLUMNS = 26


@cache
def _cells(name: str, scale: int) -> list[list[tuple[str, str]]]:
    """Rows of a character and its ink. A cell has one ink, so its lower dot's comes first."""
    art = shipped(_ART)
    lines = ["".join(dot * scale for dot in line) for line in art["picture"][name].split()]
    dots = [line for line in lines for _ in range(scale)]
    return [
        [
            (
                " ▄▀█"[2 * (upper != _EMPTY) + (lower != _EMPTY)],
                art["ink"].get(lower) or art["ink"].get(upper, ""),
            )
            for upper, lower in zip(above, below, strict=True)
        ]
        for above, below in zip(dots[::2], dots[1::2], strict=True)
    ]


def paint_picture(canvas: Canvas, area: Rect, name: str, scale: int = 1, ink: str = "") -> None:
    """It stands on the bottom of the area, centred, and loses its sides if it must."""
    rows = _cells(name, scale)[-area.height :]
    spare = area.width - len(rows[0])
    for y, row in enumerate(rows, area.bottom - len(rows)):
        for x, (char, own) in enumerate(row, area.x + spare // 2):
            if area.x <= x < area.right and char != " ":
                canvas.put(x, y, char, ink or own)


def landmark(stage: int) -> str:
    landmarks = shipped(_ART)["landmarks"]
    return str(landmarks[(stage - 1) % len(landmarks)])


def paint_skyline(canvas: Canvas, area: Rect) -> None:
    names = shipped(_ART)["skyline"][: area.width // _SKYLINE_COLUMNS]
    across = area.width // len(names)
    for place, name in enumerate(names):
        paint_picture(canvas, Rect(area.x + place * across, area.y, across, area.height), name, 2)
