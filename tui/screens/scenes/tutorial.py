"""The list of lessons."""

from functools import partial
from typing import Any

from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.client import Client
from shaguan.tui.panes.art import paint_art
from shaguan.tui.panes.browser import Leaf
from shaguan.tui.panes.lore import BLANK
from shaguan.tui.rect import Rect
from shaguan.tui.screens.scenes.shelf import ShelfPage, tick
from shaguan.tui.words import Span

TUTORIAL = "tutorial"
_SIGN_ROWS, _LIST_ROWS = 8, 12


class TutorialPage(ShelfPage):
    mode = TUTORIAL

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._offered = ""
        client.send(p.AskScenes())

    @property
    def _career(self) -> dict[str, Any]:
        return self.client.careers.get(TUTORIAL, {"lessons": [], "done": [], "next": ""})

    def count(self) -> tuple[int, int]:
        return len(self._career["done"]), len(self._career["lessons"])

    def leaves(self) -> list[Leaf]:
        words, career = self.words, self._career

        def leaf(number: int, lesson: str) -> Leaf:
            name = words.text(f"lesson.{lesson}.name")
            body = [[Span(name, "title")], BLANK, words.line(f"lesson.{lesson}.brief")]
            start = partial(self.client.send, p.PlayAlone(TUTORIAL, {"lesson": lesson}))
            label = [tick(lesson in career["done"]), Span(f"{number} ", "faint"), Span(name)]
            return Leaf(label, lambda: body, {"enter": ("start", start)})

        return [leaf(*one) for one in enumerate(career["lessons"], 1)]

    def draw(self, canvas: Canvas) -> None:
        career = self._career
        if career["next"] != self._offered:
            self._offered = career["next"]
            self.turn_to(career["lessons"].index(self._offered))
        super().draw(canvas)

    def draw_above(self, canvas: Canvas, area: Rect) -> Rect:
        if area.height < _SIGN_ROWS + _LIST_ROWS or area.width < 64:
            return area
        area = area.centred(84, _SIGN_ROWS + _LIST_ROWS + 1)
        paint_art(canvas, area.top(_SIGN_ROWS), "house", "seal")
        return area.below(_SIGN_ROWS)
