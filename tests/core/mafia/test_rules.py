"""Rules that a scene's state does not show."""

import pytest

from shaguan.core.engine.interval import HOUSE
from shaguan.core.engine.requests import DECLINE
from shaguan.core.mafia import told
from support.mafia import Town, seen


def dawn(town):
    town.until(lambda: town.game.phase == "day")
    return town.game


def test_every_dealt_step_runs_its_length_though_its_players_are_dead():
    town, steps = Town("kspdccp", "day"), []
    for seat in range(1, 8):
        town.do(seat, "name", 2 if seat != 2 else 1)
    town.until(lambda: town.game.dark)
    while town.game.dark:
        steps.append((town.game.step, town.driver.open[HOUSE].seconds))
        town.wait()
    assert not town.game.living("sniper")
    assert steps == [("killer", 30), ("sniper", 10), ("police", 20), ("doctor", 10)]


def test_a_pick_may_be_changed_or_taken_back():
    town = Town("kcsccp")
    town.do(1, "kill", 2)
    town.do(1, "kill", 4)
    town.do(3, "snipe", 5)
    town.driver.answer(3, DECLINE)
    assert dawn(town).record.died_on(1) == [4]


def test_a_tie_between_killers_is_settled_by_lot_among_the_tied():
    def attacked(seed):
        town = Town("kkcccp", seed=seed)
        town.do(1, "kill", 3)
        town.do(2, "kill", 4)
        (acted,) = seen(dawn(town), 2, told.Acted)
        assert town.game.record.died_on(1) == [acted.target]
        return acted.target

    assert {attacked(seed) for seed in range(20)} == {3, 4}


@pytest.mark.parametrize(("target", "found"), [(1, "evil"), (2, "evil"), (3, "good"), (4, "good")])
def test_all_police_are_told_the_check(target, found):
    town = Town("ksdcppc")
    town.do(5, "check", target)
    assert seen(dawn(town), 6, told.Acted) == [("police", target, found)]


def test_the_first_anchor_is_random_if_nobody_died():
    anchors = {dawn(Town("sccc", seed=seed, rules="simple")).anchor for seed in range(30)}
    assert anchors == {1, 2, 3, 4}


def test_speakers_in_order_with_no_last_words_for_the_killer_camp():
    town, speakers = Town("kcsccpck"), []
    town.do(1, "kill", 4)
    town.do(3, "snipe", 1)
    while town.game.step != "defence":
        speakers += filter(None, [town.game.floor])
        town.wait()
    assert seen(town.game, kind=told.Mourned)[0].dead == (1, 4)
    assert speakers == [4, 2, 3, 5, 6, 7, 8]


@pytest.mark.parametrize(("executed", "speakers"), [(1, []), (2, []), (3, [(3, False)])])
def test_only_the_good_speak_after_their_execution(executed, speakers):
    town = Town("ksccp", "day")
    for seat in range(1, 6):
        town.do(seat, "name", executed if seat != executed else 5)
    town.until(lambda: town.game.dark)
    assert seen(town.game, kind=told.LastWords) == speakers


def test_daytime_defaults_are_marked_automatic():
    town = Town("kccp", "day")
    town.do(1, "name", 2)
    town.do(3, "vote", 2)
    town.ask(4, "vote")
    assert [one.automatic for one in seen(town.game, kind=told.Named)] == [False, True, True, True]
    assert [one.automatic for one in seen(town.game, kind=told.Voted)] == [False, True, True]


def test_two_who_cannot_hurt_each_other_draw_after_three_rounds():
    town = Town("sc", rules="simple")
    town.until(lambda: town.game.outcome)
    assert (town.game.outcome.winners, town.game.record.day) == ([], 3)
