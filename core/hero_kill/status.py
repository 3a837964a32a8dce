"""Marks and piles: what a skill leaves on a seat."""

from dataclasses import KW_ONLY, dataclass
from enum import Enum, StrEnum, auto

from shaguan.core.hero_kill.effects import Effect, Rewiring


class Until(Enum):
    TURN_ENDS = auto()
    NEXT_OWN_TURN = auto()
    OWN_TURN_ENDS = auto()
    """The holder's, even a skipped one."""
    GIVERS_NEXT_TURN = auto()
    """Or the giver's death."""
    GIVER_DIES = auto()
    REMOVED = auto()


class Shows(StrEnum):
    """What a mark means by its number, or by its word."""

    COUNT = "count"
    SEAT = "seat"
    SEATS = "seats"
    """The number has a bit for each."""
    SUIT = "suit"
    COLOUR = "colour"
    CARD = "card"
    PILE = "pile"
    HIDDEN_PILE = "hidden_pile"
    """Nobody sees its cards."""


@dataclass(frozen=True, eq=False)
class Status:
    """A public mark or pile. Its effects work for whoever has it, as effects of `skill`."""

    id: str
    skill: str
    until: Until
    effects: tuple[Effect, ...] = ()
    _: KW_ONLY
    shows: Shows = Shows.COUNT
    is_state: bool = False
    """A bonus, ban or protection from a hero's skill, as against a count or a record."""
    mutual: bool = False
    """It names a seat that has the same mark, and the two end together."""
    like_delayed: bool = False
    """For a pile: what can pick from a judgement area can pick its cards too."""
    outlasts_death: bool = False
    """It records something done once a game, so a seat that lives again still has it."""

    @property
    def silences(self) -> bool:
        return any(type(effect) is Rewiring and effect.silences for effect in self.effects)

    @property
    def is_pile(self) -> bool:
        return self.shows in (Shows.PILE, Shows.HIDDEN_PILE)
