"""A rectangle of cells."""

from typing import NamedTuple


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
