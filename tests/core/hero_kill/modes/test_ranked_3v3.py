"""Ranked 3v3: seating, the draft, the order of moves, and how bots command."""

import pytest

from shaguan.core.engine.events import seen_by
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import RefusedError
from shaguan.core.engine.requests import Answer
from shaguan.core.files import BadFileError, Fields
from shaguan.core.hero_kill import told
from support.modes import HERO_KILL, dealt, requests_of, set_up
from support.tables import events, start, time_out, time_out_until_play

MODE = HERO_KILL["ranked_3v3"]


def asked(driver):
    (request,) = driver.open.values()
    return request


def choose(driver, choice):
    driver.answer(asked(driver).seat, Answer("pick", choice=choice))


def staged(seats, **scene):
    return MODE.stage(Fields({"seat": [seats.get(n, {}) for n in range(1, 7)], **scene}, "")).game


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("choice", ["pick_first", "pick_second"])
def test_the_higher_roll_settles_the_draft_and_the_other_team_who_starts(seed, choice):
    table = dealt("ranked_3v3", seed, packs="standard")
    driver = start(table)
    rolls = [one.words.args for one in events(table, told.Remarked)][-2:]
    winner = max(rolls, key=lambda roll: roll["number"])["seat"]
    assert (asked(driver).seat, asked(driver).default().choice) == (winner, "pick_first")
    choose(driver, choice)
    pool, order = table.snapshot(0)["draft"]["pool"], []
    while asked(driver).form == "hero":
        assert asked(driver).seconds == 20
        order.append(asked(driver).seat)
        time_out(driver)
    red_first = (winner == 2) == (choice == "pick_first")
    assert order == ([2, 6, 5, 3, 1, 4] if red_first else [5, 3, 2, 6, 4, 1])
    assert len(set(pool)) == 12
    picks = [one.hero for one in events(table, told.HeroShown)]
    assert picks == pool[:6]
    assert asked(driver).seat == (5 if red_first else 2)
    choose(driver, "they_start" if seed % 2 else "we_start")
    assert time_out_until_play(driver).seat == (2 if red_first == bool(seed % 2) else 5)


def test_a_taken_hero_is_refused():
    driver = start(dealt("ranked_3v3"))
    time_out(driver)
    taken = asked(driver).default()
    time_out(driver)
    assert asked(driver).refusal(taken).key == "why.hero_taken"


@pytest.mark.parametrize(("hero", "extra"), [("guan_yu", 1), ("lu_zhishen", 0)])
def test_a_commander_has_one_more_hp_unless_a_skill_forbids_it(hero, extra):
    me = Entrant(role="seat_5", character=hero)
    table = set_up(dealt("ranked_3v3", entrants=[me], teams="chosen"))
    assert table.seat(5).hero.id == hero
    assert table.seat(5).max_hp == table.seat(5).hero.hp + extra
    assert all(table.seat(one).max_hp == table.seat(one).hero.hp for one in (1, 3, 4, 6))
    assert not any(seat.lord_skill for seat in table.seats)


def test_seats_are_chosen_only_with_the_option():
    wishes = [Entrant(role=f"seat_{number}") for number in (6, 5, 4, 3, 2, 1)]
    assert dealt("ranked_3v3", entrants=wishes, teams="chosen").seating == [6, 5, 4, 3, 2, 1]
    assert len({tuple(dealt("ranked_3v3", seed, wishes).seating) for seed in range(4)}) > 1


@pytest.mark.parametrize("bombs", [False, True])
def test_bombs_are_an_option(bombs):
    table = dealt("ranked_3v3", bombs=bombs, decks="all")
    assert any(card.id == "bomb" for card in table.pile) == bombs


def test_the_pool_has_the_size_asked_for_and_needs_so_many_heroes():
    table = dealt("ranked_3v3", pool_size=16)
    start(table)
    assert len(set(table.snapshot(3)["draft"]["pool"])) == 16
    with pytest.raises(RefusedError, match="few_heroes"):
        dealt("ranked_3v3", packs="tiger")


def test_with_hidden_heroes_only_the_picker_sees_what_is_left():
    table = dealt("ranked_3v3+hidden")
    driver = start(table)
    time_out(driver)
    pool = list(asked(driver).items)
    for taken in range(6):
        assert list(asked(driver).items) == pool[taken:]
        time_out(driver)
        for viewer in range(7):
            seen = repr([table.snapshot(viewer), [seen_by(one, viewer) for one in table.events]])
            own = table.seat(viewer).veiled if viewer else []
            assert [hero for hero in pool if repr(hero) in seen] == own


def test_an_extra_turn_changes_nothing_else():
    table = staged({}, turn=1)
    table.extra_turns.append(5)
    driver, turns = start(table), []
    for _ in range(5):
        turns.append(time_out_until_play(driver).seat)
        time_out(driver)
    assert turns == [1, 5, 3, 5, 2]


def test_everyone_alive_moves_once_in_every_round():
    table = dealt("ranked_3v3", 2)
    assert list(requests_of(table))
    rounds = [[] for _ in range(table.round)]
    for event in events(table, told.TurnBegan):
        rounds[event.round - 1].append(event.seat)
    assert len(rounds) > 2
    survivors = {seat.number for seat in table.order}
    assert all(len(set(one)) == len(one) and survivors <= set(one) for one in rounds[:-1])
    assert len({one[0] <= 3 for one in rounds}) == 1


@pytest.mark.parametrize(
    ("card", "seat", "way"),
    [
        ("arrow_volley", 1, "clockwise"),
        ("arrow_volley", 3, "counter_clockwise"),
        ("harvest", 1, "counter_clockwise"),
        ("harvest", 3, "clockwise"),
    ],
)
def test_a_bot_sends_harm_to_foes_first_and_gifts_to_friends(card, seat, way):
    table = staged({seat: {"hand": [card]}}, turn=seat)
    bot = MODE.bots(table, {seat: "normal"}, 0)[seat]
    driver = start(table)
    driver.answer(seat, Answer("card", tuple(table.seat(seat).hand)))
    assert bot.decide(asked(driver)).choice == way


def test_a_bot_goes_for_the_commander():
    table = staged({1: {"hand": ["slash"], "equipment": ["overlord_bow"]}})
    bot = MODE.bots(table, {1: "normal"}, 0)[1]
    assert bot.decide(asked(start(table))).seats == (5,)


@pytest.mark.parametrize(
    ("seats", "scene", "why"),
    [
        ({1: {"role": "commander"}}, {}, "one_commander"),
        ({5: {"alive": False}}, {}, "one_commander"),
        ({}, {"moved": [1]}, "moved_twice"),
    ],
)
def test_a_scene_that_makes_no_game_is_refused(seats, scene, why):
    with pytest.raises(BadFileError) as refused:
        staged(seats, **scene)
    assert refused.value.why.key == f"bad.{why}"
