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
    from shaguan.core.hero_kill.card import Card, Face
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


class Once(Enum):
    """A limit on a skill that lasts longer than a turn."""

    A_ROUND = auto()
    A_GAME = auto()


@dataclass(frozen=True, eq=False, kw_only=True)
class Limited(Effect):
    """Uses are counted by skill, so a skill's other effects count towards the limit too."""

    per_turn: int = 0
    once: Once | None = None

    def is_spent(self, me: Seat) -> bool:
        if self.per_turn and me.used.get(self.id, 0) >= self.per_turn:
            return True
        if self.once is None or self.id not in me.last_used:
            return False
        return self.once is Once.A_GAME or me.last_used[self.id] == me.table.round


class Order(IntEnum):
    """For the few effects whose text puts them outside the usual order of a window."""

    VERY_FIRST = -2
    FIRST = -1
    USUAL = 0
    LAST = 1
    VERY_LAST = 2


@dataclass(frozen=True, eq=False)
class Trigger(Limited, Generic[M]):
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
        per_turn: int = 0,
        once: Once | None = None,
    ) -> Callable[[Callable[[Seat, M], Awaitable[None]]], Trigger[M]]:
        """`only` must read nothing that is hidden, since being asked is public."""
        return lambda handler: Trigger(
            window,
            handler,
            self._consent,
            only,
            anyone,
            order,
            times,
            purpose,
            per_turn=per_turn,
            once=once,
        )


always = _TriggerMaker(Consent.NOT_ASKED)
"""A compulsory trigger."""
may = _TriggerMaker(Consent.ASKED)
"""A trigger that its owner is asked about, yes or no."""
when = _TriggerMaker(Consent.LEFT_TO_HANDLER)
"""A trigger whose handler makes its own `offer`, because the offer has a cost or targets."""


@dataclass(frozen=True, eq=False)
class Rule(Generic[M]):
    """What a mode does in a window: for whatever seat is its subject, before any skill (C41)."""

    window: Window[M]
    handler: Callable[[Seat, M], Awaitable[None]]
    only: Callable[[Seat, M], object] | None
    last: bool
    """It comes after every skill instead, even if one has stopped the moment."""


def rule(
    window: Window[M], *, only: Callable[[Seat, M], object] | None = None, last: bool = False
) -> Callable[[Callable[[Seat, M], Awaitable[None]]], Rule[M]]:
    return lambda handler: Rule(window, handler, only, last)


@dataclass(frozen=True, eq=False, kw_only=True)
class Modifier(Effect):
    """A standing change to the rules for its owner."""

    distance_to_others: int = 0
    distance_from_others: int = 0
    distance: Callable[[Seat, Seat, int], int] | None = None
    """From the owner to another, given what it is so far, horses included."""
    attack_range: int = 0
    range_is: Callable[[Seat, int, bool], int] | None = None
    """Given what it is so far, and whether a weapon gives it."""
    slash_limit: int = 0
    more_slashes: Callable[[Seat], int] | None = None
    free_slashes_at: Callable[[Seat, Seat], object] | None = None
    """A Slash at such seats alone is outside the limit."""
    extra_targets: Callable[[Seat, Face], int] | None = None
    any_distance_for: tuple[str, ...] = ()
    """Families of card that the owner may use at any distance."""
    any_distance: Callable[[Seat, Face], object] | None = None
    cannot_use: tuple[str, ...] = ()
    shields_from: Callable[[Seat, Face], object] | None = None
    hand_limit: Callable[[Seat, int], int] | None = None
    hand_limit_is: Callable[[Seat], int] | None = None
    """Whatever else would change it."""
    suits: Mapping[str, str] | None = None
    counts_as: Callable[[Seat, Card], str] | None = None
    """The kind that a hand card is for the owner, if not its own."""
    no_bonus_hp: bool = False
    lives_at_zero: bool = False
    """The owner may be neither dying nor dead at 0 HP or less."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Ban(Effect):
    """Forbids something to any seat, the owner too. Each test is given the owner first."""

    card: Callable[[Seat, Seat, Face, bool], object] | None = None
    """Then the seat, what it would put forward, and whether that is to use it or to play it."""
    target: Callable[[Seat, Seat, Face, Seat], object] | None = None
    """Then the user, the card and the target."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Rewiring(Effect):
    """Changes which skills and equipment work for its owner. It is read again as any seat's do."""

    silences: bool = False
    """For a mark: none of the holder's skills work."""
    skills: Callable[[Seat], Sequence[str]] | None = None
    """More skills, by id."""
    gear: Callable[[Seat, Mapping[str, Face]], Mapping[str, Face]] | None = None
    """The equipment that works, by slot, given what does so far."""


@dataclass(frozen=True, eq=False)
class Parting(Effect):
    """What a piece of equipment does for its wearer once it has left its slot."""

    handler: Callable[[Seat], Awaitable[None]]


@dataclass(frozen=True, eq=False)
class Conversion(Limited):
    """Lets its owner use or play some cards as another kind of card."""

    into: str | Callable[[Seat], Sequence[str]]
    cards: Cards
    _: KW_ONLY
    only: Callable[[Seat], Phrase | None] | None = None
    """Gives the reason when it cannot be done."""
    play_phase_only: bool = False
    recasts: bool = True
    """What it makes may be recast, if such a card can be."""
    answering: tuple[str, ...] = ()
    """If any are given, only requests with these prompts can be answered with it."""
    commit: Callable[[Seat, Face, Sequence[Seat]], Awaitable[object]] | None = None
    """Runs once the card and its targets are declared. A false result means that it fails."""

    def kinds(self, me: Seat) -> Sequence[str]:
        return (self.into,) if isinstance(self.into, str) else self.into(me)


@dataclass(frozen=True, eq=False)
class Active(Limited):
    """Started at will in the play phase. The handler pays the cost."""

    handler: Callable[[Seat, Picked], Awaitable[None]]
    cards: Cards | Callable[[Seat], Cards | None] | None
    targets: Targets | Callable[[Seat], Targets | None] | None
    choices: Sequence[str] | Callable[[Seat], Sequence[str]]
    only: Callable[[Seat], Phrase | None] | None
    purpose: Purpose
    for_others: bool
    """The other seats start it, in their own play phases, and the owner does not."""


def active(
    cards: Cards | Callable[[Seat], Cards | None] | None = None,
    targets: Targets | Callable[[Seat], Targets | None] | None = None,
    *,
    choices: Sequence[str] | Callable[[Seat], Sequence[str]] = (),
    only: Callable[[Seat], Phrase | None] | None = None,
    per_turn: int = 0,
    once: Once | None = None,
    purpose: Purpose = Purpose.GAIN,
    for_others: bool = False,
) -> Callable[[Callable[[Seat, Picked], Awaitable[None]]], Active]:
    """The cards are picked first, then the choice, then the targets."""
    return lambda handler: Active(
        handler, cards, targets, choices, only, purpose, for_others, per_turn=per_turn, once=once
    )


@dataclass(frozen=True, eq=False)
class Supply(Effect):
    """Lets its owner call on other seats for a card, wherever it could use or play one (C7)."""

    family: str
    helpers: Callable[[Seat], list[Seat]]
