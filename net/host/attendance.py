"""Who came late to a game or went early, which decides what it counts as for them (K4)."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from shaguan.net.host.person import Person


class Exit(NamedTuple):
    account: int
    """0 for a guest."""
    seat: int
    after: int
    """The number of events that the game had told."""


@dataclass
class Attendance:
    """All by person id."""

    exits: dict[str, Exit] = field(default_factory=dict)
    late: set[str] = field(default_factory=set)
    excused: set[str] = field(default_factory=set)
    """Put out by the room's owner, who must not be able to hand out losses."""

    def note_exit(self, person: Person, seat: int, after: int) -> None:
        """A lost connection that is then given up dates from its loss."""
        account = person.account.id if person.account else 0
        self.exits.setdefault(person.id, Exit(account, seat, after))

    def save(self) -> dict[str, Any]:
        return {"exits": self.exits, "late": sorted(self.late), "excused": sorted(self.excused)}

    def load(self, saved: Mapping[str, Any]) -> None:
        self.exits = {person: Exit(*way) for person, way in saved.get("exits", {}).items()}
        self.late, self.excused = set(saved.get("late", ())), set(saved.get("excused", ()))
