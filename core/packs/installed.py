"""What this process can play: all that ships, and the DIY packs that have been installed."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from shaguan.core.engine.game import Mode
from shaguan.core.hero_kill.library import Library
from shaguan.core.hero_kill.loader import shipped_library
from shaguan.core.hero_kill.modes.identity import Identity
from shaguan.core.mafia.mode import MafiaMode


@dataclass
class Installed:
    library: Library
    modes: dict[str, Mode]
    texts: dict[str, Any] = field(default_factory=dict)
    """The DIY packs' entries of the catalogue, as plain data."""
    packs: list[str] = field(default_factory=list)
    """The ids of the DIY packs."""


@cache
def installed() -> Installed:
    library = shipped_library()
    return Installed(library, {mode.id: mode for mode in (Identity(library), MafiaMode())})
