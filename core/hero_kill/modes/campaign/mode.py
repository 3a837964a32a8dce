"""The campaign mode: its options, its deal and victory, and what the screen is told."""

from collections.abc import Mapping, Sequence
from math import inf
from types import MappingProxyType
from typing import Any

from shaguan.core.hero_kill.kit import (
    LORD,
    REBEL,
    Phrase,
    Player,
    Seat,
    Setting,
    Table,
    Values,
    draw,
    end_game,
    phrase,
    refuse,
    switch,
)
from shaguan.core.hero_kill.mode_kit import (
    NO_DRAFT,
    NO_LIMIT,
    Entrant,
    Fields,
    Game,
    Hero,
    Label,
    Library,
    Rule,
    View,
    label,
)
from shaguan.core.hero_kill.modes.boss_fight import BossFight, rebels_of
from shaguan.core.hero_kill.modes.campaign import battle, items, road
from shaguan.core.hero_kill.modes.campaign.battle import (
    DEALT_FROM,
    DISCIPLE,
    GAINS,
    LAP,
    RANKS,
    STAGE,
    player_of,
    rank,
)
from shaguan.core.hero_kill.modes.campaign.disciple import Disciple
from shaguan.core.hero_kill.modes.campaign.muster import extra_hp, muster
from shaguan.core.hero_kill.modes.campaign.road import BOSS, CAMPAIGN, FIGHTS, STAGES
from shaguan.core.hero_kill.modes.campaign.save import Save

_RANK_INKS = {road.SOLDIER: "soft", road.HERO: REBEL, BOSS: "loss"}
_LAST_LAP_OF_A_SCENE = 99


class Campaign(BossFight):
    id = CAMPAIGN
    sizes = (4,)
    fixed = MappingProxyType({**NO_DRAFT, "reshuffles": NO_LIMIT, "clock": "normal"})
    stand_in_seconds = inf
    minutes_to_return = 5
    scene_keys = (LAP,)
    seat_keys = (BOSS,)
    career: Save

    def __init__(self, library: Library) -> None:
        super().__init__(road.with_soldiers(library))
        self.career = Save(self.library)
        self._masters = road.masters(self.library)

    def options(self) -> Sequence[Setting]:
        return (Setting("fight", CAMPAIGN, FIGHTS), switch("time_limit"))

    def post(self, values: Values) -> str:
        return ""

    def capacity(self, values: Values) -> int:
        return 1

    def times_one_alone(self, values: Values) -> bool:
        return bool(values["time_limit"])

    def heroes_needed(self, values: Values) -> int:
        return 1

    def admits(self, values: Values, hero: Hero) -> bool:
        return hero.id in self._masters

    def hero_pool(self, values: Values) -> list[str]:
        pool = super().hero_pool(values)
        faces = {*pool, *(self.library.heroes[hero].other_face for hero in pool)}
        return [hero for hero in self._masters if hero in faces]

    def rules(self, values: Values) -> Sequence[Rule[Any]]:
        return (*super().rules(values), *battle.RULES)

    def rule_skills(self, seat: Seat) -> Sequence[str]:
        return list(items.held(seat)) if seat.marks else ()

    def invest(self, seat: Seat) -> int:
        return super().invest(seat) + extra_hp(seat)

    def deal(self, values: Values, entrants: Sequence[Entrant], seed: int) -> Game:
        self.vet(values, entrants)
        table = self.new_table(values, self.roles_dealt(values), seed)
        table.seating = [seat.number for seat in table.seats]
        for seat in table.seats:
            seat.role_shown = True
        fight, saved, named = values["fight"], entrants[0].career, entrants[0].character
        disciple = self._character(saved or {}, fight, named)
        start = disciple or Disciple.new(named, fight)
        table.notes = {STAGE: start.stage, LAP: start.lap}
        if disciple:
            table.notes[DISCIPLE] = disciple.written()
        elif named:
            table.wanted_heroes[1] = named
        if saved is not None and fight == CAMPAIGN:
            table.notes[DEALT_FROM] = saved.get(CAMPAIGN, {})
        return table

    def _character(self, saved: Mapping[str, Any], fight: str, named: str) -> Disciple | None:
        """A legend needs no save, so a master who is named for one starts afresh."""
        disciple = None if named and fight != CAMPAIGN else self.career.disciple(saved, fight)
        if disciple and named not in ("", disciple.master):
            raise refuse("campaign.other_master", hero=disciple.master)
        return disciple

    async def set_up(self, table: Table) -> None:
        await muster(table)

    async def reward(self, killer: Seat, victim: Seat) -> None:
        if killer.role == REBEL:
            await draw(killer, battle.BOUNTY)

    def check_victory(self, table: Table) -> None:
        me = player_of(table)
        if not me.alive:
            end_game(table, rebels_of(table), "campaign_lost")
        if not me.others:
            is_last = table.values["fight"] == CAMPAIGN and table.notes[STAGE] == len(STAGES)
            end_game(table, [me], "campaign_won" if is_last else "campaign_cleared")

    async def out_of_turns(self, table: Table) -> None:
        end_game(table, rebels_of(table), "campaign_turns")

    def regard(self, view: View, other: Player) -> float:
        return -1.0 if view.role == LORD else -1.5 if other.role == LORD else 1.0

    def known(self, table: Table, viewer: int) -> Mapping[str, Any]:
        return {DISCIPLE: table.notes.get(DISCIPLE)} if viewer == player_of(table).number else {}

    def lay_out(self, table: Table, scene: Fields, seats: Sequence[Fields]) -> None:
        ranks = {
            str(seat.number): BOSS if fields.switch(BOSS) else road.rank_of(seat.hero.id)
            for seat, fields in zip(table.seats, seats, strict=True)
            if seat.role == REBEL
        }
        table.notes = {STAGE: 1, LAP: scene.number(LAP, 1, 1, _LAST_LAP_OF_A_SCENE), RANKS: ranks}

    def scene_state(self, table: Table) -> Mapping[str, Any]:
        experience, ingots = battle.gains(table)
        return {LAP: table.notes[LAP], "experience": experience, "ingots": ingots}

    def seat_state(self, seat: Seat) -> Mapping[str, Any]:
        return {BOSS: rank(seat) == BOSS}

    def goal(self, seat: Seat) -> Phrase:
        if seat.role == REBEL:
            return phrase("campaign.goal_enemy")
        return phrase("campaign.goal" if seat.hero.id else "campaign.goal_choosing")

    def title(self, seat: Seat, viewer: int) -> Label | None:
        if seat.role == LORD:
            return label("campaign.disciple", LORD)
        return label(f"campaign_rank.{kind}", _RANK_INKS[kind]) if (kind := rank(seat)) else None

    def banner(self, table: Table, viewer: int) -> Sequence[Label]:
        if table.values["fight"] != CAMPAIGN:
            return [label("campaign.legend", "loss")]
        lap, (experience, ingots) = table.notes[LAP], battle.gains(table)
        where = label("campaign.where", stage=table.notes[STAGE], lap=lap * (lap > 1))
        so_far = label("campaign.so_far", "gain", experience=experience, ingots=ingots)
        return [where, so_far] if experience else [where]

    def result(self, seat: Seat) -> Phrase | None:
        table = seat.table
        roll = table.notes.get(GAINS, {}).get(str(seat.number))
        if not roll or player_of(table).others or table.values["fight"] != CAMPAIGN:
            return None
        return phrase("campaign.roll", experience=roll[0], ingots=roll[1])
