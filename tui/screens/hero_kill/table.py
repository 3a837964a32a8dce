"""A view of a Hero Kill table, read the way that its screens need it."""

from typing import Any, cast

from shaguan.core.engine.phrase import Phrase
from shaguan.core.hero_kill.shapes import SeatShape, TableShape, seat_key
from shaguan.tui.panes.lore import hero_name
from shaguan.tui.words import Line, Span, Words

_AIMED = ("log.used", "log.invoked")
_HP_SIGNS = {"log.hurt": -1, "log.lost_hp": -1, "log.healed": 1}


class TableView:
    def __init__(self, view: dict[str, Any]) -> None:
        self._view = view
        self.shape = cast(TableShape, view)
        self.guesses: dict[int, str] = {}
        self.latest: Phrase | None = None
        self.targets: list[int] = []
        """The seats that the card or skill now resolving is aimed at."""
        self.hp_changes: dict[int, int] = {}
        self._words: Words | None = None

    def seat(self, number: int) -> SeatShape:
        return cast(SeatShape, self._view[seat_key(number)])

    @property
    def mine(self) -> SeatShape:
        return self.seat(self.around[0])

    @property
    def around(self) -> list[int]:
        """The viewer, and then the others in the order of play."""
        ring = self.shape["ring"]
        start = ring.index(self.shape["me"]) if self.shape["me"] in ring else 0
        return ring[start:] + ring[:start]

    def note(self, event: Phrase) -> None:
        args, self.latest = event.args, event
        sign = _HP_SIGNS.get(event.key)
        self.hp_changes = {args["seat"]: sign * args["amount"]} if sign else {}
        if event.key in _AIMED and args["targets"]:
            self.targets = args["targets"]
        elif event.key == "log.redirected":
            self.targets = [args["target"]]
        elif len(self.shape["table"]) <= (len(args["cards"]) if event.key == "log.used" else 0):
            self.targets = []

    def goal(self, words: Words) -> Line:
        goal = self.shape["goal"]
        return words.phrase(Phrase(*goal)) if goal else words.line("ui.watching")

    def guess_next(self, seat: int) -> None:
        roles = ["", *(role for role in self.shape["roles"] if role != "lord")]
        self.guesses[seat] = roles[(roles.index(self.guesses.get(seat, "")) + 1) % len(roles)]

    def words(self, language: str) -> Words:
        """Words that call a seat by its hero."""
        if self._words is None or self._words.language != language:
            self._words = Words(language, self._name_seat)
        return self._words

    def _name_seat(self, number: int) -> Span:
        assert self._words is not None
        seat = self.seat(number)
        hero = seat["hero"] or seat["second"]
        name = hero_name(self._words, hero) if hero else self._words.say("ui.seat", number=number)
        return Span(name, "me" if number == self.shape["me"] else "hero")
