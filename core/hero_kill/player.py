"""A seat as everyone sees it (C47)."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from shaguan.core.hero_kill.card import Card, Face, labels
from shaguan.core.hero_kill.effects import Limited
from shaguan.core.hero_kill.library import Hero
from shaguan.core.hero_kill.moments import Window
from shaguan.core.hero_kill.rules import reach
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.shapes import FaceShape, MarkShape, SeatShape
from shaguan.core.hero_kill.status import Shows, Status
from shaguan.core.hero_kill.wiring import SUPPRESSED_BY, USER, WEAR


def _of_the_seat(name: str) -> Any:
    """A read-only property that runs no Python code, for bots read these thousands of times."""
    return property(attrgetter(f"_seat.{name}"))


class Player:
    __slots__ = ("_seat", "number")

    alive: bool = _of_the_seat("alive")
    hero: Hero = _of_the_seat("hero")
    second: Hero = _of_the_seat("second")
    skills: Sequence[str] = _of_the_seat("working_skills")
    """Those that work for it now."""
    faction: str = _of_the_seat("faction")
    female: bool = _of_the_seat("female")
    chained: bool = _of_the_seat("chained")
    face_down: bool = _of_the_seat("face_down")
    missing_hp: int = _of_the_seat("missing_hp")
    hurt_by: Sequence[int] = _of_the_seat("hurt_by")
    male: bool = _of_the_seat("male")
    hp: int = _of_the_seat("hp")
    max_hp: int = _of_the_seat("max_hp")
    delayed: Sequence[Face] = _of_the_seat("delayed")

    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self.number = seat.number

    @property
    def role(self) -> str:
        return self._seat.role if self._seat.role_shown else ""

    @property
    def veiled(self) -> int:
        """How many of its heroes are hidden."""
        return sum(map(bool, self._seat.veiled))

    @property
    def slash_limit(self) -> int:
        return reach.slash_limit(self._seat)

    def has_active(self, skill: str) -> bool:
        return any(one.id == skill for one in self._seat.actives)

    def times_used(self, skill: str) -> int:
        """In this turn."""
        return self._seat.used.get(skill, 0)

    def pile(self, status: Status) -> list[Card]:
        return self._seat.pile(status) if status.shows is Shows.PILE else []

    def marked_word(self, status: Status) -> str:
        return self._seat.marked_word(status)

    def marked_by(self, status: Status) -> int:
        return self._seat.mark_givers.get(status.id, 0)

    def marked_seats(self, status: Status) -> list[int]:
        return [seat.number for seat in self._seat.marked_seats(status)]

    def tag(self, face: Face, name: str) -> int:
        return self._seat.table.tag(face, name)

    def reaches(self, other: "Player") -> bool:
        return self.distance_to(other) <= self.attack_range

    @property
    def worn(self) -> list[Card]:
        return [*self._seat.equipment_cards]

    @property
    def has_turn(self) -> bool:
        return self._seat.table.current is self._seat

    @property
    def wounded(self) -> bool:
        return self._seat.hp < self._seat.max_hp

    @property
    def hand_size(self) -> int:
        return len(self._seat.hand)

    @property
    def hand_limit(self) -> int:
        return reach.hand_limit(self._seat)

    @property
    def attack_range(self) -> int:
        return reach.attack_range(self._seat)

    def wearing(self, slot: str) -> Face | None:
        return self._seat.equipment.get(slot)

    def reacts_to(self, window: Window[Any]) -> bool:
        return window in self._seat.hears

    def marked(self, status: str) -> int:
        return self._seat.marks.get(status, 0)

    def suit_of(self, card: Card) -> str:
        return self._seat.suit_of(card)

    def distance_to(self, other: "Player") -> int:
        return reach.distance(self._seat, self._seat.table.seats[other.number - 1])

    def shape(self, viewer: int) -> SeatShape:
        seat, mode = self._seat, self._seat.table.mode
        skills = [*seat.skills, seat.lord_skill] if seat.lord_skill else seat.skills[:]
        working, lenders = seat.working_skills, seat.lenders
        is_plain = skills == working and not lenders
        silenced = [] if is_plain or not seat.alive else [s for s in skills if s not in working]
        return {
            "seat": seat.number,
            "hero": seat.hero.id,
            "second": seat.second.id,
            "portrait": dict(seat.hero.portrait),
            "veiled": self.veiled,
            "held": list(mode.held_heroes(seat, viewer)),
            "title": mode.title(seat, viewer),
            "badges": list(mode.badges(seat, viewer)),
            "result": mode.result(seat) if seat.table.outcome else None,
            "role": self.role,
            "faction": seat.faction,
            "gender": seat.gender,
            "alive": seat.alive,
            "dying": seat.dying,
            "hp": seat.hp,
            "max_hp": seat.max_hp,
            "cards": len(seat.hand),
            "limit": self.hand_limit,
            "range": self.attack_range,
            "distance": 0,
            "skills": skills if is_plain else skills + [one for one in lenders if one in working],
            "spent": self._spent() if seat.used or seat.last_used else [],
            "silenced": silenced,
            "lent": [] if is_plain else [one for one in lenders if one not in working],
            "equipment": list(map(self._face_shape, seat.equipment.values())),
            "delayed": list(map(self._face_shape, seat.delayed)),
            "marks": list(map(self._mark_shape, seat.marks)),
            "chained": seat.chained,
            "face_down": seat.face_down,
        }

    def _spent(self) -> list[str]:
        seat = self._seat
        limited: list[Limited] = [*seat.actives, *seat.conversions, *seat.triggers]
        return [one.id for one in limited if (one.per_turn or one.once) and one.is_spent(seat)]

    def _face_shape(self, face: Face) -> FaceShape:
        tags = self._seat.table.tags.get(face.cards[0], {})
        return {
            "card": face.cards[0].label,
            "kind": face.id,
            "type": face.kind.type,
            "user": tags.get(USER, 0),
            "suppressed": SUPPRESSED_BY in tags,
            "wear": tags.get(WEAR, 0),
        }

    def _mark_shape(self, mark: str) -> MarkShape:
        status = self._seat.table.library.statuses[mark]
        names_seats = status.shows in (Shows.SEAT, Shows.SEATS)
        return {
            "id": status.id,
            "number": self._seat.marked(status),
            "is_seat": status.shows is Shows.SEAT,
            "shows": status.shows.value,
            "word": self.marked_word(status),
            "seats": self.marked_seats(status) if names_seats else [],
            "cards": list(labels(self.pile(status))),
        }
