"""Every seat's view of the table, for little more than the cost of one."""

from typing import Any

from shaguan.core.engine.camera import Camera
from shaguan.core.engine.events import SPECTATOR, Event
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.framework.display import Display
from shaguan.core.hero_kill.rules.reach import distance
from shaguan.core.hero_kill.scenes.stage import state_of
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.shapes import seat_key
from shaguan.core.hero_kill.table import DEAL, Table

_SEAT_HOOKS = {"held": "held_heroes", "title": "title", "badges": "badges"}


class TableCamera(Camera):
    """It must agree with `View.snapshot`, which a test checks in every mode."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._keys = {seat.number: seat_key(seat.number) for seat in table.seats}
        self._hooks = {
            field: getattr(table.mode, hook)
            for field, hook in _SEAT_HOOKS.items()
            if getattr(type(table.mode), hook) is not getattr(Display, hook)
        }
        """Only those that the mode has changed need asking for each pair of seats."""
        self._seats: dict[int, dict[str, Any]] = {}
        self._seats_follow_from: object = None

    def views(self) -> dict[int, dict[str, Any]]:
        table, mode = self._table, self._table.mode
        public = table.snapshot(SPECTATOR)
        self._look_at_seats()
        views = {SPECTATOR: public}
        for me in table.seats:
            viewer = me.number
            own = views[viewer] = {
                "me": viewer,
                "goal": mode.goal(me),
                "hand": [card.label for card in me.hand],
                **self._seats[viewer],
            }
            if (banner := list(mode.banner(table, viewer))) != public["banner"]:
                own["banner"] = banner
            if table.stage == DEAL:
                own["draft"] = mode.draft_board(table, viewer)
            for field, hook in self._hooks.items():
                for seat in table.seats:
                    key, seen = self._keys[seat.number], hook(seat, viewer)
                    if (seen := seen if field == "title" else list(seen)) != public[key][field]:
                        own[key] = {**own[key], field: seen}
        return views

    def _look_at_seats(self) -> None:
        """Distances seldom change, unless a skill has a formula of its own for them."""
        seats = self._table.seats
        facts = [(one.place, one.alive, one.role, one.veiled[:], one.modifiers) for one in seats]
        if facts != self._seats_follow_from:
            self._seats = {me.number: self._seen_by(me) for me in seats}
            has_formula = any(one.distance for seat in seats for one in seat.modifiers)
            self._seats_follow_from = None if has_formula else facts

    def _seen_by(self, me: Seat) -> dict[str, Any]:
        seen: dict[str, Any] = {
            key: {"distance": distance(me, other) if me.alive and other.alive else 0}
            for key, other in zip(self._keys.values(), self._table.seats, strict=True)
        }
        held = [] if "held" in self._hooks else self._table.mode.held_heroes(me, me.number)
        seen[self._keys[me.number]] = {"role": me.role, **({"held": held} if held else {})}
        return seen

    def opens_turn(self, event: Event) -> bool:
        return type(event) is told.TurnBegan

    def position(self, event: Event) -> dict[str, Any] | None:
        return self._table.checkpoint() if self.opens_turn(event) else None

    def state(self) -> dict[str, Any]:
        return state_of(self._table)
