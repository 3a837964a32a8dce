"""Every seat's view of the town, and the view with nothing hidden."""

from typing import Any

from shaguan.core.engine.camera import OPEN, Camera
from shaguan.core.engine.events import SPECTATOR, Event
from shaguan.core.mafia import told
from shaguan.core.mafia.state import state_of
from shaguan.core.mafia.table import Table

_PRIVATE = ("me", "role", "roles", "picks", "deeds", "nights", "needles")


class TownCamera(Camera):
    """It must agree with `View.snapshot`, which a test checks."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._private: dict[int, dict[str, Any]] = {}
        self._follows_from: object = None

    def views(self) -> dict[int, dict[str, Any]]:
        table = self._table
        secrets = {
            "roles": list(table.roles.values()),
            "picks": list(table.picks.items()),
            "nights": table.nights[:],
            "needles": [table.empty_injections[seat] for seat in table.roles],
        }
        awake = table.step if table.picks else ""
        facts = (secrets, awake, table.record.living[:], table.onlookers(), table.outcome)
        if facts != self._follows_from:
            self._follows_from, self._private = facts, {OPEN: secrets}
            for viewer in sorted(table.seating):
                seen = table.snapshot(viewer)
                self._private[viewer] = {key: seen[key] for key in _PRIVATE}
        return {SPECTATOR: table.snapshot(SPECTATOR), **self._private}

    def opens_turn(self, event: Event) -> bool:
        return type(event) in (told.NightFell, told.DayBroke)

    def position(self, event: Event) -> dict[str, Any] | None:
        if type(event) is told.NightFell:
            return self._table.checkpoint() | {"nights": self._table.nights[:-1]}
        return self._table.checkpoint() if type(event) is told.Accusations else None

    def state(self) -> dict[str, Any]:
        return state_of(self._table)
