"""The faces of a scene's seats in a row, where the terminal has the room and the colours."""

from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import clip
from shaguan.tui.panes.art import paint_art
from shaguan.tui.panes.portrait import HEAD, SMALL_HEAD, likeness_of, paint_head
from shaguan.tui.rect import Rect
from shaguan.tui.screens.scenes.outline import CHOOSE, MINI, Scene, hero_span, mode_of
from shaguan.tui.words import Span, Words

_LIST_ROWS = 15


def paint_line_up(canvas: Canvas, area: Rect, words: Words, scene: Scene) -> Rect:
    """Returns the room that is left."""
    wide, tall = HEAD if area.height > _LIST_ROWS + HEAD[1] + 2 else SMALL_HEAD
    if not canvas.pictures or area.height <= _LIST_ROWS + tall:
        return area
    seats = scene.get("seat", []) if mode_of(scene) != "mafia" else []
    wide = max(min(wide, area.width // max(len(seats), 1) - 1), SMALL_HEAD[0])
    seats = seats[: (area.width + 1) // (wide + 1)]
    row = area.top(tall + 1).centred(len(seats) * (wide + 1) - 1, tall + 1)
    if not seats and tall >= HEAD[1]:
        paint_art(canvas, area.top(tall + 1), "house", "seal")
    for place, seat in enumerate(seats):
        spot, hero = Rect(row.x + place * (wide + 1), row.y, wide, tall), seat.get("hero", "")
        who = likeness_of(hero, "", "", {}) if hero not in ("", CHOOSE) else None
        paint_head(canvas, spot, who, faded=not seat.get("alive", True))
        name, ink = hero_span(words, hero)
        ink = seat.get("role", ink) if mode_of(scene) == MINI else ink
        canvas.centre(spot.row(tall), [Span(clip(name, wide), ink)])
    return area.below(tall + 1)
