"""What one seat may see of the table (C47). Screens and bots get only what is listed here."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from shaguan.core.engine.events import SPECTATOR, Event, Secret, seen_by
from shaguan.core.hero_kill.card import Card, labels
from shaguan.core.hero_kill.player import Player
from shaguan.core.hero_kill.rules.piles import reshuffle_limit
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.shapes import TableShape, seat_key
from shaguan.core.hero_kill.table import DEAL, Table


class Company:
    """The players, who look the same from every seat."""

    def __init__(self, table: Table) -> None:
        self.players = [Player(seat) for seat in table.seats]
        self._table = table
        self._order: list[Seat] = []
        self._living: list[Player] = []

    def living(self) -> list[Player]:
        order = self._table.order
        if order is not self._order:
            self._living = [self.players[seat.number - 1] for seat in order]
            self._order = order
        return self._living.copy()


class View:
    """The table from one seat, or from the empty seat of a spectator. It is always up to date."""

    def __init__(self, table: Table, viewer: int, beside: "View | None" = None) -> None:
        """A view `beside` another shares its players."""
        self._table = table
        self._own = table.seat(viewer) if viewer != SPECTATOR else None
        self._events_read = 0
        self.viewer = viewer
        self.library = table.library
        self.company: Company = beside.company if beside else Company(table)
        self.players = self.company.players
        self.values = table.values

    def as_spectator(self) -> "View":
        return View(self._table, SPECTATOR, self)

    @property
    def roles(self) -> Counter[str]:
        """How many seats have each role."""
        return Counter([seat.role for seat in self._table.seats if seat.role])

    @property
    def known(self) -> Mapping[str, Any]:
        """What the mode lets this seat know, beside the table."""
        return self._table.mode.known(self._table, self.viewer)

    @property
    def held_heroes(self) -> Sequence[str]:
        """Its own, that the table has not seen."""
        return self._table.mode.held_heroes(self._own, self.viewer) if self._own else ()

    @property
    def round(self) -> int:
        return self._table.round

    @property
    def role(self) -> str:
        return self._own.role if self._own else ""

    @property
    def hand(self) -> Sequence[Card]:
        return self._own.hand if self._own else ()

    @property
    def living(self) -> list[Player]:
        """In action order."""
        return self.company.living()

    @property
    def slashes_used(self) -> int:
        return self._table.turn.slashes

    @property
    def phase(self) -> str:
        return self._table.turn.phase

    @property
    def current(self) -> Player:
        return self.players[self._table.current.number - 1]

    @property
    def discards(self) -> Sequence[Card]:
        return self._table.discard

    def holder(self, card: Card) -> Player | None:
        """Of a card that this seat can see."""
        seat = self._table.holder.get(card)
        return self.players[seat.number - 1] if seat else None

    def has_news(self) -> bool:
        return self._events_read < len(self._table.events)

    def news(self) -> Sequence[Event | None]:
        """What this seat was told of each event since the last call, or None if it was not told."""
        unread, viewer = self._table.events[self._events_read :], self.viewer
        self._events_read += len(unread)
        return [one if type(one) is not Secret else seen_by(one, viewer) for one in unread]

    def recall(self, time: int) -> Event | None:
        """The same of one event, by its place in the game."""
        return seen_by(self._table.events[time], self.viewer)

    def snapshot(self) -> dict[str, Any]:
        """Flat, so that two snapshots can be compared key by key."""
        table, mode = self._table, self._table.mode
        shape: TableShape = {
            "me": self.viewer,
            "goal": mode.goal(self._own) if self._own else None,
            "banner": list(mode.banner(table, self.viewer)),
            "draft": mode.draft_board(table, self.viewer) if table.stage == DEAL else None,
            "dealing": table.stage == DEAL,
            "turn": table.current.number,
            "phase": table.turn.phase,
            "round": table.round,
            "pile": mode.pile.size(table),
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
            seat = player.shape(self.viewer)
            if player is me:
                seat["role"] = self.role
            elif me and me.alive and player.alive:
                seat["distance"] = me.distance_to(player)
            snapshot[seat_key(player.number)] = seat
        return snapshot
