"""Hero Kill's requests."""

import types
from collections.abc import Generator, Sequence
from typing import Any

from shaguan.core.engine.driver import Ask
from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.requests import NONE, Answer, Option, Purpose, Request
from shaguan.core.hero_kill.card import Card, Facedown
from shaguan.core.hero_kill.moments import DELAYED, EQUIPMENT, HAND, PILE
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.terms import PICK

LONG, SHORT = 30.0, 15.0


class Question(Request):
    """By default its items are the asked seat's own cards."""

    form = ""
    thread = 0
    seconds = SHORT
    optional = True
    purpose = Purpose.GAIN

    def __init__(
        self,
        me: Seat,
        prompt: Phrase,
        option: Option,
        purpose: Purpose,
        *,
        optional: bool = False,
        items: Sequence[Any] | None = None,
        telling: bool = False,
        others: Sequence[Option] = (),
    ) -> None:
        self._me = me
        self.seat = me.number
        self.prompt = prompt
        self.purpose = purpose
        self.optional = optional
        self._options: Sequence[Option] = (option, *others)
        self._items = items
        self._telling = telling

    @property
    def items(self) -> Sequence[Any]:
        if self._items is None:
            self._items = self._me.cards
        return self._items

    @property
    def options(self) -> Sequence[Option]:
        return self._options

    @property
    def seats(self) -> Sequence[int]:
        return self._me.table.numbers

    @property
    def telling(self) -> bool:
        return self._telling

    @property
    def facts(self) -> Any:
        return self.prompt.args

    def offers(self, item: Any) -> bool:
        return (self._items is None and item in self._me.hand) or item in self.items

    def describe(self, item: Any) -> dict[str, Any]:
        table = self._me.table
        if isinstance(item, Facedown):
            return {"seat": table.holder[table.backs[item]].number, "area": HAND}
        if not isinstance(item, Card):
            return {"hero": item}
        holder = table.holder.get(item)
        if holder is None:
            return {"card": item.label}
        for area, faces in ((EQUIPMENT, holder.equipment.values()), (DELAYED, holder.delayed)):
            for face in faces:
                if item in face.cards:
                    return {"card": item.label, "as": face.id, "seat": holder.number, "area": area}
        area = HAND if item in holder.hand else PILE
        return {"card": item.label, "seat": holder.number, "area": area}


class AnyOf(Option):
    """Any `count` of the request's items, and then one of the choices if there are some."""

    __slots__ = ("_choices", "_count")

    def __init__(self, count: int = 1, choices: Sequence[str] = ()) -> None:
        self.id = PICK
        self._count = (count, count) if count else NONE
        self._choices = choices

    def item_count(self) -> tuple[int, int]:
        return self._count

    def item_bar(self, chosen: tuple[Any, ...], item: Any) -> Phrase | None:
        return None

    def choices(self, items: tuple[Any, ...]) -> Sequence[str]:
        return self._choices


ANY_ONE = AnyOf()


@types.coroutine
def ask(question: Question) -> Generator[Ask, dict[int, Answer], Answer]:
    return (yield Ask((question,)))[question.seat]
