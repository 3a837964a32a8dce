"""What a skill is handed when a window opens."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from shaguan.core.hero_kill.card import RED_SUITS, SUITS, Card, Face, Kind

if TYPE_CHECKING:
    from shaguan.core.hero_kill.seat import Seat

PHASES = START, JUDGEMENT, DRAW, PLAY, DISCARD, END = (
    "start",
    "judgement",
    "draw",
    "play",
    "discard",
    "end",
)
HAND, EQUIPMENT, DELAYED, PILE = "hand", "equipment", "delayed", "pile"


class Moment:
    stopped = False
    """Nobody else acts in this window."""
    pierced: Seat | None = None
    """The seat whose armour has no effect here."""

    @cached_property
    def notes(self) -> dict[Any, Any]:
        """For a skill to carry something from one window of this moment to a later one."""
        return {}

    def facts(self) -> dict[str, Any]:
        """What everyone knows about it, for the prompt of a skill that is offered."""
        return {}


M = TypeVar("M", bound=Moment)


class Window(Generic[M]):
    __slots__ = ()


@dataclass(eq=False)
class Phase(Moment):
    seat: Seat

    def facts(self) -> dict[str, Any]:
        return {"turn": self.seat.number}


@dataclass(eq=False)
class State(Moment):
    """A skill is about to leave a bonus, ban or protection on a seat. Stopping it cancels that."""

    seat: Seat
    by: Seat
    skill: str
    purpose: str

    def facts(self) -> dict[str, Any]:
        numbers = {"source": self.by.number, "target": self.seat.number}
        return {**numbers, "state": self.skill, "purpose": self.purpose}


@dataclass(eq=False)
class Draw(Moment):
    count: int = 2
    cards: list[Card] = field(default_factory=list)
    """Once it is made."""

    def facts(self) -> dict[str, Any]:
        return {"number": self.count}

    def give_up(self) -> None:
        self.count, self.stopped = 0, True


class Use(Moment):
    bonus = 0
    """More damage from its user to each target."""
    cancelled = False
    """For a Nullify: it was itself nullified."""
    counted = False
    """It has spent one of the play phase's Slashes."""

    def __init__(self, user: Seat, face: Face, targets: list[Seat], *, free: bool = False) -> None:
        self.user = user
        self.face = face
        self.aims: list[Aim] = []
        for target in targets:
            self.aims.append(Aim(self, target))
        self.free = free
        """Started at will in the play phase."""
        self.named: Seat | None = None
        """A seat that the card names without targeting it."""
        self.nullifiable = True
        self.dodgeable = True
        self.redirected_by: list[Seat] = []
        self.revealed: list[Card] = []

    def facts(self) -> dict[str, Any]:
        targets = [aim.target.number for aim in self.aims]
        return {"source": self.user.number, "card": self.face.id, "aimed_at": targets}

    @property
    def is_own(self) -> bool:
        """As against a card that another seat's skill makes its user use."""
        return bool(self.face.cards or self.free or self.face.via in self.user.working_skills)

    def become(self, kind: Kind) -> None:
        deeds, was = self.user.table.turn.deeds, (self.user.number, self.face.id)
        for place in [place for place, deed in enumerate(deeds) if deed[:2] == was][-1:]:
            deeds[place] = deeds[place]._replace(card=kind.id, family=kind.family)
        self.face = self.face.counted_as(kind)
        for aim in self.aims:
            aim.face = self.face


class Aim(Moment):
    """One use of a card, as far as it concerns one target."""

    answers = 1
    """How many cards the target must supply each time one is due."""
    user_answers = 1
    void = False
    """The card has no effect on this target."""
    forced = False
    """A dodged Slash hits anyway."""
    dodgeable = nullifiable = True
    nullified = False
    bonus = 0
    dodges: int | None = None
    """How many the target gave, once a Slash has reached it."""
    redirected_with: tuple[str, ...] = ()

    def __init__(self, use: Use, target: Seat) -> None:
        self.use = use
        self.user = use.user
        self.face = use.face
        self.target = target

    def facts(self) -> dict[str, Any]:
        return {"source": self.user.number, "card": self.face.id, "target": self.target.number}

    @property
    def hit(self) -> bool:
        """For a Slash that has reached its target: it was not dodged, or hit anyway."""
        return self.dodges is not None and (self.dodges != self.answers or self.forced)

    def cancel(self) -> None:
        self.void = self.stopped = True


@dataclass(eq=False)
class Need(Moment):
    """A seat is about to be asked for a card. A skill may answer for it."""

    seat: Seat
    family: str
    cause: dict[str, Any]
    pierced: Seat | None = None
    face: Face | None = None
    used: bool = False
    """It is to be used, and not played."""

    def facts(self) -> dict[str, Any]:
        return self.cause

    def meet(self, face: Face) -> None:
        self.face, self.stopped = face, True


