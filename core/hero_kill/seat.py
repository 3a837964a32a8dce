"""One place at the table and all that lies in front of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from shaguan.core.hero_kill.card import Card, Face, Kind
from shaguan.core.hero_kill.library import FEMALE, MALE, NOBODY, Hero
from shaguan.core.hero_kill.moments import PLAY, Window

if TYPE_CHECKING:
    from shaguan.core.hero_kill.effects import Active, Conversion, Modifier, Supply, Trigger
    from shaguan.core.hero_kill.status import Status
    from shaguan.core.hero_kill.table import Table


class Seat:
    def __init__(self, table: Table, number: int, role: str) -> None:
        self.table = table
        self.number = number
        self.role = role
        self.role_shown = False
        self.hero = NOBODY
        self.second = NOBODY
        self.veiled: list[str] = []
        """Its main and second hero while they are hidden, with "" for one that has been shown."""
        self.spared: list[str] = []
        """Skills that came after a mark silenced the seat, and so work (H13)."""
        self.faction = NOBODY.faction
        self.gender = NOBODY.gender
        self.skills: list[str] = []
        self.lord_skill = ""
        self.hp = self.max_hp = NOBODY.hp
        self.bonus_hp = 0
        """The part of max HP that the mode gave, as it does to a lord."""
        self.alive = True
        self.dying = False
        self.chained = False
        self.face_down = False
        self.hand: list[Card] = []
        """Longest held first."""
        self.equipment: dict[str, Face] = {}
        """By slot, in the order of the slots."""
        self.equipment_cards: tuple[Card, ...] = ()
        """Kept in step by `set_equipment`."""
        self.delayed: list[Face] = []
        """Oldest first."""
        self.marks: dict[str, int] = {}
        self.mark_words: dict[str, str] = {}
        self.mark_givers: dict[str, int] = {}
        self.piles: dict[str, list[Card]] = {}
        """These three are by mark. The number of a pile's mark is its size."""
        self.used: dict[str, int] = {}
        """How often each skill has been used in this turn."""
        self.hurt_by: list[int] = []
        """Every seat that has damaged it."""
        self.last_used: dict[str, int] = {}
        """The round in which each skill was last used."""

        self.deaths = 0
        """Goes up at each death, so that what is resolving can tell a seat that has risen again."""

        # The rest follows from the above; the table keeps it up to date.
        self.place = 0
        """Where it sits among the living."""
        self.working_skills: list[str] = []
        self.gear: Mapping[str, Face] = {}
        """The equipment that works for it, by slot. That need not be what it has."""
        self.lenders: dict[str, str] = {}
        """For a skill or equipment that it has by another skill: that skill."""
        self.is_rewired = False
        self.alters_cards = False
        """A modifier may change the suit or the kind of its cards."""
        self.has_shield = False
        """A modifier may keep it from being a target."""
        self.is_elusive = False
        """It has a shield, or a skill that keeps it at a distance."""
        self.hears: set[Window[Any]] = set()
        self.windows: frozenset[Window[Any]] = frozenset()
        """Those that a rule or anyone's skill hears when this seat is their subject."""
        self.triggers: list[Trigger[Any]] = []
        self.modifiers: list[Modifier] = []
        self.conversions: list[Conversion] = []
        self.actives: list[Active] = []
        self.supplies: list[Supply] = []

    def __repr__(self) -> str:
        return f"<seat {self.number} {self.hero.id}>"

    @property
    def wounded(self) -> bool:
        return self.hp < self.max_hp

    @property
    def missing_hp(self) -> int:
        return self.max_hp - max(self.hp, 0)

    @property
    def male(self) -> bool:
        return self.gender == MALE

    @property
    def female(self) -> bool:
        return self.gender == FEMALE

    @property
    def in_play_phase(self) -> bool:
        return self.table.current is self and self.table.turn.phase == PLAY

    @property
    def has_turn(self) -> bool:
        return self.table.current is self

    @property
    def worn(self) -> list[Card]:
        return [*self.equipment_cards]

    @property
    def delayed_cards(self) -> list[Card]:
        """Newest first."""
        return [card for face in reversed(self.delayed) for card in face.cards]

    @property
    def within_reach(self) -> list[Card]:
        """What a card that picks from its judgement area may pick."""
        statuses = self.table.library.statuses
        piles = (pile for name, pile in self.piles.items() if statuses[name].like_delayed)
        return self.delayed_cards + [card for pile in piles for card in pile]

    @property
    def cards(self) -> list[Card]:
        """Hand and equipment (C18)."""
        return [*self.hand, *self.equipment_cards]

    @property
    def others(self) -> list[Seat]:
        """The other living seats, in action order."""
        others = self.table.order.copy()
        if self in others:
            others.remove(self)
        return others

    def set_equipment(self, equipment: dict[str, Face]) -> None:
        self.equipment, self.equipment_cards = equipment, ()
        for face in equipment.values():
            self.equipment_cards += face.cards

    def marked(self, status: Status) -> int:
        return self.marks.get(status.id, 0)

    def marked_word(self, status: Status) -> str:
        return self.mark_words.get(status.id, "")

    def marked_by(self, status: Status) -> Seat | None:
        giver = self.mark_givers.get(status.id)
        return self.table.seat(giver) if giver else None

    def marked_seats(self, status: Status) -> list[Seat]:
        """For a mark that names one seat or several."""
        number = self.marked(status)
        named = number if status.shows == "seats" else 1 << number
        return [seat for seat in self.table.seats if named >> seat.number & 1]

    def pile(self, status: Status) -> list[Card]:
        return self.piles.get(status.id, [])[:]

    def cast_as(self, hero: Hero, second: Hero = NOBODY) -> None:
        self.hero, self.second = hero, second
        self.faction, self.gender = hero.faction, hero.gender
        self.skills = list(dict.fromkeys((*hero.skills, *second.skills)))
        self.hp = self.max_hp = hero.hp

    def suit_of(self, card: Card) -> str:
        suit = card.suit
        for modifier in self.modifiers:
            if modifier.suits:
                suit = modifier.suits.get(suit, suit)
        return suit

    def face_of(self, card: Card) -> Face:
        """One of this seat's cards, as itself."""
        if not self.alters_cards:
            return card.face
        for modifier in self.modifiers:
            if modifier.counts_as and (kind := modifier.counts_as(self, card)):
                return self.convert(self.table.library.kinds[kind], (card,), modifier.id)
        if self.suit_of(card) == card.suit:
            return card.face
        return self.convert(card.kind, (card,), "")

    def convert(self, kind: Kind, cards: tuple[Card, ...], via: str) -> Face:
        return Face(kind, cards, tuple(map(self.suit_of, cards)), via)

    def modifiers_without(self, spent: Sequence[Card]) -> list[Modifier]:
        """Equipment that is being spent gives nothing to the use that spends it (C17)."""
        for card in spent:
            if card not in self.hand:
                return self._modifiers_but_for(spent)
        return self.modifiers

    def _modifiers_but_for(self, spent: Sequence[Card]) -> list[Modifier]:
        gone = [slot for slot, face in self.gear.items() if face.cards and face.cards[0] in spent]
        return [one for one in self.modifiers if one.slot not in gone]
