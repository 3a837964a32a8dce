"""Which games the lab plays, and what bots make of its ratings."""

import random
from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import pytest

from shaguan.core.catalogue import catalogue
from shaguan.core.engine.phrase import RefusedError, refuse
from shaguan.core.engine.settings import read_values
from shaguan.core.hero_kill.bots import casting
from shaguan.core.lab.estimate import estimate
from shaguan.core.lab.experiment import design
from shaguan.core.lab.ratings import Rating, shipped_sheets
from shaguan.core.lab.run import Run
from shaguan.core.modes import all_modes, find_mode
from shaguan.core.sim.play import Plan
from support.tables import LIBRARY

IDENTITY = type(find_mode("identity"))


def experiment(*subjects, levels=("normal",), **given):
    values = read_values(find_mode("identity").settings(), given)
    return design(Plan("identity", values, levels, 1), subjects)


def test_all_heroes_get_about_as_many_games_and_change_seats_within_a_deal():
    survey, games = experiment(packs="all"), Counter()
    for seed in range(500):
        first, second = survey.casts(seed)
        assert len(set(first)) == 8 and set(first) == set(second)
        assert all(map(str.__ne__, first, second))
        games.update(first)
    assert set(games) == set(survey.pool)
    assert max(games.values()) - min(games.values()) <= 7


def test_a_comparison_changes_one_seat_and_nothing_else():
    versus = experiment("yue_fei", "xiang_yu", players=3)
    for seed in range(20):
        changes = [pair for pair in zip(*versus.casts(seed), strict=True) if len(set(pair)) > 1]
        assert changes == [("yue_fei", "xiang_yu")]
    for number in range(4):
        (first,), (second,) = versus.play(number).games
        assert (first.hero, second.hero, first.role) == ("yue_fei", "xiang_yu", second.role)


def test_a_hero_that_cannot_lose_is_found_to_be_strong(monkeypatch):
    heroes = find_mode("identity").library.heroes
    monkeypatch.setitem(heroes, "yue_fei", replace(heroes["yue_fei"], hp=60))
    run = Run(experiment("yue_fei", players=2, packs="standard"), 60)
    assert len(list(run.play(1))) == 30
    overall = run.sheet().ratings[0]
    assert overall.rate > 0.9 and overall.low > 0


def test_a_mode_that_seats_no_named_hero_gives_its_reason(monkeypatch):
    def vet(mode, values, entrants=()):
        if any(entrant.character for entrant in entrants):
            raise refuse("the.reason")

    monkeypatch.setattr(IDENTITY, "vet", vet)
    with pytest.raises(RefusedError, match=r"the\.reason"):
        experiment()


def test_a_seat_that_the_mode_cast_otherwise_is_no_evidence(monkeypatch):
    def cast(mode, table, entrants):
        wished(mode, table, entrants)
        table.wanted_heroes[1] = "lv_bu"

    wished = IDENTITY.cast_as_wished
    monkeypatch.setattr(IDENTITY, "cast_as_wished", cast)
    first, _ = experiment(players=3, packs="standard").play(0).games
    assert sorted(seat.role for seat in first) == ["rebel", "renegade"]


@pytest.mark.parametrize("switch", ["dual", "hidden", "nations"])
def test_every_seat_counts_with_two_heroes_or_hidden_ones(switch):
    games = experiment(players=6, packs="all", **{switch: "on"}).play(0).games
    assert [len(seats) for seats in games] == [6, 6]


def test_the_shipped_ratings_name_real_modes_and_every_hero_on_offer():
    assert {sheet.mode for sheet in shipped_sheets()} <= set(all_modes())
    sheet = next(sheet for sheet in shipped_sheets() if sheet.mode == "identity")
    assert set(experiment(packs="all").pool) <= set(sheet.by_hero) <= set(LIBRARY.heroes)


def rated(role, games, rate):
    return Rating("a", role, games, round(games * rate), 0.5, 0, 0)


def test_a_role_with_few_games_leans_on_the_heros_other_roles():
    rebel, few, many = rated("rebel", 5000, 0.4), rated("lord", 10, 0.8), rated("lord", 5000, 0.6)
    assert estimate([rebel, few], few, 0) < 0
    assert estimate([rebel, many], many, 0) == pytest.approx(0.4, abs=0.03)
    assert estimate([rebel], rebel, 0) < estimate([rebel], None, 0) < 0
    assert estimate([], None, 0.3) == pytest.approx(0.3)


def mind(role, offer=(), library=LIBRARY, roles=IDENTITY.all_roles):
    return SimpleNamespace(
        view=SimpleNamespace(library=library, role=role, roles=roles),
        request=SimpleNamespace(items=offer),
        option=SimpleNamespace(item_bar=lambda chosen, hero: None),
        rng=random.Random(1),
    )


def test_bots_prefer_the_best_rated_to_the_worst_and_vary_among_the_best():
    ranked = [rating.hero for rating in shipped_sheets()[0].ranked()]

    def picks(offer):
        chooser = mind("rebel", offer)
        return Counter(casting.choose_hero(chooser).cards[0] for _ in range(50))

    assert picks([ranked[-1], ranked[0]]) == {ranked[0]: 50}
    free_choice = picks(ranked)
    assert len(free_choice) > 2 and set(free_choice) <= set(ranked[: len(ranked) // 2])


def test_the_order_of_heroes_depends_on_the_role_and_the_table():
    def order(chooser):
        return sorted(LIBRARY.heroes, key=lambda hero: casting.strength(chooser, hero))

    in_a_team = mind("rebel", roles=find_mode("casual_3v3").all_roles)
    assert order(mind("lord")) != order(mind("rebel")) != order(in_a_team)


@pytest.mark.parametrize("mode", all_modes().values(), ids=all_modes())
def test_a_mode_is_refused_or_rated(mode):
    plan = Plan(mode.id, read_values(mode.settings(), {}), ("normal",), 1)
    try:
        survey = design(plan)
    except RefusedError as refusal:
        assert mode.id not in [sheet.mode for sheet in shipped_sheets()]
        assert refusal.why.key in catalogue()
    else:
        assert survey.play(0).error is None


def test_an_unrated_hero_is_judged_by_what_is_printed():
    heroes = {f"hp{hp}": replace(LIBRARY.heroes["yue_fei"], id=f"hp{hp}", hp=hp) for hp in (2, 6)}
    chooser = mind("lord", library=SimpleNamespace(heroes=heroes))
    assert casting.strength(chooser, "hp2") < 0 < casting.strength(chooser, "hp6")
