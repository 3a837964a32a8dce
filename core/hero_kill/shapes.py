"""The form in which a view of the table is sent. No rules: screens may import this."""

from typing import NamedTuple, NotRequired, TypedDict

from shaguan.core.engine.phrase import Phrase


class Label(NamedTuple):
    words: Phrase
    ink: str
    """A name in the palette, such as a role, a faction, `gold`, `warn` or `faint`."""


class DraftShape(TypedDict):
    pool: list[str]
    """As far as the viewer may see it, picks included."""
    picks: list[str]
    """By seat: its hero, `UNSEEN`, or nothing yet."""


UNSEEN = "?"


class FaceShape(TypedDict):
    card: str
    """The real card."""
    kind: str
    """What it counts as."""
    type: str
    user: int
    """Who used a delayed trick."""
    suppressed: bool
    wear: int


class MarkShape(TypedDict):
    id: str
    number: int
    is_seat: bool
    shows: str
    word: str
    """A suit, a colour or a kind of card."""
    seats: list[int]
    cards: list[str]
    """Of a face-up pile."""


class SeatShape(TypedDict):
    seat: int
    hero: str
    second: str
    portrait: NotRequired[dict[str, str]]
    """The parts chosen for a hero that a player made."""
    veiled: int
    """How many of its heroes are hidden."""
    held: list[str]
    """Heroes that the viewer knows it to have, and the table does not."""
    title: Label | None
    badges: list[Label]
    result: Phrase | None
    role: str
    """Empty while hidden."""
    faction: str
    gender: str
    alive: bool
    dying: bool
    hp: int
    max_hp: int
    cards: int
    limit: int
    range: int
    distance: int
    """From the viewer, or 0 where there is none."""
    skills: list[str]
    spent: list[str]
    silenced: list[str]
    lent: list[str]
    """Equipment that works for it without being there, by kind."""
    equipment: list[FaceShape]
    delayed: list[FaceShape]
    marks: list[MarkShape]
    chained: bool
    face_down: bool


class TableShape(TypedDict):
    """Beside these keys, a view holds a SeatShape under `seat_key` of each seat."""

    me: int
    goal: Phrase | None
    banner: list[Label]
    draft: DraftShape | None
    dealing: bool
    turn: int
    phase: str
    round: int
    pile: int
    reshuffles: int
    reshuffle_limit: int
    ring: list[int]
    roles: dict[str, int]
    discard: list[str]
    table: list[str]
    hand: list[str]
    over: bool


def seat_key(seat: int) -> str:
    return f"seat.{seat}"
