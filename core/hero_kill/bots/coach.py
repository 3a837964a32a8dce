"""The coach: what a normal bot would do in this seat, and that move in words."""

from collections.abc import Sequence
from typing import Any

from shaguan.core.engine.hints import Hint
from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.requests import Answer, Request
from shaguan.core.hero_kill.bots.grounds import Grounds, face_of, is_named
from shaguan.core.hero_kill.bots.mind import Mind
from shaguan.core.hero_kill.bots.normal import NormalBot
from shaguan.core.hero_kill.card import Card, labels
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.terms import PICK
from shaguan.core.hero_kill.view import View

_MOST_LISTED = 3


class HeroKillCoach:
    def __init__(self, table: Table, seat: int) -> None:
        view = View(table, seat)
        beliefs = table.mode.beliefs(table, {seat: view})[seat]
        self._bot = NormalBot(view, beliefs, seat)
        self._mind = Mind(view, beliefs, seat)

    def advise(self, request: Request) -> Hint:
        answer = self._bot.decide(request)
        self._mind.consider(request)
        return Hint(answer, self._move(request, answer), Grounds(self._mind, answer).why())

    def _move(self, request: Request, answer: Answer) -> Phrase:
        if not answer.option:
            return phrase("coach.end" if request.form == "play" else "coach.decline")
        if request.form == "arrange":
            on_top = int(answer.choice)
            return phrase("coach.arrange", on_top=on_top, under=len(answer.items) - on_top)
        targets = _listed("coach.seats", answer.seats)
        if face := face_of(request, answer):
            key = "coach.use" if request.form == "play" else "coach.answer"
            return phrase(key, card=face.id, cards=labels(face.cards), via=face.via, on=targets)
        way = self._name(answer.option, "option") if answer.option != PICK else None
        what, choice = _items(answer.items), self._name(answer.choice, "choice")
        if is_named(self._mind, answer.option):
            return phrase("coach.invoke", way=way, what=what, choice=choice, on=targets)
        parts = [part for part in (way, what, choice, targets) if part]
        if not parts:
            return phrase("coach.accept")
        first, second, third, fourth = [*parts, None, None, None][:4]
        return phrase("coach.pick", first=first, second=second, third=third, fourth=fourth)

    def _name(self, name: str, kind: str) -> Phrase | None:
        if name in self._mind.view.library.heroes:
            return _items([name])
        key = "coach.skill" if is_named(self._mind, name) else f"coach.{kind}"
        return phrase(key, name=name) if name else None


def _items(items: Sequence[Any]) -> Phrase | None:
    if items and isinstance(items[0], str):
        return phrase("coach.heroes", first=items[0], more=len(items) - 1)
    if seen := [item.label for item in items if isinstance(item, Card)]:
        return _listed("coach.cards", seen, len(items))
    return phrase("coach.unseen", number=len(items)) if items else None


def _listed(key: str, values: Sequence[object], total: int = 0) -> Phrase | None:
    """The cursor leads to any that there is no room to name."""
    total = total or len(values)
    shown = list(values[: _MOST_LISTED - (total > _MOST_LISTED)])
    return phrase(key, shown=shown, more=total - len(shown)) if shown else None
