"""A grid of cells that pages paint on. Text is only ever text here: there is no markup.

Rows are packed arrays, because a host paints a whole screen for every viewer at every event, and
copying and comparing them must cost next to nothing.
"""

from __future__ import annotations

import re
import sys
from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache

from shaguan.tui.cells import cells, line_width
from shaguan.tui.keymap import Keymap
from shaguan.tui.palette import GROUNDS, INKS
from shaguan.tui.rect import Rect
from shaguan.tui.words import Span

ROUND, HEAVY, DOUBLE, DASHED = "╭╮╰╯─│", "┏┓┗┛━┃", "╔╗╚╝═║", "╭╮╰╯┄┆"
TABLE = GROUNDS[0]

_BLANK, _SECOND_HALF = ord(" "), 0
_ENCODING = f"utf-32-{sys.byteorder[0]}e"
_CODE_ENCODING = f"utf-16-{sys.byteorder[0]}e"
_FIRST_RGB = 256
"""Codes below it are names; the rest have five bits each of red, green and blue."""
_RUN = re.compile(r"(.)\1*", re.DOTALL)
_STRETCH = re.compile(rb"[^\0]+(?:\0{1,8}[^\0]+)*")
"""A short gap is cheaper to send than to jump; a longer one may be a portrait."""

Action = Callable[[], object] | str
"""What a click does: a call, or a key to press by its name."""
Spot = tuple[Rect, Action]


class _Codes(dict[str, "array[int]"]):
    """Colours as the one cell that holds them. An unknown name is the first."""

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__({name: array("H", [code]) for code, name in enumerate(names)})
        self._names = dict(enumerate(names))

    def __missing__(self, colour: str) -> array[int]:
        if not re.fullmatch("#[0-9a-fA-F]{6}", colour):
            return array("H", [0])
        red, green, blue = (part >> 3 for part in bytes.fromhex(colour[1:]))
        self[colour] = cell = array("H", [_FIRST_RGB + (red << 10 | green << 5 | blue)])
        self._names[cell[0]] = f"#{bytes(part * 255 // 31 for part in (red, green, blue)).hex()}"
        return cell

    def name(self, code: int) -> str:
        return self._names[code]


_INK_CODES, _GROUND_CODES = _Codes(INKS), _Codes(GROUNDS)


@lru_cache(4096)
def _packed(text: str) -> array[int]:
    return array("I", [ord(cell) if cell else _SECOND_HALF for cell in cells(text)])


