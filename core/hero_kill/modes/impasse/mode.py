"""The impasse mode: its setup, rewards and victory, and what the screen is told."""

from collections.abc import Mapping, Sequence
from typing import Any

from shaguan.core.hero_kill.kit import (
    LORD,
    REBEL,
    Card,
    Phrase,
    Seat,
    Setting,
    Table,
    Values,
    discard,
    draw,
    end_game,
    gain_skills,
    phrase,
)
from shaguan.core.hero_kill.mode_kit import (
    LORD_SKILL,
    OPENING,
    Fields,
    Label,
    Library,
    Rule,
    bad,
    cast,
    deal_hands,
    draft,
    label,
    narrate,
    open_pool,
    wear,
)
from shaguan.core.hero_kill.modes.boss_fight import BossFight, boss_of, is_boss, rebels_of
from shaguan.core.hero_kill.modes.impasse.advice import with_a_bare_handed_boss
from shaguan.core.hero_kill.modes.impasse.frenzy import FRENZIED, RULES, frenzy, in_frenzy

SETS = {"si_lue": ("si_lue", "ke_di"), "ji_shi": ("ji_shi", "da_ji")}
NEVER_THE_BOSS = ("wu_zetian", "li_zicheng", "yue_fei", "tantai_ming")
"""Nor does it gain a skill of theirs (I6)."""
NEVER_GAINED = frozenset(
    (
        *("kuang_chan", "cheng_di", "yi_zhuang", "jiang_men", "ci_yin", "gua_shuai", "ling_dao"),
        *("duo_bi", "jin_biao", "long_dan", "fan_jian", "tong_ling", "fan_pu", "zao_fan"),
        *("jie_an", "cong_lang", "qi_cai", "ji_zhi", "shang_ji"),
    )
)
_LION, _SPARE_LION = "silver_lion", "silver_lion CA"
_BOUNTY = 2


def _not_in_play(table: Table, heroes: Sequence[str]) -> list[str]:
    seated = {one for seat in table.seats for one in (seat.hero.id, seat.hero.other_face)}
    return [hero for hero in heroes if hero not in seated]


def _replace_a_barred_hero(boss: Seat) -> None:
    table, old = boss.table, boss.hero.id
    if old not in NEVER_THE_BOSS:
        return
    # A room may have left so few heroes that none of its own will do.
    anyone = [hero.id for hero in table.library.heroes.values() if hero.offered]
    for pool in (table.mode.hero_pool(table.values), anyone):
        if free := [hero for hero in _not_in_play(table, pool) if hero not in NEVER_THE_BOSS]:
            narrate(table, phrase("impasse.replaced", hero=old))
            cast(table, {boss: [table.rng.choice(free)]})
            return


def _arm(boss: Seat) -> None:
    table = boss.table
    boss.hp = boss.max_hp = 8 if boss.hero.hp >= 4 else 7
    lion = next(card for card in table.pile if card.id == _LION)
    table.pile.remove(lion)
    wear(boss, lion.face)
    narrate(table, phrase("impasse.armed", seat=boss.number, number=boss.hp, card=_LION))
    chosen = SETS.get(table.values["boss_set"])
    gain_skills(boss, *chosen or table.rng.choice(list(SETS.values())))


def _hand_out_skills(table: Table) -> None:
    library = table.library
    heroes = _not_in_play(table, table.mode.hero_pool(table.values))
    printed = dict.fromkeys(skill for hero in heroes for skill in library.heroes[hero].skills)
    barred = NEVER_GAINED | {skill for seat in table.seats for skill in seat.skills}
    pool = [one for one in printed if one not in barred and library.skills[one].kind != LORD_SKILL]
    not_for_a_boss = {skill for hero in NEVER_THE_BOSS for skill in library.heroes[hero].skills}
    for seat in table.seats:
        if fit := [one for one in pool if not (is_boss(seat) and one in not_for_a_boss)]:
            pool.remove(skill := table.rng.choice(fit))
            gain_skills(seat, skill)


class Impasse(BossFight):
    id = "impasse"
    sizes = range(5, 9)
    seat_keys = (FRENZIED,)

    def __init__(self, library: Library) -> None:
        super().__init__(with_a_bare_handed_boss(library))

    def options(self) -> Sequence[Setting]:
        return (*super().options(), Setting("boss_set", "random", ("random", *SETS)))

    def rules(self, values: Values) -> Sequence[Rule[Any]]:
        return (*super().rules(values), *RULES)

    def rule_skills(self, seat: Seat) -> Sequence[str]:
        return ("jue_jing",) if is_boss(seat) else ()

    def deck(self, values: Values) -> list[Card]:
        cards = super().deck(values)
        has_lion = any(card.id == _LION for card in cards)
        return cards if has_lion else [*cards, self.library.card(_SPARE_LION)]

    async def set_up(self, table: Table) -> None:
        pool, boss = open_pool(table), boss_of(table)
        await draft(table, [boss], pool)
        await draft(table, rebels_of(table), pool)
        table.stage = OPENING  # The rest is told at the table, and not behind the draft.
        _replace_a_barred_hero(boss)
        _arm(boss)
        _hand_out_skills(table)
        deal_hands(table)

    async def reward(self, killer: Seat, victim: Seat) -> None:
        await (draw(killer, _BOUNTY) if is_boss(killer) else discard(killer, killer.hand[:]))

    def check_victory(self, table: Table) -> None:
        boss = boss_of(table)
        if not boss.alive:
            end_game(table, rebels_of(table), REBEL)
        if not boss.others:
            end_game(table, [boss], "boss")

    def lay_out(self, table: Table, scene: Fields, seats: Sequence[Fields]) -> None:
        for seat, fields in zip(table.seats, seats, strict=True):
            if fields.switch(FRENZIED) or seat.marked(frenzy):
                if not is_boss(seat):
                    raise bad(fields.place, "bad.impasse_frenzy")
                table.notes[FRENZIED] = seat.number

    def seat_state(self, seat: Seat) -> Mapping[str, Any]:
        return {FRENZIED: in_frenzy(seat)}

    def goal(self, seat: Seat) -> Phrase:
        if not is_boss(seat):
            return phrase("impasse.goal_rebel")
        if not seat.hero.id:
            return phrase("impasse.goal_choosing")
        return phrase("impasse.goal_frenzy" if in_frenzy(seat) else "impasse.goal_boss")

    def title(self, seat: Seat, viewer: int) -> Label | None:
        return label("impasse.boss", LORD) if is_boss(seat) else None

    def badges(self, seat: Seat, viewer: int) -> Sequence[Label]:
        is_doomed = seat.alive and in_frenzy(seat) and not seat.marked(frenzy)
        return [label("impasse.last_turn", "loss")] if is_doomed else ()

    def banner(self, table: Table, viewer: int) -> Sequence[Label]:
        boss = boss_of(table)
        rebels = label("impasse.rebels", REBEL, number=len(boss.others))
        if not (boss.alive and in_frenzy(boss)):
            return [rebels]
        left = boss.marked(frenzy)
        return [rebels, label("impasse.left" if left else "impasse.last_turn", "loss", number=left)]
