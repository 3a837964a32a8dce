"""Mafia's events. `wording` picks one of several ways to say the same, from public facts only."""

from typing import NamedTuple

from shaguan.core.engine.phrase import Phrase


class Welcomed(NamedTuple):
    killer: int = 0
    sniper: int = 0
    police: int = 0
    doctor: int = 0
    civilian: int = 0


class RoleGiven(NamedTuple):
    role: str
    fellows: tuple[int, ...]


class NightFell(NamedTuple):
    number: int


class EyesClosed(NamedTuple):
    wording: int


class Woken(NamedTuple):
    role: str


class Pointed(NamedTuple):
    seat: int
    role: str
    target: int


class Acted(NamedTuple):
    role: str
    target: int
    found: str = ""


class Slept(NamedTuple):
    role: str


class DayBroke(NamedTuple):
    number: int


class Mourned(NamedTuple):
    dead: tuple[int, ...]
    wording: int


class Spared(NamedTuple):
    wording: int


class Unmasked(NamedTuple):
    seat: int
    shown: str


class LastWords(NamedTuple):
    seat: int
    must_name: bool


class NoLastWords(NamedTuple):
    seat: int


class Accusations(NamedTuple):
    first: int
    wording: int


class Defences(NamedTuple):
    suspects: tuple[int, ...]
    wording: int


class Said(NamedTuple):
    """A claim or a reason."""

    seat: int
    words: Phrase


class Named(NamedTuple):
    seat: int
    target: int
    automatic: bool


class TimeUp(NamedTuple):
    seat: int


class BallotOpened(NamedTuple):
    number: int
    first: int
    needed: int
    is_last: bool


class Voted(NamedTuple):
    seat: int
    target: int
    automatic: bool


class Counted(NamedTuple):
    seat: int
    number: int
    voters: tuple[int, ...]


class RunOff(NamedTuple):
    seats: tuple[int, ...]


class Deadlocked(NamedTuple):
    seats: tuple[int, ...]


class TooFew(NamedTuple):
    living: tuple[int, ...]


class Executed(NamedTuple):
    seat: int
    wording: int


class Decided(NamedTuple):
    ending: str


BEATS: dict[type, float] = {
    Welcomed: 1,
    NightFell: 0.5,
    EyesClosed: 2,
    Woken: 0.5,
    DayBroke: 0.5,
    Mourned: 2.5,
    Spared: 2.5,
    Unmasked: 2.5,
    Said: 2.5,
    Voted: 0.6,
    Counted: 0.5,
    RunOff: 2,
    Executed: 2,
    Decided: 2.5,
}
"""Of public events, where not 1. Nobody waits for a secret one, or its moment would show."""
