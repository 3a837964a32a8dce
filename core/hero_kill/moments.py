"""The windows in which skills act, and what a skill is handed in each.

A window has a subject: the seat that a trigger's owner must be, unless it listens to anyone.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from shaguan.core.hero_kill.card import RED_SUITS, Card, Face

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
HAND, EQUIPMENT, DELAYED = "hand", "equipment", "delayed"


class Moment:
    stopped = False
    """Nobody else acts in this window."""
    pierced: Seat | None = None
    """The seat whose armour has no effect here."""

    def facts(self) -> dict[str, Any]:
        """What everyone knows about it, for the prompt of a skill that is offered."""
        return {}


M = TypeVar("M", bound=Moment)


class Window(Generic[M]):
    __slots__ = ()


@dataclass(eq=False)
class Phase(Moment):
    seat: Seat


@dataclass(eq=False)
class Draw(Moment):
    """The draw of a draw phase, before it is made."""

    count: int = 2

    def give_up(self) -> None:
        self.count, self.stopped = 0, True


class Use(Moment):
    def __init__(self, user: Seat, face: Face, targets: list[Seat], *, free: bool = False) -> None:
        self.user = user
        self.face = face
        self.aims = [Aim(self, target) for target in targets]
        self.free = free
        """Started at will in the play phase."""
        self.named: Seat | None = None
        """A seat that the card names without targeting it."""
        self.nullifiable = True
        self.dodgeable = True
        self.redirected_by: list[Seat] = []
        self.revealed: list[Card] = []

    def facts(self) -> dict[str, Any]:
        return {"source": self.user.number, "card": self.face.id}


class Aim(Moment):
    """One use of a card, as far as it concerns one target."""

    answers = 1
    """How many cards the target must supply each time one is due."""
    user_answers = 1
    void = False
    """The card has no effect on this target."""
    forced = False
    """A dodged Slash hits anyway."""
    redirected_with: tuple[str, ...] = ()

    def __init__(self, use: Use, target: Seat) -> None:
        self.use = use
        self.user = use.user
        self.face = use.face
        self.target = target

    def facts(self) -> dict[str, Any]:
        return {"source": self.user.number, "card": self.face.id, "target": self.target.number}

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


@dataclass(eq=False)
class Death(Moment):
    """A seat is dying, about to die, or dead."""

    seat: Seat
    killer: Seat | None


class Hope(NamedTuple):
    """The results of a judgement that are good for the seat judging."""

    suits: str
    least: int = 1
    most: int = 13
    wanted: bool = True
    """False turns it round: these are the bad results."""

    def met_by(self, suit: str, rank: int) -> bool:
        return (suit in self.suits and self.least <= rank <= self.most) == self.wanted


A_HEART, NOT_A_HEART = Hope("H"), Hope("H", wanted=False)
A_RED_CARD, A_BLACK_CARD = Hope("".join(RED_SUITS)), Hope("".join(RED_SUITS), wanted=False)


@dataclass(eq=False)
class Judgement(Moment):
    seat: Seat
    reason: str
    hope: Hope
    card: Card | None = None

    @property
    def good(self) -> bool:
        card = self.card
        return card is not None and self.hope.met_by(self.seat.suit_of(card), card.rank)

    def facts(self) -> dict[str, Any]:
        return {
            "target": self.seat.number,
            "reason": self.reason,
            "shown": self.card.label if self.card else "",
            "hope": self.hope,
            "good": self.good,
        }


@dataclass(eq=False)
class Move(Moment):
    """The cards that one seat lost or gained in one move (C42)."""

    seat: Seat
    cards: list[Card] = field(default_factory=list)
    areas: list[str] = field(default_factory=list)


# The subject is each seat in turn.
GAME_STARTS = Window[Phase]()
# The subject is the seat whose turn it is.
PHASE_BEGINS = {phase: Window[Phase]() for phase in PHASES}
PHASE_ENDS = {phase: Window[Phase]() for phase in PHASES}
ABOUT_TO_DRAW = Window[Draw]()
# The subject is the card's user.
CARD_USED = Window[Use]()
CARD_PLAYED = Window[Use]()
CARD_FINISHED = Window[Use]()
TARGET_FIXED = Window[Aim]()
SLASH_DODGED = Window[Aim]()
SLASH_HITS = Window[Aim]()
# The subject is the card's target.
BECOMES_TARGET = Window[Aim]()
ABOUT_TO_TAKE_EFFECT = Window[Aim]()
# The subject is the source of the damage.
DAMAGE_BONUS = Window[Damage]()
ABOUT_TO_DEAL_DAMAGE = Window[Damage]()
DEALT_DAMAGE = Window[Damage]()
# The subject is the seat that it happens to.
ABOUT_TO_TAKE_DAMAGE = Window[Damage]()
TOOK_DAMAGE = Window[Damage]()
LOST_HP = Window[HpChange]()
ABOUT_TO_RECOVER = Window[HpChange]()
RECOVERED = Window[HpChange]()
ENTERS_DYING = Window[Death]()
ABOUT_TO_DIE = Window[Death]()
SEAT_DIED = Window[Death]()
CARD_NEEDED = Window[Need]()
BEFORE_JUDGEMENT = Window[Judgement]()
JUDGEMENT_SHOWN = Window[Judgement]()
AFTER_JUDGEMENT = Window[Judgement]()
CARDS_LOST = Window[Move]()
CARDS_GAINED = Window[Move]()
