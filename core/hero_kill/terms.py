"""The terms of a decision: which cards it takes and which seats it may name."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.requests import NONE, Answer, Option, Purpose
from shaguan.core.hero_kill.card import RED_SUITS, Card

if TYPE_CHECKING:
    from shaguan.core.hero_kill.seat import Seat

ANY_NUMBER = 999
IS_DEAD = phrase("why.dead")
NOT_YOURSELF = phrase("why.yourself")
HAND_ONLY = phrase("why.hand_only")
EQUIPMENT_ONLY = phrase("why.equipment_only")


class Picked(NamedTuple):
    cards: tuple[Card, ...] = ()
    choice: str = ""
    targets: tuple[Seat, ...] = ()

    @property
    def target(self) -> Seat:
        return self.targets[0]


class CardTest(NamedTuple):
    passes: Callable[[Seat, Card], bool]
    why_not: Phrase


@dataclass(frozen=True, slots=True)
class SeatTest:
    passes: Callable[[Seat, Seat], object]
    """Given the seat that picks, and the seat that it would pick."""
    why_not: Phrase

    def __call__(self, me: Seat, seat: Seat, so_far: Picked) -> Phrase | None:
        return None if self.passes(me, seat) else self.why_not


SeatBar = Callable[["Seat", "Seat", Picked], Phrase | None]

red = CardTest(lambda me, card: me.suit_of(card) in RED_SUITS, phrase("why.not_red"))
black = CardTest(lambda me, card: me.suit_of(card) not in RED_SUITS, phrase("why.not_black"))
another = SeatTest(lambda me, seat: seat is not me, NOT_YOURSELF)
male = SeatTest(lambda me, seat: seat.male, phrase("why.not_male"))
wounded = SeatTest(lambda me, seat: seat.wounded, phrase("why.not_wounded"))
with_hand = SeatTest(lambda me, seat: seat.hand, phrase("why.no_hand"))


def needs_a_hand(me: Seat) -> Phrase | None:
    return None if me.hand else phrase("why.need_hand")


def of_suit(suit: str) -> CardTest:
    return CardTest(lambda me, card: me.suit_of(card) == suit, phrase("why.suit", suit=suit))


def of_family(family: str) -> CardTest:
    return CardTest(lambda me, card: card.family == family, phrase("why.family", card=family))


def among(cards: Sequence[Card]) -> CardTest:
    return CardTest(lambda me, card: card in cards, phrase("why.other_card"))


def except_for(cards: Sequence[Card]) -> CardTest:
    return CardTest(lambda me, card: card not in cards, phrase("why.in_use"))


@dataclass(frozen=True, slots=True)
class Cards:
    """Some of the asked seat's own cards."""

    least: int
    most: int
    test: CardTest | None
    hand: bool
    equipment: bool

    def bar(self, me: Seat, card: Card) -> Phrase | None:
        if card in me.hand:
            if not self.hand:
                return EQUIPMENT_ONLY
        elif not self.equipment:
            return HAND_ONLY
        return None if self.test is None or self.test.passes(me, card) else self.test.why_not

    def in_sight(self, me: Seat) -> bool:
        """Whether the seat could pay, as far as the others can tell."""
        worn = [card for card in me.worn if not self.bar(me, card)] if self.equipment else ()
        return len(worn) + (len(me.hand) if self.hand else 0) >= self.least


def hand_cards(least: int = 1, test: CardTest | None = None, *, most: int = 0) -> Cards:
    return Cards(least, most or least, test, hand=True, equipment=False)


def own_cards(least: int = 1, test: CardTest | None = None, *, most: int = 0) -> Cards:
    return Cards(least, most or least, test, hand=True, equipment=True)


def worn_cards(least: int = 1, test: CardTest | None = None, *, most: int = 0) -> Cards:
    return Cards(least, most or least, test, hand=False, equipment=True)


class Targets:
    __slots__ = ("bars", "dead", "least", "most")

    def __init__(self, least: int, *bars: SeatBar, most: int = 0, dead: bool = False) -> None:
        self.least = least
        self.most = most or least
        self.bars = bars
        self.dead = dead
        """It names the dead instead of the living."""

    def bar(self, me: Seat, seat: Seat, so_far: Picked) -> Phrase | None:
        if seat.alive == self.dead:
            return phrase("why.alive") if self.dead else IS_DEAD
        for bar in self.bars:
            if why := bar(me, seat, so_far):
                return why
        return None

    def in_sight(self, me: Seat) -> bool:
        return sum(not self.bar(me, seat, Picked()) for seat in me.table.seats) >= self.least


class Terms(Option):
    """An option that takes own cards, a choice and targets, in any combination."""

    __slots__ = ("_cards", "_choices", "_me", "_purpose", "_targets", "_why_not")

    def __init__(
        self,
        option_id: str,
        me: Seat,
        cards: Cards | None = None,
        targets: Targets | None = None,
        choices: Sequence[str] = (),
        why_not: Phrase | None = None,
        purpose: Purpose | None = None,
    ) -> None:
        self.id = option_id
        self._me = me
        self._cards = cards
        self._targets = targets
        self._choices = choices
        self._why_not = why_not
        self._purpose = purpose

    @property
    def purpose(self) -> Purpose | None:
        return self._purpose

    def bar(self) -> Phrase | None:
        return self._why_not

    def item_count(self) -> tuple[int, int]:
        return (self._cards.least, self._cards.most) if self._cards else NONE

    def item_bar(self, chosen: tuple[Any, ...], item: Any) -> Phrase | None:
        return self._cards.bar(self._me, item) if self._cards else super().item_bar(chosen, item)

    def choices(self, items: tuple[Any, ...]) -> Sequence[str]:
        return self._choices

    def seat_count(self, items: tuple[Any, ...], choice: str) -> tuple[int, int]:
        return (self._targets.least, self._targets.most) if self._targets else NONE

    def seat_bar(self, draft: Answer, seat: int) -> Phrase | None:
        if self._targets is None:
            return super().seat_bar(draft, seat)
        return self._targets.bar(self._me, self._me.table.seat(seat), picked(self._me, draft))

    def prompt(self, draft: Answer, picking: str) -> Phrase | None:
        library = self._me.table.library
        if picking == "choice" or not (self.id in library.skills or self.id in library.kinds):
            return phrase("ask.whom") if picking == "seat" else None
        key = "ask.skill_cards" if picking == "item" else "ask.skill_whom"
        return phrase(key, skill=self.id, so_far=len(draft.seats), most=self.item_count()[1])


PICK = "pick"
"""The id of the only option in a request that invokes nothing."""


def picked(me: Seat, answer: Answer) -> Picked:
    seats = me.table.seats
    return Picked(answer.items, answer.choice, tuple([seats[one - 1] for one in answer.seats]))
