"""Events and their audiences: the gate that everything told to anyone goes through."""

import re
from collections.abc import Collection
from functools import cache
from types import ModuleType
from typing import Any, NamedTuple, Protocol

from shaguan.core.engine.phrase import Phrase

SPECTATOR = 0
"""The empty seat, which is told only what is public."""


class Event(Protocol):
    """Any named tuple of plain data."""

    def _asdict(self) -> dict[str, Any]: ...


class Secret(NamedTuple):
    """An event for some seats only. Everyone else gets `cover`, or nothing."""

    event: Event
    audience: Collection[int]
    cover: Event | None = None


def seen_by(event: Event, viewer: int) -> Event | None:
    if isinstance(event, Secret):
        return event.event if viewer in event.audience else event.cover
    return event


def events_in(module: ModuleType) -> dict[str, Any]:
    """The classes of event that a module defines, by name."""
    classes = (kind for kind in vars(module).values() if hasattr(kind, "_fields"))
    return {kind.__name__: kind for kind in classes if kind.__module__ == module.__name__}


def as_phrase(event: Event) -> Phrase:
    return Phrase(_key_of(type(event).__name__), event._asdict())


@cache
def _key_of(class_name: str) -> str:
    return "log." + re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()
