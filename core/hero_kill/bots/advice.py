"""How a card or skill tells the normal bot what it is good for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from shaguan.core.hero_kill.bots.mind import Mind
    from shaguan.core.hero_kill.player import Player


class Plan(NamedTuple):
    cards: Sequence[Any] = ()
    targets: Sequence[Player] = ()
    choice: str = ""
    way: str = ""
    """Which of several ways out, if not the first."""


YES = Plan()
Planner = Callable[["Mind"], Plan | None]
"""None means no: decline, or do something else."""

# When in the play phase a thing is best done; lower comes first.
GATHER, PREPARE, DISARM, ATTACK, TIDY_UP = 10, 20, 30, 40, 50


@dataclass(frozen=True)
class Advice:
    key: str
    plan: Planner
    order: int = 0


def play_key(skill: str) -> str:
    return f"play {skill}"


def plays(skill: str, order: int) -> Callable[[Planner], Advice]:
    """Whether and how to start an active skill."""
    return lambda plan: Advice(play_key(skill), plan, order)


def converts_key(skill: str) -> str:
    return f"convert {skill}"


def converts(skill: str) -> Callable[[Planner], Advice]:
    """Whether to answer a call for a card with this conversion. Without advice, yes if it is cheap.

    In the play phase, `plays` for a conversion replaces the advice of the cards that it makes.
    """
    return lambda plan: Advice(converts_key(skill), plan)


def answers(key: str) -> Callable[[Planner], Advice]:
    """How to answer the requests of a skill, by its id, or one kind of request, by its prompt."""
    return lambda plan: Advice(key, plan)


@dataclass(frozen=True)
class CardAdvice:
    card: str
    worth: float
    """How much it hurts to part with one, from 1 to 10."""
    order: int = 0
    plan: Planner | None = None
    """Its targets in the play phase. The cards are already settled, in `mind.spending`."""
    hostility: float = 0
    """How much using it on a seat says against that seat; below 0 it is a kindness."""
    stakes: float = 0
    """How much its target stands to lose by it; below 0 it stands to gain."""
    lifts_delayed: bool = False
    """Used by a friend, it frees its target of a delayed trick."""
    answer: str = ""
    """For a trick that deals damage: the family of card that its target needs against it."""


def uses(
    card: str,
    *,
    worth: float,
    order: int,
    hostility: float = 0,
    stakes: float = 0,
    lifts_delayed: bool = False,
    answer: str = "",
) -> Callable[[Planner], CardAdvice]:
    return lambda plan: CardAdvice(
        card, worth, order, plan, hostility, stakes, lifts_delayed, answer
    )


CautionTest = Callable[["Mind", "Player"], object]


@dataclass(frozen=True)
class Caution:
    """When a skill makes it a mistake to aim the card in `mind.face` at a seat."""

    skill: str
    applies: CautionTest
    """Given the would-be target."""
    for_owner: bool
    """It holds back the skill's owner, not those who would aim at the owner."""


def warns(skill: str, *, for_owner: bool = False) -> Callable[[CautionTest], Caution]:
    return lambda applies: Caution(skill, applies, for_owner)
