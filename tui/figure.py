"""Layering a likeness's parts into a grid of coloured dots."""

from collections.abc import Iterator, Mapping
from typing import Any

from shaguan.core.files import shipped
from shaguan.core.likeness import Likeness, choices

WIDTH, HEIGHT = 24, 32
Dots = list[list[str]]
"""Rows of `#rrggbb`."""
_Drawing = dict[tuple[int, int], str]
_LAYERS = ("back", "robe", "build", "face", "hair", "beard", "headgear", "mark", "weapon")
_SPREADING = ("back", "robe", "weapon")
_TINTED = {
    "s": "skin",
    "h": "hair_colour",
    "r": "robe_colour",
    "t": "trim_colour",
    "c": "headgear_colour",
}
_CROWN, _BROWS, _NECK = 4, 8, 14
"""Rows of the head."""
_SEAM = 9
"""A broad build repeats this column and its mirror image, and a slim one leaves them out."""


def figure(likeness: Likeness | None) -> Dots:
    """None is the veiled figure."""
    return _compose(likeness, whole=True)


def head(likeness: Likeness | None, width: int, height: int) -> Dots:
    """Cut round the face. A part's `tilt` moves the cut to show more of a plume or a beard."""
    tilt = sum(part.get("tilt", 0) for part in _parts(likeness).values()) if likeness else 0
    left, top = (WIDTH - width) // 2, max(_BROWS - height // 2 + tilt, _NECK - height, 0)
    top = min(top, _CROWN + (height < _NECK - _CROWN))
    return [row[left : left + width] for row in _compose(likeness, whole=False)[top : top + height]]


def _parts(likeness: Likeness) -> dict[str, Any]:
    return {slot: choices(slot)[getattr(likeness, slot)] for slot in _LAYERS}


def _compose(likeness: Likeness | None, *, whole: bool) -> Dots:
    """Unless `whole`, what would only poke into a head is left out."""
    if likeness is None:
        veiled = shipped("portraits/veiled.toml")
        return _coloured(dict(_dots(veiled["front"])), veiled["colours"], veiled["backdrop"])
    parts = _parts(likeness)
    for slot in ("back", "weapon"):
        if not (whole or parts[slot].get("in_head")):
            del parts[slot]
    spread, covered = parts["build"].get("spread", 0), parts["headgear"].get("covers", 0)
    drawing: _Drawing = {}
    for side in ("behind", "front"):
        for slot, part in parts.items():
            for (x, y), letter in _dots(part.get(side)):
                if slot != "hair" or y >= covered:
                    for column in _spread(x, spread * (slot in _SPREADING)):
                        drawing[column, y] = letter
    tones = {key: choices(slot)[getattr(likeness, slot)]["tones"] for key, slot in _TINTED.items()}
    return _coloured(drawing, tones, choices("backdrop")[likeness.backdrop]["tones"])


def _dots(side: Mapping[str, Any] | None) -> Iterator[tuple[tuple[int, int], str]]:
    if side:
        left, top = side["at"]
        for y, row in enumerate(side["dots"].split(), top):
            yield from (((x, y), letter) for x, letter in enumerate(row, left) if letter != ".")


def _spread(x: int, by: int) -> list[int]:
    if x >= WIDTH // 2:
        return [WIDTH - 1 - column for column in _spread(WIDTH - 1 - x, by)]
    if x == _SEAM:
        return list(range(x - by, x + 1))
    return [x - by * (x < _SEAM)]


def _coloured(drawing: _Drawing, own: Mapping[str, list[str]], backdrop: list[str]) -> Dots:
    """The backdrop's second tone outlines the figure."""
    tones = {**shipped("portraits/colours.toml")["fixed"], **own}

    def colour(x: int, y: int) -> str:
        if letter := drawing.get((x, y)):
            return str(tones[letter.lower()][-letter.isupper()])
        beside = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        return backdrop[any(place in drawing for place in beside)]

    return [[colour(x, y) for x in range(WIDTH)] for y in range(HEIGHT)]
