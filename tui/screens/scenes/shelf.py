"""A page that is one list of things to play, with a tick for each that is done."""

from collections.abc import Sequence

from shaguan.tui.canvas import Canvas
from shaguan.tui.client import Client
from shaguan.tui.panes.bars import above_foot, paint_foot, paint_header
from shaguan.tui.panes.browser import Browser, Leaf
from shaguan.tui.rect import Rect
from shaguan.tui.screens.page import Page
from shaguan.tui.words import Line, Span

_LARGEST = (110, 34)


def tick(done: bool) -> Span:
    return Span("✓ " if done else "  ", "gain")


class ShelfPage(Page):
    mode = ""

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.turn_to(0)

    def leaves(self) -> Sequence[Leaf]:
        raise NotImplementedError

    def count(self) -> tuple[int, int]:
        """How many are done, and of how many."""
        raise NotImplementedError

    def advice(self) -> Line:
        return self.words.line(f"menu_about.{self.mode}")

    def turn_to(self, place: int) -> None:
        self.browser = Browser(f"mode.{self.mode}.name", self.leaves, place)

    def hints(self) -> list[str]:
        return [*self.browser.hints()[:-1], "back", "language", "help"]

    def act(self, key: str) -> None:
        if key in ("escape", "q"):
            self.client.errands.remove(self)
        else:
            self.browser.press(key)

    def draw_above(self, canvas: Canvas, area: Rect) -> Rect:
        """Returns the room that is left for the list."""
        return area

    def draw(self, canvas: Canvas) -> None:
        words, (done, total) = self.words, self.count()
        count = words.say("tutorial.count", done=done, all=total) * bool(total)
        paint_header(canvas, words, words.name("mode", self.mode), [], count)
        if not self.overlay and total:
            page, foot = above_foot(canvas.area)
            self.browser.paint(canvas, self.draw_above(canvas, page.centred(*_LARGEST)), words)
            if toast := self.toast_line():
                paint_foot(canvas, foot, toast)
            else:
                paint_foot(canvas, foot, self.advice())
