"""Portraits in half blocks: a head, or the whole figure."""

from collections.abc import Mapping
from functools import lru_cache

from shaguan.core.catalogue import catalogue, follows_catalogue
from shaguan.core.hero_kill.shapes import SeatShape
from shaguan.core.likeness import SLOTS, Likeness, completed, shipped_portrait
from shaguan.tui.canvas import Canvas
from shaguan.tui.figure import HEIGHT, WIDTH, figure, head
from shaguan.tui.rect import Rect

SMALL_HEAD, HEAD, LARGE_HEAD = (10, 5), (14, 7), (16, 8)
"""Columns and rows. Any size between them works too: a smaller head is cropped closer."""
FIGURE = (WIDTH, HEIGHT // 2)


@follows_catalogue
def _of_hero(hero: str) -> Likeness:
    fact = catalogue().get
    of_pack = {slot: part for slot in SLOTS if (part := fact(f"hero.{hero}.portrait.{slot}"))}
    gender, faction = fact(f"hero.{hero}.gender", ""), fact(f"hero.{hero}.faction", "")
    return completed(shipped_portrait(hero) or of_pack, hero, gender, faction)


@lru_cache(256)
def _of_design(hero: str, gender: str, faction: str, *chosen: tuple[str, str]) -> Likeness:
    return completed(dict(chosen), hero, gender, faction)


def likeness_of(hero: str, gender: str, faction: str, chosen: Mapping[str, str]) -> Likeness:
    """All but the id is for a hero that a player made, which the catalogue does not know."""
    if f"hero.{hero}.name" in catalogue():
        return _of_hero(hero)
    return _of_design(hero, gender, faction, *chosen.items())


def seat_likeness(seat: SeatShape) -> Likeness | None:
    """None, which is painted as a veiled figure, while the table knows no hero there."""
    hero = seat["hero"] or seat["second"]
    chosen = seat.get("portrait", {})
    return likeness_of(hero, seat["gender"], seat["faction"], chosen) if hero else None


def paint_head(canvas: Canvas, area: Rect, who: Likeness | None, *, faded: bool = False) -> None:
    """Centred in the area, and filling it up to LARGE_HEAD. Ask `canvas.pictures` first."""
    place = area.centred(*LARGE_HEAD)
    canvas.stamp(place, picture_of(who, place.width, place.height, faded))


def paint_portrait(
    canvas: Canvas, area: Rect, who: Likeness | None, *, faded: bool = False
) -> None:
    """The whole figure if the area holds it, and otherwise the head."""
    place = area.centred(*FIGURE)
    if place[2:] == FIGURE:
        canvas.stamp(place, picture_of(who, *FIGURE, faded))
    else:
        paint_head(canvas, area, who, faded=faded)


@lru_cache(512)
def picture_of(who: Likeness | None, width: int, height: int, faded: bool) -> Canvas:
    """The figure at its own size, and the head at any other. Callers share it."""
    dots = figure(who) if (width, height) == FIGURE else head(who, width, 2 * height)
    picture = Canvas(width, height)
    for y in range(height):
        for x in range(width):
            upper, lower = dots[2 * y][x], dots[2 * y + 1][x]
            if faded:
                upper, lower = _grey(upper), _grey(lower)
            # The lower half block, because fonts that leave a gap leave it above.
            picture.put(x, y, " " if upper == lower else "▄", lower)
            picture.tint(Rect(x, y, 1, 1), upper)
    return picture


def _grey(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return "#" + f"{24 + (3 * red + 6 * green + blue) // 20:02x}" * 3
