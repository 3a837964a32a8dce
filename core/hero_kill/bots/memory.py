"""What one seat remembers: cards seen going into hands, cards found wanting, and what is gone."""

from collections import Counter
from collections.abc import Callable
from math import comb
from operator import attrgetter
from typing import Any, ClassVar

from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import DODGE, MEDICINE, NULLIFY, SLASH
from shaguan.core.hero_kill.player import Player
from shaguan.core.hero_kill.view import View

_HOARDING = {DODGE: 2.3, MEDICINE: 1.8, NULLIFY: 1.6, SLASH: 0.8}
"""How much commoner a family is in hands than among all the unseen cards."""
_BY_A_SKILL = 0.3
"""The share of its other cards that serve a seat which has been seen to convert."""
_FAMILY = attrgetter("family")
_NO_CARD_LEAVES = {told.Drew, told.TurnBegan, told.Hurt, told.Healed, told.Invoked}


class Memory:
    """Reads the seat's news only when it is asked something."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._kinds = view.library.kinds
        self._where: dict[str, int] = {}
        """The hand that a card was last seen to be in, by label."""
        self._gained = [0] * (len(view.players) + 1)
        self._lacked: dict[tuple[int, str], int] = {}
        """When a seat last had none of a family, as the number of cards it had gained by then."""
        self._converts: set[tuple[int, str]] = set()
        self._threat = (0, "")
        """Who is attacking, and with what its targets could answer."""
        self._deck: Counter[str] = Counter()
        self._deck_size = 0
        self._gone: list[str] = []
        self._discards_counted = -1
        self.jailed = False
        self.unanswered = False
        """A call of this seat's for a card has come to nothing in this turn."""
        self.reshuffles = 0

    def catch_up(self) -> "Memory":
        where, readers = self._where, self._READERS
        for event in self._view.news():
            kind = type(event)
            if where and kind not in _NO_CARD_LEAVES:
                for label in getattr(event, "cards", ()):
                    if label in where:
                        del where[label]
            if kind in readers:
                readers[kind](self, event)
        return self

    def known_hand(self, player: Player) -> list[str]:
        """The labels of the cards that this seat has seen to be in that hand."""
        if player.number == self._view.viewer:
            return [card.label for card in self._view.hand]
        self.catch_up()
        known = [label for label, seat in self._where.items() if seat == player.number]
        return known if len(known) <= player.hand_size else []

    def holds(self, player: Player, family: str, count: int = 1) -> float:
        """The chance that it has at least so many cards of a family, or that serve as such."""
        unknown = player.hand_size
        if unknown < count:
            return 0.0
        for label in self.known_hand(player):
            unknown -= 1
            count -= self._kinds[label.partition(" ")[0]].family == family
        if count <= 0:
            return 1.0
        key = (player.number, family)
        if key in self._lacked:
            unknown = min(unknown, self._gained[player.number] - self._lacked[key])
        if unknown < count:
            return 0.0
        share = min(self._share(family) * _HOARDING.get(family, 1), 0.9)
        if key in self._converts:
            share += (1 - share) * _BY_A_SKILL
        fewer = (1 - share) ** unknown
        for some in range(1, count):
            fewer += comb(unknown, some) * share**some * (1 - share) ** (unknown - some)
        return 1 - fewer

    def _share(self, family: str) -> float:
        """Of the cards that are not in the discard pile, which is there for all to count."""
        view, discards = self._view, self._view.discards
        if not self._deck:
            for name in dict.fromkeys(("standard", *view.values.get("decks", ()))):
                self._deck.update(map(_FAMILY, view.library.decks[name]))
            self._deck_size = self._deck.total()
        if self._discards_counted != len(discards):
            self._discards_counted, self._gone = len(discards), list(map(_FAMILY, discards))
        own = list(map(_FAMILY, view.hand))
        gone = self._gone.count(family) + own.count(family)
        unseen = self._deck_size - len(discards) - len(own)
        return max(self._deck[family] - gone, 0) / max(unseen, 1)

    def _turn_began(self, event: told.TurnBegan) -> None:
        self.jailed = self.unanswered = False
        self._threat, self._discards_counted = (0, ""), -1

    def _drew(self, event: told.Drew) -> None:
        self._gained[event.seat] += event.number

    def _came_to_hand(self, event: told.Gained | told.Shown) -> None:
        self._where.update(dict.fromkeys(event.cards, event.seat))

    def _changed_hands(self, event: told.Took | told.Gave) -> None:
        loser, gainer = event.seat, event.target
        if type(event) is told.Took:
            loser, gainer = gainer, loser
        if unseen := event.number - len(event.cards):
            self._gained[gainer] += unseen
            self._forget(loser)
        if gainer != self._view.viewer:
            self._where.update(dict.fromkeys(event.cards, gainer))

    def _stashed(self, event: told.Stashed) -> None:
        if not event.cards:  # Nothing says whose hand they came from.
            self._where.clear()

    def _forget(self, seat: int) -> None:
        for label in [label for label, holder in self._where.items() if holder == seat]:
            del self._where[label]

    def _used(self, event: told.Used) -> None:
        family = self._kinds[event.card].family
        if event.via and event.cards:
            self._converts.add((event.seat, family))
        if family == SLASH:
            self._threat = (event.seat, DODGE)
        elif family == DODGE:
            self._threat = (0, "")
        elif family != MEDICINE:
            advice = self._view.library.card_advice.get(event.card)
            self._threat = (event.seat, advice.answer if advice else "")

    def _played(self, event: told.Played) -> None:
        if event.via and event.cards:
            self._converts.add((event.seat, self._kinds[event.card].family))

    def _hurt(self, event: told.Hurt) -> None:
        attacker, answer = self._threat
        if answer and event.source == attacker:
            self._lacked[event.seat, answer] = self._gained[event.seat]

    def _invoked(self, event: told.Invoked) -> None:
        """Whatever damage follows may be the skill's doing."""
        if event.targets or event.seat == self._threat[0]:
            self._threat = (0, "")

    def _judged(self, event: told.Judged) -> None:
        if event.reason == "prison":
            self.jailed = not event.good

    def _unanswered(self, event: told.Unanswered) -> None:
        self.unanswered |= event.seat == self._view.viewer

    def _reshuffled(self, event: told.Reshuffled) -> None:
        self.reshuffles, self._discards_counted = event.number, -1

    _READERS: ClassVar[dict[type, Callable[["Memory", Any], None]]] = {
        told.TurnBegan: _turn_began,
        told.Drew: _drew,
        told.Gained: _came_to_hand,
        told.Shown: _came_to_hand,
        told.Took: _changed_hands,
        told.Gave: _changed_hands,
        told.Stashed: _stashed,
        told.Used: _used,
        told.Played: _played,
        told.Hurt: _hurt,
        told.Invoked: _invoked,
        told.Judged: _judged,
        told.Unanswered: _unanswered,
        told.Reshuffled: _reshuffled,
    }
