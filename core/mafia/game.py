"""Mafia as the engine sees it."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Any

from shaguan.core.engine.driver import Ask
from shaguan.core.engine.events import SPECTATOR, Event, Secret
from shaguan.core.engine.game import TABLE
from shaguan.core.engine.interval import Interval
from shaguan.core.mafia import invariants, position, told
from shaguan.core.mafia.camera import TownCamera
from shaguan.core.mafia.day import MILESTONE, pass_day
from shaguan.core.mafia.night import pass_night
from shaguan.core.mafia.shapes import DEAD, GOOD, KILLER, NIGHT, POLICE, camp_of
from shaguan.core.mafia.table import DEAL, Table
from shaguan.core.mafia.view import View


class Mafia(Table):
    async def play(self) -> None:
        if self.phase == DEAL:
            self.phase = NIGHT
            self.tell(told.Welcomed(**self.record.counts))
            for seat, role in self.roles.items():
                fellows = tuple(other for other in self._views[seat].team if other != seat)
                self.tell(Secret(told.RoleGiven(role, fellows), (seat,)))
        while True:
            await Ask([Interval(MILESTONE, at_rest=True)])
            await (pass_night if self.phase == NIGHT else pass_day)(self)

    @cached_property
    def _views(self) -> list[View]:
        return [View(self, viewer) for viewer in range(len(self.roles) + 2)]

    def snapshot(self, viewer: int) -> dict[str, Any]:
        return self._views[viewer].snapshot()

    def checkpoint(self) -> dict[str, Any]:
        return position.save(self)

    def camera(self) -> TownCamera:
        return TownCamera(self)

    def check(self) -> None:
        invariants.check(self)

    def beat(self, event: Event) -> float:
        return 0 if isinstance(event, Secret) else told.BEATS.get(type(event), 1.0)

    def is_out(self, seat: int) -> bool:
        return seat == self.referee or seat in self.gone()

    def channels(self, seat: int) -> Sequence[str]:
        """M38 to M40, and M50."""
        if self.outcome:
            return (TABLE,)
        if seat == SPECTATOR or seat in self.gone():
            return (DEAD,)
        if seat in self.living(self.step) and self.step in (KILLER, POLICE):
            return (self.step,)
        talks_freely = self.values["free_talk"] and not self.dark and seat in self.record.living
        return (TABLE,) if seat == self.floor or talks_freely else ()

    def hearers(self, seat: int, channel: str) -> Collection[int]:
        if channel == TABLE:
            return (SPECTATOR, *self.seating)
        inside = (SPECTATOR, *self.gone()) if channel == DEAD else self.living(channel)
        return sorted({*inside, *self.onlookers()})

    @property
    def in_open_session(self) -> bool:
        return not self.dark

    def first_side(self) -> set[int]:
        return {seat for seat, role in self.roles.items() if camp_of(role) == GOOD}
