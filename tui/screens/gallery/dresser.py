"""Choosing the parts of a portrait, with the result beside them."""

import random
from collections.abc import Callable
from functools import partial

from shaguan.core.likeness import Likeness, choices, completed
from shaguan.tui.canvas import Canvas
from shaguan.tui.panes.bars import paint_rows
from shaguan.tui.panes.browser import paragraphs
from shaguan.tui.panes.lore import HeroFacts, portrait_of
from shaguan.tui.panes.portrait import (
    FIGURE,
    LARGE_HEAD,
    SMALL_HEAD,
    paint_head,
    paint_portrait,
    picture_of,
)
from shaguan.tui.rect import Rect
from shaguan.tui.screens.gallery.finder import Action
from shaguan.tui.screens.gallery.form import Field, Form, dial
from shaguan.tui.screens.gallery.stack import Stack
from shaguan.tui.words import Line, Span, Words

ORDER = (
    *("build", "skin", "face", "mark", "hair", "hair_colour", "beard"),
    *("headgear", "headgear_colour", "robe", "robe_colour", "trim_colour"),
    *("weapon", "back", "backdrop"),
)
_SHOULDERS = 6


class Dresser(Form):
    title = "dresser.title"
    stacked_rows = 6

    def __init__(
        self,
        stack: Stack,
        words: Callable[[], Words],
        hero: HeroFacts,
        on_change: Callable[[dict[str, str]], None],
    ) -> None:
        super().__init__()
        self._stack, self._words, self._hero, self._on_change = stack, words, hero, on_change
        self._likeness = portrait_of(hero)

    def fields(self) -> list[Field]:
        def button(name: str, take: Callable[[], None]) -> Field:
            label = [Span(self._words().text(f"dresser.{name}"), "title")]
            return Field("", label, {"enter": Action("confirm", take)})

        done = partial(self._stack.close, self)
        return [*map(self._field, ORDER), button("shuffle", self._shuffle), button("done", done)]

    def _field(self, slot: str) -> Field:
        words, now = self._words(), getattr(self._likeness, slot)
        name = Span(choices(slot)[now]["name"][words.language], "card")
        turn = dial(list(choices(slot)), now, partial(self._choose, slot))
        return Field(words.text(f"portrait_slot.{slot}"), [name], turn)

    def _choose(self, slot: str, part: str) -> None:
        self._wear(self._likeness._replace(**{slot: part}))

    def _shuffle(self) -> None:
        self._wear(completed({}, str(random.random()), self._hero.gender, self._hero.faction))

    def _wear(self, likeness: Likeness) -> None:
        self._likeness = likeness
        self._on_change(likeness._asdict())

    def advice(self) -> Line:
        if self.focus >= len(ORDER):
            return self._words().line("dresser.about")
        parts = list(choices(slot := ORDER[self.focus]))
        part = getattr(self._likeness, slot)
        return [Span(f'{parts.index(part) + 1}/{len(parts)}  {slot} = "{part}"')]

    def paint_page(self, canvas: Canvas, page: Rect, words: Words, advice: list[Line]) -> None:
        if not canvas.pictures:
            paint_rows(canvas, page, paragraphs([words.line("dresser.unseen")], page.width), "soft")
        elif page.height < FIGURE[1] and ORDER.index("robe") <= self.focus < len(ORDER) - 1:
            # Too low for all of the figure, so it shows the part that is being dressed.
            body, picture = page.centred(*FIGURE), picture_of(self._likeness, *FIGURE, False)
            canvas.stamp(body, picture, min(_SHOULDERS, FIGURE[1] - body.height))
        elif page.height < FIGURE[1] or page.width < FIGURE[0] + LARGE_HEAD[0] + 2:
            paint_portrait(canvas, page, self._likeness)
        else:
            both = page.centred(FIGURE[0] + LARGE_HEAD[0] + 2, FIGURE[1])
            whole, heads = both.split(FIGURE[0], 2)
            paint_portrait(canvas, whole, self._likeness)
            paint_head(canvas, heads.top(LARGE_HEAD[1]), self._likeness)
            paint_head(canvas, heads.below(LARGE_HEAD[1]).centred(*SMALL_HEAD), self._likeness)
