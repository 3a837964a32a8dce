"""What one seat may see of the table (C47). Screens and bots get only what is listed here."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from shaguan.core.engine.events import SPECTATOR, Event, seen_by
from shaguan.core.hero_kill.card import Card, Face, labels
from shaguan.core.hero_kill.effects import Active, Conversion
from shaguan.core.hero_kill.library import Hero
from shaguan.core.hero_kill.moments import Window
from shaguan.core.hero_kill.rules import reach
from shaguan.core.hero_kill.rules.piles import reshuffle_limit
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.shapes import FaceShape, SeatShape, TableShape, seat_key
from shaguan.core.hero_kill.table import DEAL, Table


class Player:
    """A seat as everyone sees it."""

    __slots__ = ("_seat", "number")

    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self.number = seat.number

    @property
    def alive(self) -> bool:
        return self._seat.alive

    @property
    def role(self) -> str:
        return self._seat.role if self._seat.role_shown else ""

    @property
    def hero(self) -> Hero:
        return self._seat.hero

    @property
    def skills(self) -> Sequence[str]:
        return self._seat.skills

    @property
    def male(self) -> bool:
        return self._seat.male

    @property
    def hp(self) -> int:
        return self._seat.hp

    @property
    def max_hp(self) -> int:
        return self._seat.max_hp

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
    def worn(self) -> list[Card]:
        return self._seat.worn

    @property
    def delayed(self) -> Sequence[Face]:
        return self._seat.delayed

    @property
    def has_turn(self) -> bool:
        return self._seat.has_turn

    @property
    def attack_range(self) -> int:
        return reach.attack_range(self._seat)

    def wearing(self, slot: str) -> Face | None:
        return self._seat.equipment.get(slot)

    def reacts_to(self, window: Window[Any]) -> bool:
        return any(trigger.window is window for trigger in self._seat.triggers)

    def marked(self, status: str) -> int:
        return self._seat.marks.get(status, 0)

    def suit_of(self, card: Card) -> str:
        return self._seat.suit_of(card)

    def distance_to(self, other: "Player") -> int:
        return reach.distance(self._seat, self._seat.table.seats[other.number - 1])

    def shape(self) -> SeatShape:
        seat = self._seat
        statuses = seat.table.library.statuses
        limited: list[Active | Conversion] = [*seat.actives, *seat.conversions]
        return {
            "seat": seat.number,
            "hero": seat.hero.id,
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
            "skills": [*seat.skills, seat.lord_skill] if seat.lord_skill else seat.skills[:],
            "spent": [
                skill.id for skill in limited if 0 < skill.per_turn <= seat.used.get(skill.id, 0)
            ],
            "equipment": [_face_shape(face) for face in seat.equipment.values()],
            "delayed": [_face_shape(face) for face in seat.delayed],
            "marks": [
                {"id": mark, "number": number, "is_seat": statuses[mark].names_seat}
                for mark, number in seat.marks.items()
            ],
            "chained": seat.chained,
            "face_down": seat.face_down,
        }


def _face_shape(face: Face) -> FaceShape:
    return {"card": face.cards[0].label, "kind": face.id, "type": face.kind.type}


class View:
    """The table from one seat, or from the empty seat of a spectator. It is always up to date."""

    def __init__(self, table: Table, viewer: int) -> None:
        self._table = table
        self._own = table.seat(viewer) if viewer != SPECTATOR else None
        self._events_read = 0
        self.viewer = viewer
        self.library = table.library
        self.players = [Player(seat) for seat in table.seats]
        self.roles = Counter(seat.role for seat in table.seats)
        """How many seats were dealt each role."""

    @property
    def role(self) -> str:
        return self._own.role if self._own else ""

    @property
    def hand(self) -> Sequence[Card]:
        return self._own.hand if self._own else ()

    @property
    def living(self) -> list[Player]:
        """In action order."""
        players = self.players
        return [players[seat.number - 1] for seat in self._table.order]

    @property
    def slashes_used(self) -> int:
        return self._table.turn.slashes

    def news(self) -> Sequence[Event]:
        """The events that this seat has been told since the last call."""
        events = self._table.events
        if self._events_read == len(events):
            return ()
        unread, self._events_read = events[self._events_read :], len(events)
        return [seen for event in unread if (seen := seen_by(event, self.viewer)) is not None]

    def snapshot(self) -> dict[str, Any]:
        """Flat, so that two snapshots can be compared key by key."""
        table = self._table
        shape: TableShape = {
            "me": self.viewer,
            "dealing": table.stage == DEAL,
            "turn": table.current.number,
            "phase": table.turn.phase,
            "round": table.round,
            "pile": len(table.pile),
            "reshuffles": table.reshuffles,
            "reshuffle_limit": reshuffle_limit(table),
            "ring": [seat.number for seat in table.ring],
            "roles": dict(sorted(self.roles.items())),
            "discard": list(labels(table.discard)),
            "table": list(labels(table.processing)),
            "hand": [card.label for card in self.hand],
            "over": table.outcome is not None,
        }
        snapshot: dict[str, Any] = dict(shape)
        me = self.players[self.viewer - 1] if self._own else None
        for player in self.players:
            seat = player.shape()
            if player is me:
                seat["role"] = self.role
            elif me and me.alive and player.alive:
                seat["distance"] = me.distance_to(player)
            snapshot[seat_key(player.number)] = seat
        return snapshot
