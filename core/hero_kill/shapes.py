"""The form in which a view of the table is sent. No rules: screens may import this."""

from typing import TypedDict


class FaceShape(TypedDict):
    card: str
    """The real card."""
    kind: str
    """What it counts as."""
    type: str


class MarkShape(TypedDict):
    id: str
    number: int
    is_seat: bool


class SeatShape(TypedDict):
    seat: int
    hero: str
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
    equipment: list[FaceShape]
    delayed: list[FaceShape]
    marks: list[MarkShape]
    chained: bool
    face_down: bool


class TableShape(TypedDict):
    """Beside these keys, a view holds a SeatShape under `seat_key` of each seat."""

    me: int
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
