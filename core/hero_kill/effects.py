"""The kinds of thing that a skill, a piece of equipment or a mark can do."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, IntEnum, auto
from typing import TYPE_CHECKING, Generic

from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.requests import Purpose
from shaguan.core.hero_kill.moments import M, Window

if TYPE_CHECKING:
    from shaguan.core.hero_kill.card import Face
    from shaguan.core.hero_kill.seat import Seat
    from shaguan.core.hero_kill.terms import Cards, Picked, Targets

UNLIMITED = 999


@dataclass(frozen=True, eq=False, kw_only=True)
class Effect:
    """The loader fills these in from the name that the effect is given."""

    id: str = ""
    slot: str = ""
    """The equipment slot that it works from, if it is not a skill."""


class Consent(Enum):
    NOT_ASKED = auto()
    ASKED = auto()
    LEFT_TO_HANDLER = auto()


class Order(IntEnum):
    """For the few effects whose text puts them outside the usual order of a window."""

    FIRST = -1
    USUAL = 0
    LAST = 1


@dataclass(frozen=True, eq=False)
class Trigger(Effect, Generic[M]):
    window: Window[M]
    handler: Callable[[Seat, M], Awaitable[None]]
    consent: Consent
    only: Callable[[Seat, M], object] | None
    anyone: bool
    order: Order
    times: Callable[[M], int] | None
    purpose: Purpose


class _TriggerMaker:
    def __init__(self, consent: Consent) -> None:
        self._consent = consent

    def __call__(
        self,
        window: Window[M],
        *,
        only: Callable[[Seat, M], object] | None = None,
        anyone: bool = False,
        order: Order = Order.USUAL,
        times: Callable[[M], int] | None = None,
        purpose: Purpose = Purpose.GAIN,
    ) -> Callable[[Callable[[Seat, M], Awaitable[None]]], Trigger[M]]:
        """`only` must read nothing that is hidden, since being asked is public."""
        return lambda handler: Trigger(
            window, handler, self._consent, only, anyone, order, times, purpose
        )


always = _TriggerMaker(Consent.NOT_ASKED)
"""A compulsory trigger."""
may = _TriggerMaker(Consent.ASKED)
"""A trigger that its owner is asked about, yes or no."""
when = _TriggerMaker(Consent.LEFT_TO_HANDLER)
"""A trigger whose handler makes its own `offer`, because the offer has a cost or targets."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Modifier(Effect):
    """A standing change to the rules for its owner."""

    distance_to_others: int = 0
    distance_from_others: int = 0
    attack_range: int = 0
    slash_limit: int = 0
    extra_targets: Callable[[Seat, Face], int] | None = None
    any_distance_for: tuple[str, ...] = ()
    """Families of card that the owner may use at any distance."""
    cannot_use: tuple[str, ...] = ()
    shields_from: Callable[[Seat, Face], bool] | None = None
    hand_limit: Callable[[Seat, int], int] | None = None
    suits: Mapping[str, str] | None = None
    no_bonus_hp: bool = False


@dataclass(frozen=True, eq=False)
class Conversion(Effect):
    """Lets its owner use or play some cards as another kind of card."""

    into: str | Callable[[Seat], Sequence[str]]
    cards: Cards
    _: KW_ONLY
    only: Callable[[Seat], Phrase | None] | None = None
    """Gives the reason when it cannot be done."""
    per_turn: int = 0
    play_phase_only: bool = False

    def kinds(self, me: Seat) -> Sequence[str]:
        return (self.into,) if isinstance(self.into, str) else self.into(me)


@dataclass(frozen=True, eq=False)
class Active(Effect):
    """Started at will in the play phase. The handler pays the cost."""

    handler: Callable[[Seat, Picked], Awaitable[None]]
    cards: Cards | None
    targets: Targets | None
    only: Callable[[Seat], Phrase | None] | None
    per_turn: int
    purpose: Purpose


def active(
    cards: Cards | None = None,
    targets: Targets | None = None,
    *,
    only: Callable[[Seat], Phrase | None] | None = None,
    per_turn: int = 0,
    purpose: Purpose = Purpose.GAIN,
) -> Callable[[Callable[[Seat, Picked], Awaitable[None]]], Active]:
    return lambda handler: Active(handler, cards, targets, only, per_turn, purpose)


@dataclass(frozen=True, eq=False)
class Supply(Effect):
    """Lets its owner call on other seats for a card, wherever it could use or play one (C7)."""

    family: str
    helpers: Callable[[Seat], list[Seat]]


class Until(Enum):
    TURN_ENDS = auto()
    NEXT_OWN_TURN = auto()
    REMOVED = auto()


@dataclass(frozen=True, eq=False)
class Status:
    """A public mark on a seat. The state holds only its id and a number."""

    id: str
    skill: str
    until: Until
    effects: tuple[Effect, ...] = ()
    names_seat: bool = False
    """The number is a seat, not a count."""
