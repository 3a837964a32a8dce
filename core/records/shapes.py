"""The form in which results and records are sent. No rules: screens may import this."""

from dataclasses import dataclass, field

WON, LOST, DRAWN = "won", "lost", "drawn"
HEADINGS = ("mode", "role", "hero")
"""What totals are kept by, beside the one total under `ALL`."""
ALL = "all"


@dataclass
class Row:
    """One seat of a finished game."""

    seat: int
    role: str
    hero: str
    result: str
    counters: dict[str, int]
    fell_at: int | None = None
    """If it ended the game dead: the number of events before its death."""
    fate: str = ""
    fate_round: int = 0
    achievements: list[str] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)
    """Steps towards achievements that take several games."""


@dataclass
class Sheet:
    rounds: int
    rows: list[Row]
    competitive: bool = True
    """Its sides were dealt fairly, so it may move a rating."""


@dataclass
class Total:
    heading: str
    key: str
    games: int = 0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    counters: dict[str, int] = field(default_factory=dict)


@dataclass
class Honour:
    """An achievement, as one account stands with it."""

    id: str
    group: str
    first: int = 0
    """When it was first earned, in Unix seconds."""
    times: int = 0
    parts_done: int = 0
    parts: int = 0


@dataclass
class PastGame:
    id: int
    ended: int
    mode: str
    role: str
    hero: str
    result: str
    left: bool
    """It is a loss because the player walked out."""
    seats: int
    rounds: int
    counters: dict[str, int]
    achievements: list[str]
    rating_change: int | None
    replay: str


@dataclass
class Standing:
    game: str
    rank: int
    name: str
    rating: int
    games: int
    wins: int
