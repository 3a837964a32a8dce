"""What anyone at the table could remember and count. It is read once, for all the table's bots."""

from collections import Counter
from collections.abc import Callable
from typing import Any, ClassVar

from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import DODGE, MEDICINE, SLASH, Card
from shaguan.core.hero_kill.view import View

Dealing = told.Gained | told.Shown | told.Took | told.Gave | told.Stashed


class CommonKnowledge:
    """A time is an event's place in the game's history."""

    def __init__(self, public: View) -> None:
        self._view = public
        self._kinds = public.library.kinds
        self._time = -1
        self.dealings: list[tuple[int, Dealing]] = []
        """Events that say what is in a hand, and when. Those who took part may have seen more."""
        self.last_seen: dict[str, int] = {}
        """When a card was last shown, by label."""
        self.gained = [0] * (len(public.players) + 1)
        """How many cards have gone into each hand face down."""
        self.lacked: dict[tuple[int, str], tuple[int, int]] = {}
        """When a seat last had none of a family, and how many cards it had gained by then."""
        self.converts: set[tuple[int, str]] = set()
        self.jailed = False
        self.unanswered: set[int] = set()
        """Seats whose call for a card has come to nothing in this turn."""
        self.reshuffles = 0
        self._threat = (0, "")
        """Who is attacking, and with what its targets could answer."""
        self._left: dict[str, int] = {}
        self._deck_size = 0
        self._counted: list[Card] = []

    def catch_up(self) -> "CommonKnowledge":
        if not self._view.has_news():
            return self
        last_seen, readers = self.last_seen, self._READERS
        for event in self._view.news():
            self._time += 1
            kind = type(event)
            if kind not in _NO_CARD_SHOWN:
                for label in getattr(event, "cards", ()):
                    last_seen[label] = self._time
            if kind in readers:
                readers[kind](self, event)
        return self

    def outside_the_discards(self, family: str) -> tuple[int, int]:
        """How many cards of the family, and how many in all."""
        discards, counted = self._view.discards, self._counted
        if not self._left or discards[: len(counted)] != counted:
            self._count_the_deck()
        left = self._left
        for card in discards[len(counted) :]:
            left[card.family] = left.get(card.family, 0) - 1
            counted.append(card)
        return left.get(family, 0), self._deck_size - len(counted)

    def _count_the_deck(self) -> None:
        if not self._deck_size:
            view = self._view
            names = dict.fromkeys(("standard", *view.values.get("decks", ())))
            self._deck = Counter([one.family for name in names for one in view.library.decks[name]])
            self._deck_size = self._deck.total()
        self._left = dict(self._deck)
        self._counted.clear()

    def _turn_began(self, event: told.TurnBegan) -> None:
        self.jailed, self._threat = False, (0, "")
        self.unanswered.clear()

    def _drew(self, event: told.Drew) -> None:
        self.gained[event.seat] += event.number

    def _dealt_with(self, event: Dealing) -> None:
        self.dealings.append((self._time, event))

    def _changed_hands(self, event: told.Took | told.Gave) -> None:
        gainer = event.seat if type(event) is told.Took else event.target
        self.gained[gainer] += event.number - len(event.cards)
        self.dealings.append((self._time, event))

    def _used(self, event: told.Used) -> None:
        family = self._kinds[event.card].family
        if event.via and event.cards:
            self.converts.add((event.seat, family))
        if family == SLASH:
            self._threat = (event.seat, DODGE)
        elif family == DODGE:
            self._threat = (0, "")
        elif family != MEDICINE:
            advice = self._view.library.card_advice.get(event.card)
            self._threat = (event.seat, advice.answer if advice else "")

    def _played(self, event: told.Played) -> None:
        if event.via and event.cards:
            self.converts.add((event.seat, self._kinds[event.card].family))

    def _hurt(self, event: told.Hurt) -> None:
        attacker, answer = self._threat
        if answer and event.source == attacker:
            self.lacked[event.seat, answer] = self._time, self.gained[event.seat]

    def _invoked(self, event: told.Invoked) -> None:
        """Whatever damage follows may be the skill's doing."""
        if event.targets or event.seat == self._threat[0]:
            self._threat = (0, "")

    def _judged(self, event: told.Judged) -> None:
        if event.reason == "prison":
            self.jailed = not event.good

    def _unanswered(self, event: told.Unanswered) -> None:
        self.unanswered.add(event.seat)

    def _reshuffled(self, event: told.Reshuffled) -> None:
        self.reshuffles = event.number

    _READERS: ClassVar[dict[type, Callable[["CommonKnowledge", Any], None]]] = {
        told.TurnBegan: _turn_began,
        told.Drew: _drew,
        told.Gained: _dealt_with,
        told.Shown: _dealt_with,
        told.Stashed: _dealt_with,
        told.Took: _changed_hands,
        told.Gave: _changed_hands,
        told.Used: _used,
        told.Played: _played,
        told.Hurt: _hurt,
        told.Invoked: _invoked,
        told.Judged: _judged,
        told.Unanswered: _unanswered,
        told.Reshuffled: _reshuffled,
    }


_NO_CARD_SHOWN = {told.Drew, told.TurnBegan, told.Hurt, told.Healed, told.Invoked}
