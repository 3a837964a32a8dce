"""What a page expects of a panel that opens over it."""

from typing import Protocol

from shaguan.tui.canvas import Canvas
from shaguan.tui.rect import Rect
from shaguan.tui.words import Words


class Overlay(Protocol):
    def hints(self) -> list[str]: ...

    def press(self, key: str) -> bool:
        """Whether it stays open."""

    def paint(self, canvas: Canvas, area: Rect, words: Words) -> None: ...


class Typist:
    """A panel with a place to type in."""

    @property
    def typing(self) -> bool:
        """While it is, letters are text and no shortcut."""
        return True

    def paste(self, text: str) -> None:
        raise NotImplementedError
