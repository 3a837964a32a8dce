"""An achievement, and the test of it on one seat's game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from shaguan.core.records.shapes import DRAWN, LOST, WON

Facts = TypeVar("Facts")


@dataclass(frozen=True)
class Achievement(Generic[Facts]):
    id: str
    group: str
    is_met: Callable[[Facts], object] | None = None
    parts: tuple[str, ...] = ()
    """Instead of a test: it is earned once, when an account has collected all of these."""


def group_of(group: str, **tests: Callable[[Facts], object]) -> list[Achievement[Facts]]:
    return [Achievement(name, group, test) for name, test in tests.items()]


def met_by(facts: Facts, achievements: Iterable[Achievement[Facts]]) -> list[str]:
    return [one.id for one in achievements if one.is_met and one.is_met(facts)]


def result_of(seat: int, winners: list[int]) -> str:
    return WON if seat in winners else LOST if winners else DRAWN
