"""Hero Kill as the engine sees it."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any

from shaguan.core.engine.events import Event, Secret
from shaguan.core.hero_kill import invariants, position, told
from shaguan.core.hero_kill.camera import TableCamera
from shaguan.core.hero_kill.moments import Phase
from shaguan.core.hero_kill.rules.turn import take_turns
from shaguan.core.hero_kill.rules.windows import fire
from shaguan.core.hero_kill.table import DEAL, OPENING, TURNS, Table
from shaguan.core.hero_kill.timing import GAME_STARTS
from shaguan.core.hero_kill.view import View


class HeroKill(Table):
    async def play(self) -> None:
        if self.stage == DEAL:
            await self.mode.set_up(self)
        if self.stage == OPENING:
            for seat in self.order[:]:
                await fire(GAME_STARTS, Phase(seat), seat)
            self.stage = TURNS
        await take_turns(self)

    @cached_property
    def _views(self) -> list[View]:
        return [View(self, viewer) for viewer in range(len(self.seats) + 1)]

    def snapshot(self, viewer: int) -> dict[str, Any]:
        return self._views[viewer].snapshot()

    def checkpoint(self) -> dict[str, Any]:
        return position.save(self)

    def camera(self) -> TableCamera:
        return TableCamera(self)

    def check(self) -> None:
        invariants.check(self)

    def beat(self, event: Event) -> float:
        return told.BEATS.get(type(event.event if isinstance(event, Secret) else event), 1.0)

    def is_out(self, seat: int) -> bool:
        return self.mode.is_out(self.seat(seat))

    def teammates(self, seat: int) -> Collection[int]:
        return [one.number for one in self.mode.teammates(self.seat(seat))] if seat else ()

    def first_side(self) -> set[int]:
        return self.mode.first_side(self)

    def tallies(self) -> Mapping[str, Mapping[str, int]]:
        skills = {
            key: count for key, count in self.skill_tally.items() if key in self.library.skills
        }
        return {"skills": skills, "cards": self.card_tally}

    def cast(self) -> Mapping[int, str]:
        return {seat.number: seat.hero.id for seat in self.seats if seat.hero.id}
