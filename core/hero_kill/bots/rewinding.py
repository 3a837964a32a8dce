"""Putting a table back as it was, in place: far quicker than restoring a checkpoint."""

from copy import deepcopy
from typing import Any

from shaguan.core.hero_kill.table import Table

_HOLD_CONTAINERS = ("piles", "tags", "listeners")
_NEVER_CHANGE = ("values", "rules", "seats", "kinds_in_play", "wild_cards", "gear", "notes")


class Bookmark:
    """Of a table at a resting point. The generator of chance is not put back."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._turn = _copy_of_turn(table)
        self._notes = deepcopy(table.notes)
        self._parts = [_Part(one) for one in (table, *table.seats)]
        self._wear_their_own = [seat for seat in table.seats if seat.gear is seat.equipment]

    def rewind(self) -> None:
        table = self._table
        for part in self._parts:
            part.rewind()
        for seat in self._wear_their_own:
            seat.gear = seat.equipment
        table.turn = self._turn
        table.turn = _copy_of_turn(table)
        table.notes = deepcopy(self._notes) if self._notes else {}


class _Part:
    def __init__(self, owner: object) -> None:
        self._live = vars(owner)
        self._saved = saved = dict(self._live)
        self._nested = [name for name in _HOLD_CONTAINERS if saved.get(name)]
        self._flat = [
            name
            for name, value in saved.items()
            if isinstance(value, _CONTAINERS) and name not in _NEVER_CHANGE
        ]
        self.rewind()  # The owner goes on with copies, and so leaves the saved ones alone.

    def rewind(self) -> None:
        live, saved = self._live, self._saved
        live.update(saved)
        for name in self._flat:
            live[name] = saved[name].copy()
        for name in self._nested:
            live[name] = {key: inner.copy() for key, inner in saved[name].items()}


_CONTAINERS = (list, dict, set)


def _copy_of_turn(table: Table) -> Any:
    turn = table.turn
    values = [getattr(turn, name) for name in turn.__dataclass_fields__]
    copies: list[Any] = [one[:] if type(one) is list else one for one in values]
    return type(turn)(*copies)
