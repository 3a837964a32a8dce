"""The identity game from a set position, with every role shown (S1 to S9)."""

from collections.abc import Mapping, Sequence
from itertools import chain, repeat
from typing import Any

from shaguan.core.engine.career import Saved
from shaguan.core.engine.game import Entrant, Game
from shaguan.core.engine.phrase import Phrase, phrase, refuse
from shaguan.core.engine.settings import Setting, Values
from shaguan.core.files import Fields
from shaguan.core.hero_kill.effects import Rule
from shaguan.core.hero_kill.framework.display import label
from shaguan.core.hero_kill.framework.options import NO_DRAFT
from shaguan.core.hero_kill.modes.identity import Identity
from shaguan.core.hero_kill.modes.scenes import casting, limits
from shaguan.core.hero_kill.modes.scenes.progress import (
    SCENE,
    Progress,
    next_to_win,
    numbers,
    position,
)
from shaguan.core.hero_kill.roles import LORD
from shaguan.core.hero_kill.scenes.layout import SPARE, lay_out
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.shapes import Label
from shaguan.core.hero_kill.table import Table

_CUSTOM = "custom"


class MiniScenes(Identity):
    id = "scenes"
    career = Progress()
    fixed: Mapping[str, Any] = NO_DRAFT
    scene_keys: Sequence[str] = limits.LIMITS
    seat_keys: Sequence[str] = (SPARE,)

    def options(self) -> Sequence[Setting]:
        return (Setting(SCENE, numbers()[0], numbers()),)

    def settings(self) -> Sequence[Setting]:
        return (Setting("players", 2, self.sizes, derived=_seats), *super().settings()[1:])

    def usual(self, career: Saved) -> Values:
        return {SCENE: next_to_win(career)}

    def rules(self, values: Values) -> Sequence[Rule[Any]]:
        return (*super().rules(values), limits.first_turn_ends, limits.extra_turn_begins)

    def roles(self, values: Values) -> Sequence[str]:
        return ()

    def heroes_needed(self, values: Values) -> int:
        """Enough to leave a choice, whichever of them the scene has taken."""
        return 2 * int(values["players"]) + 2

    def vet(self, values: Values, entrants: Sequence[Entrant] = ()) -> None:
        super().vet(values, entrants)
        if named := [one.character for one in entrants if one.character]:
            cast = self._set_table(values, entrants, 0).wanted_heroes.values()
            if left_out := [hero for hero in named if hero not in cast]:
                raise refuse("bad.hero_not_here", hero=left_out[0])

    def deal(self, values: Values, entrants: Sequence[Entrant], seed: int) -> Game:
        super().vet(values, entrants)
        return self._set_table(values, entrants, seed)

    def _set_table(self, values: Values, entrants: Sequence[Entrant], seed: int) -> Table:
        options = {one.id: values[one.id] for one in self.settings()}
        scene = position(values[SCENE]) | {"options": options, "seed": seed % 2**63}
        table = lay_out(self, Fields(scene, ""))
        table.values = {**table.values, SCENE: values[SCENE]}
        # A hero named for one scene may be another seat's in the next, and is then chosen afresh.
        wishes = [
            one if casting.may_be_named(table, seat, one.character) else Entrant()
            for seat, one in zip(table.seats, chain(entrants, repeat(Entrant())), strict=False)
        ]
        self.cast_as_wished(table, wishes)
        return table

    def lay_out(self, table: Table, scene: Fields, seats: Sequence[Fields]) -> None:
        # No file may pass for a built-in scene, whatever options it names.
        table.values = {**table.values, SCENE: _CUSTOM}
        limits.read_limit(table, scene)
        casting.note_choices(table, seats)

    async def set_up(self, table: Table) -> None:
        await casting.ask_for_heroes(table)

    def invest(self, seat: Seat) -> int:
        seat.role_shown = True
        return super().invest(seat)

    async def next_seat(self, table: Table) -> Seat:
        last = table.seat(table.passes_from)
        following = await super().next_seat(table)
        limits.mind_the_round(table, last, following)
        return following

    def first_side(self, table: Table) -> set[int]:
        return super().first_side(table) or {seat.number for seat in table.seats[::2]}

    def goal(self, seat: Seat) -> Phrase:
        if all(one.role != LORD for one in seat.table.seats):
            return phrase("scenes.last_side", role=seat.role)
        return super().goal(seat)

    def banner(self, table: Table, viewer: int) -> Sequence[Label]:
        timed = [limit for limit in limits.LIMITS if limit in table.notes]
        if timed:
            return [label(f"scenes.{timed[0]}", "warn", side=table.notes[timed[0]])]
        if (number := table.values[SCENE]) == _CUSTOM:
            return ()
        return [label("scenes.banner", number=number, title=phrase(f"setting.{SCENE}.{number}"))]

    def scene_state(self, table: Table) -> Mapping[str, Any]:
        return {limit: table.notes.get(limit, "") for limit in limits.LIMITS}


def _seats(values: Values) -> int:
    return len(position(values[SCENE])["seat"])
