"""A grid of cells that pages paint on. Text is only ever text here: there is no markup."""

from collections.abc import Sequence
from typing import NamedTuple

from shaguan.tui.cells import cells, line_width
from shaguan.tui.words import Span

ROUND, HEAVY, DOUBLE, DASHED = "╭╮╰╯─│", "┏┓┗┛━┃", "╔╗╚╝═║", "╭╮╰╯┄┆"
TABLE = "table"


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def inset(self, across: int, down: int = 0) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def below(self, rows: int) -> "Rect":
        return Rect(self.x, self.y + rows, self.width, self.height - rows)

    def top(self, rows: int) -> "Rect":
        return Rect(self.x, self.y, self.width, rows)

    def row(self, number: int) -> "Rect":
        """Counts from the bottom if negative."""
        return Rect(self.x, (self.bottom if number < 0 else self.y) + number, self.width, 1)

    def split(self, columns: int, gap: int = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x + columns + gap, self.y, self.width - columns - gap, self.height)
        return Rect(self.x, self.y, columns, self.height), rest

    def centred(self, width: int, height: int) -> "Rect":
        width, height = min(width, self.width), min(height, self.height)
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Rect(x, y, width, height)


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.area = Rect(0, 0, width, height)
        self.chars = [[" "] * width for _ in range(height)]
        self.inks = [[""] * width for _ in range(height)]
        self.grounds = [[TABLE] * width for _ in range(height)]
        self.caret: tuple[int, int] | None = None

    def put(self, x: int, y: int, text: str, ink: str = "", right: int = 9999) -> int:
        """Writes as far as column `right`, and returns the column after the text."""
        _, _, width, height = self.area
        found = cells(text)
        end = min(x + len(found), right, width)
        if not (0 <= y < height and 0 <= x < end):
            return x
        row = self.chars[y]
        # Half of a wide character must never be left standing.
        if not row[x]:
            row[x - 1] = " "
        if end < width and not row[end]:
            row[end] = " "
        row[x:end] = found[: end - x]
        if end - x < len(found) and not found[end - x]:
            row[end - 1] = " "
        self.inks[y][x:end] = [ink] * (end - x)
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
        for row in self.grounds[max(area.y, 0) : area.bottom] if x < right else ():
            row[x:right] = [ground] * (right - x)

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

    def text(self) -> list[str]:
        return ["".join(row) for row in self.chars]