class Canvas:
    def __init__(self, width: int, height: int, last: Canvas | None = None) -> None:
        self.area = Rect(0, 0, width, height)
        blank = _packed(" " * width)
        self.chars = [blank[:] for _ in range(height)]
        unpainted = array("H", bytes(2 * width))
        self.inks = [unpainted[:] for _ in range(height)]
        self.grounds = [unpainted[:] for _ in range(height)]
        self.spots: list[Spot] = []
        self.keymap = Keymap()
        self.pictures = False
        """Whether the terminal has the colours and half blocks for portraits."""
        self.caret: tuple[int, int] | None = None
        self.parts: dict[Rect, tuple[object, list[tuple[array[int], ...]], list[Spot]]] = {}
        self._last_parts = last.parts if last and last.area == self.area else {}

    def part(self, area: Rect, key: object, paint: Callable[[], None]) -> None:
        """Paints an area, or copies it from the last frame if `key` is still the same.

        The key must hold all that the painting depends on, and nothing that changes in place.
        """
        left, top, width, height = area
        across, rows = slice(left, left + width), range(top, top + height)
        chars, inks, grounds = self.chars, self.inks, self.grounds
        last = self._last_parts.get(area)
        if last is not None and last[0] == key:
            self.parts[area] = last
            for y, kept in enumerate(last[1], top):
                chars[y][across], inks[y][across], grounds[y][across] = kept
            self.spots += last[2]
        else:
            before = len(self.spots)
            paint()
            cut: list[tuple[array[int], ...]] = [
                (chars[y][across], inks[y][across], grounds[y][across]) for y in rows
            ]
            self.parts[area] = (key, cut, self.spots[before:])

    def keep_parts(self) -> None:
        """Those within a part that was copied whole are wanted again by the next frame."""
        self.parts = self._last_parts | self.parts

    def spot(self, area: Rect, action: Action) -> None:
        """Makes an area answer the mouse. A later spot lies over an earlier one."""
        self.spots.append((area, action))

    def action_at(self, x: int, y: int) -> Action | None:
        for area, action in reversed(self.spots):
            if area.x <= x < area.right and area.y <= y < area.bottom:
                return action
        return None

    def put(self, x: int, y: int, text: str, ink: str = "", right: int = 9999) -> int:
        """Writes as far as column `right`, and returns the column after the text."""
        _, _, width, height = self.area
        found = _packed(self.keymap.shown(text) if ink == "key" else text)
        end = x + len(found)
        if end > right or end > width:
            end = min(right, width)
            cut_in_half = x < end and not found[end - x]
            found = found[: end - x]
            if cut_in_half:
                found[-1] = _BLANK
        if not (0 <= y < height and 0 <= x < end):
            return x
        row = self.chars[y]
        # Half of a wide character must never be left standing.
        if not row[x]:
            row[x - 1] = _BLANK
        if end < width and not row[end]:
            row[end] = _BLANK
        row[x:end] = found
        self.inks[y][x:end] = _INK_CODES[ink] * (end - x)
        return end

    def write(self, area: Rect, line: Sequence[Span], ink: str = "", *, force: bool = False) -> int:
        """A line from the left of `area`. `ink` is for spans without one, or all if forced."""
        x, y, right = area.x, area.y, area.x + area.width
        for span in line:
            x = self.put(x, y, span.text, ink if force else span.ink or ink, right)
        return x

    def centre(self, area: Rect, line: Sequence[Span], ink: str = "") -> None:
        self.write(area.centred(line_width(line), area.height), line, ink)

    def flush_right(self, area: Rect, line: Sequence[Span], ink: str = "") -> int:
        """Returns the column where the line starts."""
        start = max(area.x, area.right - line_width(line))
        self.write(Rect(start, area.y, area.right - start, 1), line, ink)
        return start

    def tint(self, area: Rect, ground: str) -> None:
        x, right = max(area.x, 0), min(area.right, self.area.width)
        codes = _GROUND_CODES[ground] * (right - x)
        for row in self.grounds[max(area.y, 0) : area.bottom] if codes else ():
            row[x:right] = codes

    def stamp(self, area: Rect, picture: Canvas, first_row: int = 0) -> None:
        """Copies a canvas of narrow characters, from its left edge."""
        for row, y in enumerate(range(area.y, area.bottom), first_row):
            if count := self.put(area.x, y, " " * area.width) - area.x:
                across = slice(area.x, area.x + count)
                self.chars[y][across] = picture.chars[row][:count]
                self.inks[y][across] = picture.inks[row][:count]
                self.grounds[y][across] = picture.grounds[row][:count]

    def clear(self, area: Rect, ground: str = TABLE) -> None:
        for y in range(area.y, area.bottom):
            self.put(area.x, y, " " * area.width)
        self.tint(area, ground)

    def frame(self, area: Rect, ink: str, lines: str = ROUND) -> None:
        x, top, width, height = area
        top_left, top_right, bottom_left, bottom_right, across, down = tuple(lines)
        self.put(x, top, top_left + across * (width - 2) + top_right, ink)
        self.put(x, top + height - 1, bottom_left + across * (width - 2) + bottom_right, ink)
        for y in range(top + 1, top + height - 1):
            self.put(x, y, down, ink)
            self.put(x + width - 1, y, down, ink)

    def panel(self, area: Rect, title: str, ink: str = "trim") -> Rect:
        """A cleared, framed and titled box. Returns its inside."""
        self.clear(area, "panel")
        self.frame(area, ink)
        self.put(area.x + 2, area.y, f" {title} " if title else "", "title", area.right - 2)
        return area.inset(2, 1)

    def cut(self, y: int, x: int, end: int) -> tuple[bytes, bytes, bytes]:
        """Part of a row, packed."""
        chars, inks, grounds = self.chars[y], self.inks[y], self.grounds[y]
        return chars[x:end].tobytes(), inks[x:end].tobytes(), grounds[x:end].tobytes()

    def runs(self, y: int, x: int, end: int) -> list[tuple[str, str, str]]:
        return runs_of(*self.cut(y, x, end))

    def changes_from(self, old: Canvas) -> list[tuple[int, int, int]]:
        """For each stretch of a row that differs: its y, and the columns from and to."""
        _, _, width, height = self.area
        if old.area != self.area:
            return [(y, 0, width) for y in range(height)]
        changes = []
        for y, row in enumerate(self.chars):
            pairs = (
                (row, old.chars[y]),
                (self.inks[y], old.inks[y]),
                (self.grounds[y], old.grounds[y]),
            )
            bits = 0
            for now, was in pairs:
                if now != was:
                    bits |= _differing(now, was)
            for stretch in _STRETCH.finditer(bits.to_bytes(width, "little")) if bits else ():
                x, end = stretch.span()
                # Never half of a wide character.
                changes.append((y, x - (not row[x]), end + (end < width and not row[end])))
        return changes


def runs_of(chars: bytes, inks: bytes, grounds: bytes) -> list[tuple[str, str, str]]:
    """A cut as text, ink and ground. Blanks take any ink, which makes fewer runs."""
    row, codes, name = chars.decode(_ENCODING), inks.decode(_CODE_ENCODING), _INK_CODES.name
    found = []
    for same_ground in _RUN.finditer(grounds.decode(_CODE_ENCODING)):
        start, stop = same_ground.span()
        ground, ink = _GROUND_CODES.name(ord(same_ground[1])), codes[start]
        for same_ink in _RUN.finditer(codes, start, stop):
            at, until = same_ink.span()
            if codes[at] != ink and not row[at:until].isspace():
                found.append((row[start:at].replace("\0", ""), name(ord(ink)), ground))
                start, ink = at, codes[at]
        found.append((row[start:stop].replace("\0", ""), name(ord(ink)), ground))
    return found


def _differing(now: array[int], was: array[int]) -> int:
    """A byte for each item, the first lowest, which is 0 where they are the same."""
    size = now.itemsize
    bits = int.from_bytes(now, "little") ^ int.from_bytes(was, "little")
    for shift in (8, 16)[: size // 2]:
        bits |= bits >> shift
    return int.from_bytes(bits.to_bytes(len(now) * size, "little")[::size], "little")
