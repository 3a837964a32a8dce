"""Everything that a game can be played with: cards, decks, heroes, skills and bot advice."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from shaguan.core.hero_kill.card import Card, Kind, split_label

if TYPE_CHECKING:
    from shaguan.core.hero_kill.bots.advice import Advice, CardAdvice, Caution
    from shaguan.core.hero_kill.card_rule import CardRule
    from shaguan.core.hero_kill.effects import Effect
    from shaguan.core.hero_kill.status import Status

FACTIONS = RULER, MINISTER, COMMONER, SOUL = "ruler", "minister", "commoner", "soul"
LORD_SKILL = "lord"
MALE, FEMALE = "male", "female"
DESIGNS = "*"
"""The pack of a hero that a player made."""


@dataclass(frozen=True, slots=True)
class Hero:
    id: str
    pack: str
    faction: str
    gender: str
    hp: int
    skills: tuple[str, ...]
    offered: bool = True
    """Whether a draft may offer it."""
    other_face: str = ""
    """A hero that whoever picks this one may start as instead."""
    portrait: tuple[tuple[str, str], ...] = ()
    """Of a hero that a player made: slots and their parts."""

    @property
    def is_designed(self) -> bool:
        return self.pack == DESIGNS


NOBODY = Hero("", "", "", MALE, 4, ())
"""Who sits in a seat before heroes are shown, or in a scene that names no hero."""


@dataclass(frozen=True, slots=True)
class Skill:
    id: str
    pack: str
    """Empty for a mode's own skill, which no hero may have."""
    kind: str
    faction: str
    """For a lord skill, the faction whose lords have it."""
    effects: tuple[Effect, ...]


@dataclass
class Library:
    kinds: dict[str, Kind] = field(default_factory=dict)
    decks: dict[str, tuple[Card, ...]] = field(default_factory=dict)
    packs: list[str] = field(default_factory=list)
    """Those that a room may enable."""
    diy: list[str] = field(default_factory=list)
    """The packs that did not ship."""
    heroes: dict[str, Hero] = field(default_factory=dict)
    skills: dict[str, Skill] = field(default_factory=dict)
    statuses: dict[str, Status] = field(default_factory=dict)
    advice: dict[str, Advice] = field(default_factory=dict)
    card_advice: dict[str, CardAdvice] = field(default_factory=dict)
    cautions: dict[str, Caution] = field(default_factory=dict)

    def card(self, label: str) -> Card:
        kind, suit, rank = split_label(label)
        return Card(self.kinds[kind], suit, rank)

    def with_rules(self, rules: Mapping[str, CardRule]) -> Library:
        """A copy in which these cards work by other rules."""
        changed = {name: replace(self.kinds[name], rule=rule) for name, rule in rules.items()}
        kinds = {name: changed.get(kind.id, kind) for name, kind in self.kinds.items()}
        copy = replace(self, kinds=kinds, decks={})
        for name, deck in self.decks.items():
            copy.decks[name] = tuple(copy.card(card.label) for card in deck)
        return copy

    def lord_skill(self, faction: str) -> str:
        found = (skill.id for skill in self.skills.values() if skill.faction == faction)
        return next(found, "") if faction else ""
