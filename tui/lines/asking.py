"""An open question as numbered choices. A seat's number is its own, and 0 is the way out."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from shaguan.core.engine.picks import Entry, Pick
from shaguan.net import protocol as p
from shaguan.tui.lines.menu import Choice, Menu
from shaguan.tui.screens.decision import DECLINE, DONE, Decision

if TYPE_CHECKING:
    from shaguan.tui.lines.game import Game

_WAVE = Pick("decline", "the whole trick")
"""Only to be given a number. It is never sent."""


class Asking(Decision):
    def __init__(self, game: Game, question: p.Question) -> None:
        super().__init__(question, self._request)
        self.hint: p.Hint | None = None
        self._game = game
        self._numbers: dict[tuple[Pick, ...], dict[Pick, int]] = {}

    def _request(self, message: p.ToHost) -> None:
        if isinstance(message, p.Hold):
            self._game.client.send(message)
        else:
            self._game.dialogue.request(message, p.NextMenu | p.Closed)

    def choices(self) -> Menu:
        game, words, menu = self._game, self._game.words, self.menu
        if self.question.form == "note":
            return Menu([words.tell(self.prompt)], [Choice(words.text("option.read"), self.end)])
        numbers = self._numbering()
        choices = [self._choice(entry, numbers[entry.pick]) for entry in menu.entries]
        if menu.picks and DONE not in self.entries:
            choices.append(Choice(words.text("lines.back"), self.take_back, 0))
        if self.question.can_wave and not menu.picks:
            choices.append(Choice(words.text("lines.wave"), self.wave, numbers[_WAVE]))
        heading = game.heading(self)
        picked = [game.label(self, pick) for pick in menu.picks if self._is_picked(pick)]
        if picked:
            heading = [
                words.headed(words.text("lines.picked"), words.text("lines.and").join(picked))
            ]
        elif menu.most > 1:
            most = min(menu.most, sum(pick.kind in ("item", "seat") for pick in self.entries))
            heading.append(
                words.say("lines.how_many", least=menu.least, most=most * (most > menu.least))
            )
        if not menu.picks:
            heading = [*self._guidance(), *heading]
        return Menu(heading, choices + game.extras(self), game.footing(self))

    def _guidance(self) -> list[str]:
        """In a lesson."""
        words, args = self._game.words, self.question.prompt.args
        if "guide" not in args:
            return []
        guide = words.headed(words.text("tutorial.guide"), words.tell(args["guide"]))
        return [words.text("tutorial.not_that") * bool(args.get("missed")), guide]

    def _is_picked(self, pick: Pick) -> bool:
        return pick in self.entries and self.entries[pick].picked

    def _numbering(self) -> dict[Pick, int]:
        """What can be taken comes first, and no number changes while several are picked."""
        stage = tuple(pick for pick in self.menu.picks if not self._is_picked(pick))
        numbers = self._numbers.setdefault(stage, {DONE: 0, DECLINE: 0})
        numbers |= {pick: int(pick.value) for pick in self.entries if pick.kind == "seat"}
        free = count(max(numbers.values()) + 1)
        allowed = [*filter(self.is_open, self.entries), *[_WAVE] * self.question.can_wave]
        for pick in (*allowed, *self.entries):
            if pick not in numbers:
                numbers[pick] = next(free)
        if not self.count and DONE in self.entries and DECLINE in self.entries:
            return numbers | {DONE: next(free)}
        return numbers

    def is_open(self, pick: Pick) -> bool:
        return self.allows(pick) or bool(self.via(pick))

    def _choice(self, entry: Entry, number: int) -> Choice:
        game, words, pick = self._game, self._game.words, entry.pick
        label = game.label(self, pick)
        choice = Choice(
            label, partial(self.take, pick), number, about=partial(game.about, self, pick)
        )
        if entry.picked:
            return replace(choice, act=partial(self.take_back, pick), listed=False)
        if entry.via:
            act = partial(self.take, Pick("option", entry.via), pick)
            return replace(choice, label=words.say("lines.via", name=label, via=entry.via), act=act)
        return replace(choice, barred=words.tell(entry.why_not) if entry.why_not else "")
