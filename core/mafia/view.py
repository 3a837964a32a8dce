"""What one seat may know. Screens and bots get nothing else."""

from typing import Any

from shaguan.core.mafia.shapes import DOCTOR, JUDGE, KILLER, POLICE, SNIPER, Deed, Night
from shaguan.core.mafia.table import Table

_DEEDS = {KILLER: "attacked", SNIPER: "shot", POLICE: "checked", DOCTOR: "injected"}


class View:
    def __init__(self, table: Table, me: int) -> None:
        self.me = me
        self.role = table.roles.get(me, JUDGE if me else "")
        self.record = table.record
        knows_fellows = self.role in (KILLER, POLICE)
        self.team = [seat for seat, role in table.roles.items() if role == self.role]
        """Oneself, and any others whom one's role wakes with."""
        self.team = self.team if knows_fellows else [me] * (me in table.roles)
        self._table = table

    @property
    def ballot(self) -> int:
        return self._table.ballot

    @property
    def candidates(self) -> list[int]:
        return self._table.candidates

    @property
    def _sees_all(self) -> bool:
        return self._table.outcome is not None or self.me in self._table.onlookers()

    @property
    def picks(self) -> dict[int, int]:
        table = self._table
        awake = self.role == table.step and self.me in self.record.living
        return table.picks if awake or self._sees_all else {}

    @property
    def deeds(self) -> list[Deed]:
        """The dead are not told what their fellows do after them (M40)."""
        if self.role not in _DEEDS:
            return []
        nights = (night for night in self._table.nights if self.me in night.living)
        return [deed for night in nights if (deed := self._deed(night)).target]

    def _deed(self, night: Night) -> Deed:
        found = night.found if self.role == POLICE else ""
        return Deed(night.number, getattr(night, _DEEDS[self.role]), found)

    def snapshot(self) -> dict[str, Any]:
        table, record, sees_all = self._table, self.record, self._sees_all
        known = table.roles if sees_all else self.team
        return {
            "me": self.me,
            "role": self.role,
            "counts": record.counts,
            "judge": table.referee,
            "over": table.outcome is not None,
            "day": record.day,
            "dark": table.dark,
            "step": table.step,
            "anchor": table.anchor,
            "floor": table.floor,
            "ballot": table.ballot,
            "candidates": table.candidates[:],
            "namings": record.namings[:],
            "votes": record.votes[:],
            "claims": record.claims[:],
            "deaths": record.deaths[:],
            "roles": [table.roles[seat] if seat in known else "" for seat in record.seats],
            "picks": list(self.picks.items()),
            "deeds": self.deeds,
            "nights": table.nights[:] if sees_all else [],
            "needles": [table.empty_injections[seat] for seat in record.seats] if sees_all else [],
        }
