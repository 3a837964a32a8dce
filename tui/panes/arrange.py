"""Putting cards in order on top of the pile and under it."""

from collections.abc import Sequence
from functools import partial

from shaguan.core.engine.picks import Pick
from shaguan.tui.canvas import Action, Canvas
from shaguan.tui.panes.lists import paint_choice
from shaguan.tui.rect import Rect
from shaguan.tui.words import Span, Words

_REST = -1
"""Stands among the cards for the rest of the pile."""


class Arrangement:
    def __init__(self, labels: Sequence[str]) -> None:
        self._labels = labels
        self._order = [*range(len(labels)), _REST]
        self._held = 0

    @property
    def label(self) -> str:
        return self._labels[self._held]

    def picks(self) -> list[Pick]:
        items = [Pick("item", str(place)) for place in self._order if place != _REST]
        return [*items, Pick("choice", str(self._order.index(_REST)))]

    def take_up(self, picks: Sequence[Pick]) -> None:
        """The order that these picks would make."""
        self._order = [int(pick.value) for pick in picks if pick.kind == "item"]
        self._order.insert(int(picks[-1].value), _REST)

    def press(self, key: str) -> None:
        order = self._order
        at = order.index(self._held)
        if key in ("up", "down"):
            cards = [place for place in order if place != _REST]
            self._held = cards[
                (cards.index(self._held) + (1 if key == "down" else -1)) % len(cards)
            ]
        elif key in ("left", "right"):
            order.insert(max(at + (1 if key == "right" else -1), 0), order.pop(at))
        elif key == " ":
            on_top = at < order.index(_REST)
            order.remove(self._held)
            order.insert(len(order) if on_top else order.index(_REST), self._held)

    def paint(self, canvas: Canvas, area: Rect, words: Words) -> None:
        inside = canvas.panel(
            area.centred(40, len(self._order) + 2), words.text("ui.drawn_first"), "gold"
        )
        for row, place in enumerate(self._order):
            if place == _REST:
                canvas.centre(
                    inside.row(row), [Span(f"░░░ {words.text('ui.rest_of_pile')} ░░░", "trim")]
                )
                continue
            label, held = words.label(self._labels[place]), place == self._held
            click: Action = " " if held else partial(setattr, self, "_held", place)
            paint_choice(canvas, inside.row(row), label, held, click)
