"""The terms of a decision: which cards it takes and which seats it may name."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.requests import NONE, NOT_OFFERED, Answer, Option, Purpose
from shaguan.core.hero_kill.card import BASIC, RED_SUITS, Card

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


_NOTHING_PICKED = Picked()


class CardTest(NamedTuple):
    passes: Callable[[Seat, Card], object]
    why_not: Phrase


@dataclass(frozen=True, slots=True)
class SeatTest:
    passes: Callable[[Seat, Seat], object]
    """Given the seat that picks, and the seat that it would pick."""
    why_not: Phrase

    def __call__(self, me: Seat, seat: Seat, so_far: Picked) -> Phrase | None:
        return None if self.passes(me, seat) else self.why_not


SeatBar = Callable[["Seat", "Seat", Picked], Phrase | None]
Together = Callable[["Seat", Sequence[Card], Card], Phrase | None]
"""Why a card cannot join those already picked."""

red = CardTest(lambda me, card: me.suit_of(card) in RED_SUITS, phrase("why.not_red"))
black = CardTest(lambda me, card: me.suit_of(card) not in RED_SUITS, phrase("why.not_black"))
another = SeatTest(lambda me, seat: seat is not me, NOT_YOURSELF)
female = SeatTest(lambda me, seat: seat.female, phrase("why.not_female"))
with_cards = SeatTest(lambda me, seat: seat.hand or seat.equipment, phrase("why.no_cards"))
basic = CardTest(lambda me, card: me.face_of(card).kind.type == BASIC, phrase("why.not_basic"))
trick = CardTest(lambda me, card: me.face_of(card).kind.is_trick, phrase("why.not_trick"))
equipment = CardTest(
    lambda me, card: me.face_of(card).kind.is_equipment or card in me.worn,
    phrase("why.not_equipment"),
)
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
    together: Together | None = None

    def bar(self, me: Seat, card: Card, chosen: Sequence[Card] = ()) -> Phrase | None:
        if chosen and self.together and (why := self.together(me, chosen, card)):
            return why
        if card in me.hand:
            if not self.hand:
                return EQUIPMENT_ONLY
        elif not self.equipment:
            return HAND_ONLY
        return None if self.test is None or self.test.passes(me, card) else self.test.why_not

    @property
    def is_hidden(self) -> bool:
        """Whether only the seat itself can tell if it could pay."""
        return self.hand and bool(self.test or self.together)

    def in_sight(self, me: Seat) -> bool:
        """Whether the seat could pay, as far as the others can tell."""
        worn = [card for card in me.worn if not self.bar(me, card)] if self.equipment else ()
        return len(worn) + (len(me.hand) if self.hand else 0) >= self.least


def hand_cards(
    least: int = 1, test: CardTest | None = None, *, most: int = 0, together: Together | None = None
) -> Cards:
    return Cards(least, most or least, test, hand=True, equipment=False, together=together)


def own_cards(
    least: int = 1, test: CardTest | None = None, *, most: int = 0, together: Together | None = None
) -> Cards:
    return Cards(least, most or least, test, hand=True, equipment=True, together=together)


NO_CARDS = hand_cards(0)


def worn_cards(least: int = 1, test: CardTest | None = None, *, most: int = 0) -> Cards:
    return Cards(least, most or least, test, hand=False, equipment=True)


class Targets:
    __slots__ = ("bars", "dead", "for_choice", "least", "most", "per_card")

    def __init__(
        self,
        least: int,
        *bars: SeatBar,
        most: int = 0,
        dead: bool = False,
        per_card: bool = False,
        for_choice: str = "",
    ) -> None:
        self.least = least
        self.most = most or least
        self.bars = bars
        self.dead = dead
        """It names the dead instead of the living."""
        self.for_choice = for_choice
        """If given, no other choice names any seat."""
        self.per_card = per_card
        """Exactly as many as there are cards picked."""

    def bar(self, me: Seat, seat: Seat, so_far: Picked) -> Phrase | None:
        if seat.alive == self.dead:
            return phrase("why.alive") if self.dead else IS_DEAD
        for bar in self.bars:
            if why := bar(me, seat, so_far):
                return why
        return None

    def in_sight(self, me: Seat) -> bool:
        """With no cards picked yet, so a bar that reads them must allow for that."""
        missing = self.least
        for seat in me.table.seats:
            if missing > 0 and not self.bar(me, seat, _NOTHING_PICKED):
                missing -= 1
        return missing <= 0


class Terms(Option):
    """An option that takes own cards, a choice and targets, in any combination."""

    __slots__ = ("_cards", "_choices", "_me", "_purpose", "_targets", "_why_not", "listed")

    def __init__(
        self,
        option_id: str,
        me: Seat,
        cards: Cards | None = None,
        targets: Targets | None = None,
        choices: Sequence[str] = (),
        why_not: Phrase | None = None,
        purpose: Purpose | None = None,
        *,
        barred: Sequence[str] = (),
    ) -> None:
        self.id = option_id
        self._me = me
        self._cards = cards
        self._targets = targets
        self.listed = choices
        """Barred ones too, so that each keeps the place that it has in the rule's text."""
        self._choices = [one for one in choices if one not in barred] if barred else choices
        self._why_not = why_not
        self._purpose = purpose

    @property
    def purpose(self) -> Purpose | None:
        return self._purpose

    def rewrite(self, change: Callable[[Any], Any]) -> None:
        """Lets the guard of a DIY pack wrap the tests in these terms."""
        self._cards, self._targets = change(self._cards), change(self._targets)

    def bar(self) -> Phrase | None:
        return self._why_not

    def item_count(self) -> tuple[int, int]:
        return (self._cards.least, self._cards.most) if self._cards else NONE

    def item_bar(self, chosen: tuple[Any, ...], item: Any) -> Phrase | None:
        return self._cards.bar(self._me, item, chosen) if self._cards else NOT_OFFERED

    def choices(self, items: tuple[Any, ...]) -> Sequence[str]:
        return self._choices

    def seat_count(self, items: tuple[Any, ...], choice: str) -> tuple[int, int]:
        if self._targets is None or self._targets.for_choice not in ("", choice):
            return NONE
        least, most = self._targets.least, self._targets.most
        return (len(items), len(items)) if self._targets.per_card else (least, most)

    def seat_bar(self, draft: Answer, seat: int) -> Phrase | None:
        if self._targets is None:
            return super().seat_bar(draft, seat)
        return self._targets.bar(self._me, self._me.table.seat(seat), picked(self._me, draft))

    def prompt(self, draft: Answer, picking: str) -> Phrase | None:
        library = self._me.table.library
        if not (self.id in library.skills or self.id in library.kinds):
            return phrase("ask.whom") if picking == "seat" else None
        key = {"item": "ask.skill_cards", "choice": "ask.skill_choice"}.get(picking)
        facts = {"so_far": len(draft.seats), "most": self.item_count()[1]}
        return phrase(key or "ask.skill_whom", skill=self.id, **facts)


PICK = "pick"
"""The id of the only option in a request that invokes nothing."""


def picked(me: Seat, answer: Answer) -> Picked:
    targets = tuple(map(me.table.seat, answer.seats)) if answer.seats else ()
    return Picked(answer.items, answer.choice, targets)
