"""Real cards, their kinds, and what one or more of them count as."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from shaguan.core.hero_kill.card_rule import CardRule
    from shaguan.core.hero_kill.effects import Effect

SUITS = SPADE, HEART, CLUB, DIAMOND = "S", "H", "C", "D"
RED_SUITS = (HEART, DIAMOND)
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

BASIC, TRICK, DELAYED_TRICK = "basic", "trick", "delayed_trick"
SLOTS = WEAPON, ARMOUR, DEFENCE_HORSE, ATTACK_HORSE = (
    "weapon",
    "armour",
    "defence_horse",
    "attack_horse",
)
HORSES = (DEFENCE_HORSE, ATTACK_HORSE)

# The families that the core rules themselves speak of.
SLASH, DODGE, MEDICINE, NULLIFY = "slash", "dodge", "medicine", "nullify"
_LABEL = attrgetter("label")


@dataclass(frozen=True, eq=False, slots=True)
class Kind:
    id: str
    type: str
    family: str
    """What a request for a card asks for: every variety of Slash is of the family `slash`."""
    range: int
    rule: CardRule
    effects: tuple[Effect, ...] = ()
    """What it does while equipped."""

    @property
    def is_trick(self) -> bool:
        return self.type in (TRICK, DELAYED_TRICK)

    @property
    def is_equipment(self) -> bool:
        return self.type in SLOTS


class Card:
    """A piece of cardboard. It never changes, and two that look alike are still two."""

    __slots__ = ("face", "family", "id", "kind", "label", "rank", "serves", "suit", "wild")

    def __init__(self, kind: Kind, suit: str, rank: int) -> None:
        self.kind = kind
        self.id = kind.id
        self.family = kind.family
        self.serves = (kind.family, *kind.rule.serves_as)
        """The families that it may answer for."""
        self.wild = kind.rule.conversion is not None
        self.suit = suit
        self.rank = rank
        self.label = f"{kind.id} {suit}{RANKS[rank - 1]}"
        self.face = Face(kind, (self,), (suit,))

    def __repr__(self) -> str:
        return f"<{self.label}>"


class Face:
    """What is used, played, equipped or waiting to be judged: a kind, over any real cards (C20)."""

    __slots__ = ("black", "cards", "family", "id", "kind", "rank", "red", "suit", "via")

    def __init__(
        self, kind: Kind, cards: tuple[Card, ...] = (), suits: tuple[str, ...] = (), via: str = ""
    ) -> None:
        self.kind = kind
        self.id = kind.id
        self.family = kind.family
        self.cards = cards
        self.via = via
        """The skill or equipment that made it, if it is not itself."""
        self.suit, self.rank = (suits[0], cards[0].rank) if len(cards) == 1 else ("", 0)
        reds = suits.count(HEART) + suits.count(DIAMOND)
        self.red = 0 < reds == len(suits)
        self.black = 0 == reds < len(suits)

    def counted_as(self, kind: Kind) -> Face:
        """The same cards, suit and colour as another kind."""
        twin = copy(self)
        twin.kind, twin.id, twin.family = kind, kind.id, kind.family
        return twin

    @property
    def label(self) -> str:
        """What it counts as, with the suit and rank of the real card."""
        if len(self.cards) != 1:
            return self.id
        return f"{self.id} {self.cards[0].label.partition(' ')[2]}"


class Facedown:
    """The back of a card in another's hand. Only the table knows which card it is."""

    __slots__ = ()


def labels(cards: tuple[Card, ...] | list[Card]) -> tuple[str, ...]:
    return (cards[0].label,) if len(cards) == 1 else tuple(map(_LABEL, cards))


@lru_cache(maxsize=4096)
def split_label(label: str) -> tuple[str, str, int]:
    """`slash S7` is ("slash", "S", 7)."""
    kind, _, corner = label.partition(" ")
    return kind, corner[0], RANKS.index(corner[1:]) + 1
