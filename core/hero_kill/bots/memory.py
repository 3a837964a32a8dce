"""What one seat remembers: cards seen going into hands, cards found wanting, and what is gone."""

from math import comb
from typing import Any

from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.bots.common_knowledge import CommonKnowledge
from shaguan.core.hero_kill.card import DODGE, MEDICINE, NULLIFY, SLASH
from shaguan.core.hero_kill.player import Player
from shaguan.core.hero_kill.view import View

_HOARDING = {DODGE: 2.3, MEDICINE: 1.8, NULLIFY: 1.6, SLASH: 0.8}
"""How much commoner a family is in hands than among all the unseen cards."""
_BY_A_SKILL = 0.3
"""The share of its other cards that serve a seat which has been seen to convert."""


class Memory:
    """Adds what only this seat saw to what all did. It reads only when it is asked something."""

    def __init__(self, view: View, common: CommonKnowledge | None = None) -> None:
        self._view = view
        self._common = common
        self._dealings_read = 0
        self._seen_in: dict[int, dict[str, int]] = {}
        """By hand: the labels of the cards seen to go into it, and when."""
        self._witnessed: list[tuple[int, int, int]] = []
        """Cards that it saw and the table did not: when, who gained them, and how many."""

    @property
    def common(self) -> CommonKnowledge:
        if self._common is None:
            self._common = CommonKnowledge(self._view.as_spectator())
        return self._common.catch_up()

    def known_hand(self, player: Player) -> list[str]:
        """The labels of the cards that this seat has seen to be in that hand."""
        return self._known_hand(self.common, player)

    def holds(self, player: Player, family: str, count: int = 1) -> float:
        """The chance that it has at least so many cards of a family, or that serve as such."""
        unknown = player.hand_size
        if unknown < count:
            return 0.0
        common = self.common
        for label in self._known_hand(common, player):
            unknown -= 1
            count -= self._view.library.kinds[label.partition(" ")[0]].family == family
        if count <= 0:
            return 1.0
        key = (player.number, family)
        if key in common.lacked:
            unknown = min(unknown, self._gained_unseen(common, key))
        if unknown < count:
            return 0.0
        share = min(self._share(common, family) * _HOARDING.get(family, 1), 0.9)
        if key in common.converts:
            share += (1 - share) * _BY_A_SKILL
        fewer = (1 - share) ** unknown
        for some in range(1, count) if count > 1 else ():
            fewer += comb(unknown, some) * share**some * (1 - share) ** (unknown - some)
        return 1 - fewer

    def _gained_unseen(self, common: CommonKnowledge, lack: tuple[int, str]) -> int:
        """Since the seat last had none of the family."""
        seat, (since, before) = lack[0], common.lacked[lack]
        unseen = common.gained[seat] - before
        for time, gainer, number in self._witnessed:
            if gainer == seat and time > since:
                unseen -= number
        return unseen

    def _share(self, common: CommonKnowledge, family: str) -> float:
        """Of the cards that are neither its own nor in the discard pile, which all can count."""
        left, unseen = common.outside_the_discards(family)
        for card in self._view.hand:
            unseen -= 1
            if card.family == family:
                left -= 1
        return left / (unseen if unseen > 0 else 1) if left > 0 else 0.0

    def _known_hand(self, common: CommonKnowledge, player: Player) -> list[str]:
        if player.number == self._view.viewer:
            return [card.label for card in self._view.hand]
        if self._dealings_read < len(common.dealings):
            self._read_dealings(common)
        seen = self._seen_in.get(player.number)
        if not seen:
            return []
        for label, time in list(seen.items()):
            if common.last_seen.get(label, time) > time:
                del seen[label]
        return list(seen) if len(seen) <= player.hand_size else []

    def _read_dealings(self, common: CommonKnowledge) -> None:
        unread, self._dealings_read = common.dealings[self._dealings_read :], len(common.dealings)
        for time, event in unread:
            if type(event) is told.Took:
                self._changed_hands(time, event, event.target, event.seat)
            elif type(event) is told.Gave:
                self._changed_hands(time, event, event.seat, event.target)
            elif type(event) is not told.Stashed:
                self._note(time, event.cards, event.seat)
            elif not event.cards:  # Nothing says whose hand they came from.
                self._seen_in.clear()

    def _changed_hands(
        self, time: int, event: told.Took | told.Gave, loser: int, gainer: int
    ) -> None:
        viewer, cards = self._view.viewer, event.cards
        if len(cards) < event.number and viewer in (loser, gainer):
            own: Any = self._view.recall(time)
            self._witnessed.append((time, gainer, len(own.cards) - len(cards)))
            cards = own.cards
            for seen in self._seen_in.values():
                for label in cards:
                    seen.pop(label, None)
        if len(cards) < event.number:
            self._seen_in.pop(loser, None)
        if cards and gainer != viewer:
            self._note(time, cards, gainer)

    def _note(self, time: int, labels: told.Labels, seat: int) -> None:
        if seat not in self._seen_in:
            self._seen_in[seat] = {}
        seen = self._seen_in[seat]
        for label in labels:
            if label in seen:
                del seen[label]
            seen[label] = time
