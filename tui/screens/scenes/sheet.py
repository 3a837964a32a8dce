"""What the editor's forms share: fields that change a table of the scene, beside its outline."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from shaguan.tui.canvas import Canvas
from shaguan.tui.client import Client
from shaguan.tui.panes.lore import BLANK, card_lines
from shaguan.tui.rect import Rect
from shaguan.tui.screens.gallery.finder import Action, choose_one
from shaguan.tui.screens.gallery.form import Field, Form, dial
from shaguan.tui.screens.gallery.index import Item, index
from shaguan.tui.screens.gallery.stack import Stack
from shaguan.tui.screens.scenes.outline import Scene, card_line, cards_line, outline
from shaguan.tui.words import Line, Span, Words

_SUITS, _RANKS = tuple("SHCD"), ("A", *map(str, range(2, 11)), "J", "Q", "K")
_SLOTS = ("weapon", "armour", "defence_horse", "attack_horse")
_TYPES = {"equipment": _SLOTS, "delayed": ("delayed_trick",)}


def put(table: Scene, key: str, value: Any) -> None:
    """A file leaves out what is empty."""
    if value:
        table[key] = value
    else:
        table.pop(key, None)


class Sheet(Form):
    def __init__(self, stack: Stack, client: Client, scene: Scene) -> None:
        super().__init__()
        self.stack, self.client, self.scene = stack, client, scene

    def page(self, words: Words) -> list[Line]:
        title = self.scene.get("title") or words.text("scenes.untitled")
        return outline(words, self.scene, title, whole=True)

    def paint_page(self, canvas: Canvas, page: Rect, words: Words, advice: list[Line]) -> None:
        told = [[Span(text, ink or "soft") for text, ink in line] for line in advice]
        body = [*told, *[BLANK] * bool(told), *self.page(words)]
        self._pages.paint(canvas, page, body, words, "gallery.more")

    def label(self, key: str) -> str:
        return self.client.words.text(f"scene_field.{key}")

    def dial_field(
        self, table: Scene, key: str, values: Sequence[Any], spell: Callable[[Any], Line]
    ) -> Field:
        """The first of the values is what a file means by leaving the key out."""
        now = table.get(key, values[0])
        return Field(self.label(key), spell(now), dial(values, now, partial(put, table, key)))

    def switch_field(self, table: Scene, key: str) -> Field:
        def spell(on: bool) -> Line:
            return [Span(self.client.words.name("value", "on" if on else "off"), "card")]

        return self.dial_field(table, key, (False, True), spell)

    def cards_field(self, table: Scene, key: str) -> Field:
        cards = CardList(self.stack, self.client, self.scene, table, key)
        shown = cards_line(self.client.words, table.get(key, [])) or [Span("-", "faint")]
        return Field(self.label(key), shown, {"enter": Action("change_it", cards.open)})

    def button(self, key: str, take: Callable[[], None], ink: str = "title") -> Field:
        return Field("", [Span(self.label(key), ink)], {"enter": Action("confirm", take)})


class CardList(Sheet):
    def __init__(self, stack: Stack, client: Client, scene: Scene, table: Scene, key: str) -> None:
        super().__init__(stack, client, scene)
        self.title = f"scene_field.{key}"
        self._table, self._key = table, key

    @property
    def _cards(self) -> list[str]:
        return list(self._table.get(self._key, ()))

    def open(self) -> None:
        self.stack.open(self)
        if not self._cards:
            self._choose()

    def fields(self) -> list[Field]:
        rows = [self._card_field(*one) for one in enumerate(self._cards)]
        return [*rows, self.button("add_card", self._choose, "gain")]

    def _card_field(self, place: int, card: str) -> Field:
        kind, _, corner = _with_corner(self.client.words, card).partition(" ")
        suit, rank = corner[0], corner[1:]
        next_suit = _SUITS[(_SUITS.index(suit) + 1) % len(_SUITS)]
        ranks = dial(_RANKS, rank, lambda new: self._replace(place, f"{kind} {suit}{new}"))
        actions = {
            **{key: action._replace(hint="card_rank") for key, action in ranks.items()},
            "enter": Action(
                "card_suit", partial(self._replace, place, f"{kind} {next_suit}{rank}")
            ),
            "delete": Action("remove", partial(self._replace, place)),
        }
        return Field(str(place + 1), card_line(self.client.words, f"{kind} {corner}"), actions)

    def _replace(self, place: int, *new: str) -> None:
        cards = self._cards
        cards[place : place + 1] = new
        put(self._table, self._key, cards)

    def _choose(self) -> None:
        fact, types = self.client.words.fact, _TYPES.get(self._key)
        fitting = tuple(
            one for one in index().cards if not types or fact(f"card.{one.id}.type") in types
        )
        choose_one(self.stack, "scene_field.add_card", {"cards": lambda: fitting}, self._add)

    def _add(self, item: Item) -> None:
        """It takes the place of any card that may not lie beside it."""
        words = self.client.words

        def slot(card: str) -> object:
            kind = card.partition(" ")[0]
            return words.fact(f"card.{kind}.type") if self._key == "equipment" else kind

        kept = [one for one in self._cards if self._key not in _TYPES or slot(one) != slot(item.id)]
        put(self._table, self._key, [*kept, _with_corner(words, item.id)])
        self.focus = len(kept) + 1

    def page(self, words: Words) -> list[Line]:
        card = self._cards[self.focus : self.focus + 1]
        return card_lines(words, card[0].partition(" ")[0]) if card else super().page(words)

    def advice(self) -> Line:
        return self.client.words.line(f"scene_about.{self._key}")


def _with_corner(words: Words, card: str) -> str:
    if " " in card:
        return card
    copies = [corner for deck in index().copies.get(card, {}).values() for corner in deck]
    return f"{card} {copies[0] if copies else words.fact(f'card.{card}.corner', 'SA')}"
