"""The Hulao Pass mode: its options, setup and victory, and what the screen is told."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from shaguan.core.hero_kill.kit import (
    LORD,
    REBEL,
    Card,
    Phrase,
    Player,
    Seat,
    Setting,
    Table,
    Values,
    end_game,
    phrase,
    refuse,
)
from shaguan.core.hero_kill.mode_kit import (
    Entrant,
    Fields,
    Hero,
    Label,
    Library,
    Rule,
    View,
    bad,
    cast,
    deal_hands,
    draft,
    label,
    narrate,
    open_pool,
)
from shaguan.core.hero_kill.modes.boss_fight import BossFight, boss_of, is_boss, rebels_of
from shaguan.core.hero_kill.modes.hulao.advice import (
    COMRADESHIP,
    regard_for_an_ally,
    with_lv_bus_tactics,
)
from shaguan.core.hero_kill.modes.hulao.battle import (
    FIRST_FORM,
    FULL_COUNT,
    REGROUPING,
    RULES,
    SECOND_FORM,
    count_of,
    is_stage_two,
    next_to_move,
    set_count,
)
from shaguan.core.hero_kill.modes.hulao.skills import with_few_gifts

_SET, _CLASSIC, _HERO_KILL = "set", "classic", "hero_kill"
_PLACES = ("vanguard", "centre", "general")
_HANDS = (8, 3, 4, 5)


class Hulao(BossFight):
    id = "hulao"
    sizes = (4,)
    fixed = MappingProxyType({"reshuffles": 2})
    scene_keys = ("after",)
    seat_keys = (REGROUPING,)

    def __init__(self, library: Library) -> None:
        super().__init__(with_lv_bus_tactics(with_few_gifts(library)))

    def options(self) -> Sequence[Setting]:
        return (*super().options(), Setting(_SET, _CLASSIC, (_CLASSIC, _HERO_KILL)))

    def settings(self) -> Sequence[Setting]:
        """The set decides the deck, so `decks` counts under no value of it."""
        counts_with = {"packs": _HERO_KILL, "banned": _HERO_KILL, "decks": ""}
        return [
            replace(one, needs=_SET, needs_value=counts_with[one.id])
            if one.id in counts_with
            else one
            for one in super().settings()
        ]

    def rules(self, values: Values) -> Sequence[Rule[Any]]:
        return (*super().rules(values), *RULES)

    def rule_skills(self, seat: Seat) -> Sequence[str]:
        return ("recast",)

    def heroes_needed(self, values: Values) -> int:
        return len(_PLACES)

    def admits(self, values: Values, hero: Hero) -> bool:
        return hero.id != SECOND_FORM and super().admits(values, hero)

    def hero_pool(self, values: Values) -> list[str]:
        if values[_SET] == _HERO_KILL:
            return super().hero_pool(values)
        return [hero.id for hero in self.library.heroes.values() if hero.pack == _CLASSIC]

    def deck(self, values: Values) -> list[Card]:
        deck = self.library.decks[_CLASSIC if values[_SET] == _CLASSIC else "standard"]
        return [card for card in deck if card.id != "bomb"]

    def wish(self, values: Values, entrant: Entrant) -> str:
        """Naming a hero is asking for the side that it fights on."""
        by_hero = LORD if entrant.character == FIRST_FORM else REBEL if entrant.character else ""
        return super().wish(values, entrant) or by_hero

    def vet(self, values: Values, entrants: Sequence[Entrant] = ()) -> None:
        super().vet(values, entrants)
        allies = [one for one in entrants if one.character not in ("", FIRST_FORM)]
        if len(allies) > len(_PLACES) or any(self.wish(values, one) == LORD for one in allies):
            raise refuse("bad.hulao_boss")

    def cast_as_wished(self, table: Table, entrants: Sequence[Entrant]) -> None:
        super().cast_as_wished(table, entrants)
        wanted = table.wanted_heroes
        table.wanted_heroes = {seat: hero for seat, hero in wanted.items() if hero != FIRST_FORM}

    async def set_up(self, table: Table) -> None:
        allies = rebels_of(table)
        cast(table, {boss_of(table): [FIRST_FORM]})
        await draft(table, allies, open_pool(table))
        deal_hands(table, _HANDS)
        table.current, table.passes_from = allies[0], allies[0].number
        table.reorder()
        narrate(table, phrase("hulao.dealt"))

    async def next_seat(self, table: Table) -> Seat:
        return next_to_move(table)

    def check_victory(self, table: Table) -> None:
        boss = boss_of(table)
        if not boss.alive:
            end_game(table, rebels_of(table), "allies")
        if not boss.others:
            end_game(table, [boss], "lv_bu")

    def is_out(self, seat: Seat) -> bool:
        return is_boss(seat) and not seat.alive

    def regard(self, view: View, other: Player) -> float:
        if view.role == LORD:
            return regard_for_an_ally(view, other)
        return COMRADESHIP if other.role == REBEL else super().regard(view, other)

    def vet_scene(self, table: Table) -> None:
        super().vet_scene(table)
        if len(rebels_of(table)) > len(_PLACES):
            raise bad("seat", "bad.hulao_seats")

    def lay_out(self, table: Table, scene: Fields, seats: Sequence[Fields]) -> None:
        """`after` is the ally whose turn came before Lü Bu's, in stage one."""
        for seat, fields in zip(table.seats, seats, strict=True):
            if not seat.alive:
                seat.hp = max(seat.hp, 0)
                set_count(seat, fields.number(REGROUPING, FULL_COUNT, 1, FULL_COUNT))
            elif REGROUPING in fields:
                raise bad(fields.at(REGROUPING), "bad.hulao_regrouping")
        if is_boss(table.current) and not is_stage_two(table):
            table.passes_from = scene.number("after", table.current.number, 1, len(seats))

    def seat_state(self, seat: Seat) -> Mapping[str, Any]:
        return {REGROUPING: count_of(seat)}

    def goal(self, seat: Seat) -> Phrase:
        if count_of(seat):
            return phrase("hulao.goal_regrouping", number=count_of(seat))
        return phrase("hulao.goal_boss" if is_boss(seat) else "hulao.goal_ally")

    def title(self, seat: Seat, viewer: int) -> Label | None:
        if is_boss(seat):
            return label("impasse.boss", LORD)
        return label(f"hulao.place.{_PLACES[rebels_of(seat.table).index(seat)]}", REBEL)

    def badges(self, seat: Seat, viewer: int) -> Sequence[Label]:
        if not count_of(seat):
            return ()
        return [
            label("hulao.regrouping", number=count_of(seat)),
            label("hulao.strength", "soft", hp=seat.hp, most=seat.max_hp, number=len(seat.hand)),
        ]

    def banner(self, table: Table, viewer: int) -> Sequence[Label]:
        stage = "hulao.stage_two" if is_stage_two(table) else "hulao.stage_one"
        standing = len(boss_of(table).others)
        return [label(stage, LORD), label("hulao.allies", REBEL, number=standing)]
