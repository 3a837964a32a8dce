"""How the easy and the hard bot differ from the normal one."""

import pytest

from shaguan.core.engine.requests import Answer
from shaguan.core.mafia.bots.beliefs import Evidence, suspicions
from shaguan.core.mafia.bots.styles import STYLES
from shaguan.core.mafia.speech import FAREWELL, Speech
from shaguan.core.mafia.view import View
from shaguan.core.sim.play import Plan, play_game
from support.mafia import MODE, Town, bots_for, deal, moves, start, values_of

BADGE = Answer("i_am", choice="police")


def test_an_easy_bot_never_turns_on_one_whom_it_knows_to_be_on_its_side():
    chances = 0
    for seed in range(15):
        game = deal(seed)
        for request, answer in moves(start(game), bots_for(game, "easy", seed)):
            if answer.option in ("name", "vote"):
                view = View(game, request.seat)
                own = {*view.team, *(one.target for one in view.deeds if one.found == "good")}
                allowed = set(request.targets())
                if allowed & own and allowed - own:
                    chances += 1
                    assert answer.seats[0] not in own, seed
    assert chances > 100


def first_speech(level, seed, seat, roles="kcppccck"):
    town = Town(roles, seed=seed)
    town.do(1, "kill", 2)
    town.do(3, "check", 5)
    town.bot = lambda seat: MODE.bots(town.game, {seat: level}, seed)[seat]
    return town.speech(seat)


def test_easy_police_sometimes_come_out_with_nothing_to_tell():
    assert 0 < sum(BADGE in first_speech("easy", seed, 3) for seed in range(12)) < 12


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_only_a_hard_civilian_plays_decoy_and_it_reports_no_check(level):
    speeches = [first_speech(level, seed, 6) for seed in range(12)]
    assert any(BADGE in said for said in speeches) == (level == "hard")
    assert not any(part.option == "i_checked" for said in speeches for part in said)


@pytest.mark.parametrize(("level", "is_suspected"), [("normal", True), ("hard", False)])
def test_hard_police_take_a_badge_with_no_check_for_a_decoy(level, is_suspected):
    town = Town("ckcccppk", "day")
    town.do(1, "i_am", choice="police")
    evidence = Evidence(town.game.record, STYLES[level].weights)
    assert (suspicions(evidence, View(town.game, 6))[1] > 0.5) == is_suspected


def test_a_decoy_owns_up_in_its_last_words():
    town = Town("ckcccppk", "day")
    town.do(1, "i_am", choice="police")
    request = Speech(town.game, 1, FAREWELL)
    assert MODE.bots(town.game, {1: "hard"}, 1)[1].decide(request) == Answer("i_am", (), "civilian")


@pytest.mark.parametrize(
    ("better", "worse", "games"), [("normal", "easy", 40), ("hard", "normal", 160)]
)
def test_each_level_beats_the_one_below(better, worse, games):
    def wins(number):
        levels = (better, worse) if number % 2 else (worse, better)
        plan = Plan("mafia", values_of(), levels, 2_000_000 + number // 2)
        outcome = play_game(plan, 0).outcome
        return ("civilian" if number % 2 else "killer") in map(outcome.sides.get, outcome.winners)

    assert sum(map(wins, range(games))) > games * 0.54
