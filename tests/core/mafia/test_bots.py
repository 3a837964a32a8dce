"""What the normal bot believes and does."""

import pytest

from shaguan.core.engine.requests import Answer
from shaguan.core.mafia.bots.beliefs import Evidence, suspicions
from shaguan.core.mafia.view import View
from shaguan.core.sim.play import Plan, play_game
from support.mafia import Town, bots_for, deal, moves, start, values_of

POLICE = Answer("i_am", choice="police")


def beliefs(town, seat):
    return suspicions(Evidence(town.game.record), View(town.game, seat))


def report(town, seat, target, camp):
    town.do(seat, "i_am", choice="police")
    town.do(seat, "i_checked", target, camp)


def execute(town, target):
    living = town.game.record.living[:]
    for seat in living:
        town.do(seat, "name", target if seat != target else living[-1])
    town.until(lambda: target not in town.game.record.living)


@pytest.mark.parametrize("seed", range(3))
def test_police_come_out_with_a_killer_that_they_found(seed):
    town = Town("kcppccck", seed=seed)
    town.do(1, "kill", 2)
    town.do(3, "check", 8)
    said = town.speech(3)
    assert said[:2] == [POLICE, Answer("i_checked", (), "evil", (8,))]
    assert Answer("name", seats=(8,)) in said
    assert town.decision(3, "vote").seats == (8,)


def test_police_who_found_nothing_stay_hidden():
    town = Town("kcppccck")
    town.do(1, "kill", 2)
    town.do(3, "check", 5)
    assert POLICE not in town.speech(3)


def test_a_killer_often_answers_a_check_with_a_counter_claim():
    def counters(seed):
        town = Town("pkcccpck", "day", seed)
        report(town, 1, 2, "evil")
        said = town.speech(2)
        return POLICE in said and Answer("i_checked", (), "evil", (1,)) in said

    assert 5 <= sum(map(counters, range(20))) < 20


def test_killers_sometimes_vote_for_a_fellow_but_mostly_not():
    chances = []
    for seed in range(8):
        game = deal(seed)
        for request, answer in moves(start(game), bots_for(game, seed=seed)):
            if request.form == "vote" and game.roles[request.seat] == "killer":
                camps = {game.roles[seat] == "killer" for seat in request.targets()}
                chances += [game.roles[answer.seats[0]] == "killer"] * (len(camps) == 2)
    assert 0 < sum(chances) < len(chances) / 2


@pytest.mark.parametrize(("option", "first", "second"), [("kill", 1, 2), ("check", 7, 8)])
@pytest.mark.parametrize("target", [3, 4, 5])
def test_a_bot_follows_a_fellows_night_pick(option, first, second, target):
    town = Town("kkccccpp")
    town.do(first, option, target)
    assert town.decision(second, option).seats == (target,)


def second_needle(seed, attacked, killers_left=True):
    """Whom the doctor injects after injecting seat 3, once seats 3 and 9 claim to be police."""
    town = Town("kdpcccccps", "night" if killers_left else "day", seed)
    town.game.rigged_anchor = 10
    if killers_left:
        town.do(1, "kill", attacked)
    else:
        execute(town, 1)
    town.do(2, "inject", 3)
    town.until(lambda: town.game.step == "accusation")
    living, anchor = town.game.record.living[:], town.game.anchor
    for seat in sorted(living, key=lambda seat: seat <= anchor):
        if seat in (3, 9):
            town.do(seat, "i_am", choice="police")
        town.do(seat, "name", 5 if seat != 5 else 6)
    return town.decision(2, "inject").seats[0]


def test_the_doctor_repeats_a_save_but_not_an_empty_injection():
    assert 3 in {second_needle(seed, attacked=3) for seed in range(8)}
    assert {second_needle(seed, attacked=8) for seed in range(8)} == {9}


def test_a_quiet_night_is_no_save_once_the_killers_may_all_be_dead():
    assert {second_needle(seed, attacked=0, killers_left=False) for seed in range(8)} == {9}


@pytest.mark.parametrize(("camp", "least", "most"), [("evil", 0.6, 1), ("good", 0, 0.15)])
def test_a_reported_check_moves_a_civilians_belief(camp, least, most):
    town = Town("pkcccpck", "day")
    assert beliefs(town, 4)[2] == pytest.approx(2 / 7)
    report(town, 1, 2, camp)
    assert least < beliefs(town, 4)[2] < most


def test_police_do_not_believe_a_stranger_who_claims_to_be_police():
    town = Town("kccccppk", "day")
    report(town, 1, 2, "evil")
    assert beliefs(town, 6)[1] > 0.8 > beliefs(town, 4)[1]


@pytest.mark.parametrize(("roles", "is_liar"), [("kccccppk", True), ("pkcccpck", False)])
def test_a_reveal_settles_whether_a_report_was_true(roles, is_liar):
    town = Town(roles, "day")
    report(town, 1, 2, "evil")
    execute(town, 2)
    chances = beliefs(town, 4)
    assert chances[2] == pytest.approx(1 - is_liar)
    assert chances[1] == pytest.approx(int(is_liar), abs=0.25)


def test_against_random_killers_a_normal_town_does_far_better_than_a_random_one():
    def town_wins(levels):
        plan = Plan("mafia", values_of(), levels, 1)
        outcomes = [play_game(plan, 2 * number).outcome for number in range(30)]
        return sum("civilian" in map(one.sides.get, one.winners) for one in outcomes) / 30

    assert town_wins(("normal", "random")) > town_wins(("random", "random")) + 0.2
