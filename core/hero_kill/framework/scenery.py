"""What a mode adds to scene files."""

from collections.abc import Mapping, Sequence
from typing import Any

from shaguan.core.files import Fields
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Table


class Scenery:
    scene_keys: Sequence[str] = ()
    seat_keys: Sequence[str] = ()
    """More keys that a scene, and each of its seats, may have."""

    def scene_role(self, number: int, seats: int) -> str:
        """The role of a seat that names none. With no answer, a mode that has roles needs it."""
        return ""

    def vet_scene(self, table: Table) -> None:
        """Raises BadFileError if the seats of a scene make no game."""

    def lay_out(self, table: Table, scene: Fields, seats: Sequence[Fields]) -> None:
        """Reads those keys, and fills in the notes that `set_up` would have. It comes last."""

    def scene_state(self, table: Table) -> Mapping[str, Any]:
        """More for `expect` and `--json`."""
        return {}

    def seat_state(self, seat: Seat) -> Mapping[str, Any]:
        return {}