@dataclass(eq=False)
class Damage(Moment):
    target: Seat
    amount: int = 1
    source: Seat | None = None
    face: Face | None = None
    aim: Aim | None = None
    """Set only where the damage is a card's own, to its own target."""
    fire: bool = False
    spread: bool = False
    pierced: Seat | None = None
    transferred_by: tuple[Seat, ...] = ()
    drains: bool = False
    """Once the bonuses are counted, the target loses that much HP instead."""
    landed: bool = False
    distance: int = 0
    """From the source to the target, when it landed."""

    def facts(self) -> dict[str, Any]:
        return {
            "source": self.source.number if self.source else 0,
            "target": self.target.number,
            "amount": self.amount,
            "card": self.face.id if self.face else "",
        }

    def prevent(self) -> None:
        self.amount, self.stopped = 0, True

    def is_from(self, *families: str) -> bool:
        return self.face is not None and self.face.family in families


@dataclass(eq=False)
class HpChange(Moment):
    seat: Seat
    amount: int
    source: Seat | None = None
    face: Face | None = None

    def facts(self) -> dict[str, Any]:
        source = self.source.number if self.source else 0
        return {"source": source, "target": self.seat.number, "amount": self.amount}


@dataclass(eq=False)
class Death(Moment):
    """A seat is dying, about to die, or dead."""

    seat: Seat
    killer: Seat | None
    rewarded: bool = True
    """The killer gets the mode's reward or penalty."""

    def facts(self) -> dict[str, Any]:
        return {"source": self.killer.number if self.killer else 0, "target": self.seat.number}


@dataclass(eq=False)
class Due(Moment):
    """A delayed trick is being resolved."""

    holder: Seat
    face: Face
    user: Seat | None
    nullifiable: bool = True
    nullified: bool = False
    stays: bool = False
    """It goes back into the judgement area."""


@dataclass(eq=False)
class Contest(Moment):
    """Each pair has the starter's first."""

    seats: tuple[Seat, Seat]
    cards: tuple[Card, Card]
    ranks: list[int]
    reason: str

    @property
    def winner(self) -> Seat | None:
        mine, theirs = self.ranks
        return None if mine == theirs else self.seats[mine < theirs]


class Hope(NamedTuple):
    """The results of a judgement that are good for the seat judging."""

    suits: str
    least: int = 1
    most: int = 13
    wanted: bool = True
    """False turns it round: these are the bad results."""
    families: tuple[str, ...] = ()
    """If any are given, the card must be of one of them too."""

    def met_by(self, suit: str, rank: int, family: str = "") -> bool:
        fits = suit in self.suits and self.least <= rank <= self.most
        return (fits and (not self.families or family in self.families)) == self.wanted


ANYTHING = Hope("".join(SUITS))
A_HEART, NOT_A_HEART = Hope("H"), Hope("H", wanted=False)
A_RED_CARD, A_BLACK_CARD = Hope("".join(RED_SUITS)), Hope("".join(RED_SUITS), wanted=False)


@dataclass(eq=False)
class Judgement(Moment):
    seat: Seat
    reason: str
    hope: Hope
    card: Card | None = None
    """None if there is no result."""
    named_suit: str = ""
    """In place of the card's own."""
    cancellable: bool = True
    postponed: bool = False
    """It is cancelled in a way that leaves a delayed trick where it was."""

    @property
    def suit(self) -> str:
        return (self.named_suit or self.seat.suit_of(self.card)) if self.card else ""

    @property
    def red(self) -> bool:
        return self.suit in RED_SUITS

    @property
    def black(self) -> bool:
        return self.card is not None and not self.red

    @property
    def good(self) -> bool:
        card = self.card
        return card is not None and self.hope.met_by(self.suit, card.rank, card.family)

    def facts(self) -> dict[str, Any]:
        return {
            "target": self.seat.number,
            "reason": self.reason,
            "shown": self.card.label if self.card else "",
            "suit": self.suit,
            "hope": self.hope,
            "good": self.good,
        }


@dataclass(eq=False)
class Move(Moment):
    """The cards that one seat lost or gained in one move (C42)."""

    seat: Seat
    cards: list[Card] = field(default_factory=list)
    areas: list[str] = field(default_factory=list)
    emptied: bool = False
    """It took the seat's last hand card."""
    skill: str = ""
    """The effect that was resolving."""

    def facts(self) -> dict[str, Any]:
        return {"target": self.seat.number, "number": len(self.cards)}
