"""Whole games: they keep the invariants, repeat exactly, and resume from a checkpoint."""

import json
import os
import random
import subprocess
import sys

import msgpack
import pytest

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import BrokenInvariantError
from shaguan.core.engine.saving import load_event, replay, save_answer, save_event
from shaguan.core.sim.play import Plan, play_game
from support.mafia import EVERY_ROLE, MODE, bots_for, deal, moves, start, values_of


@pytest.mark.parametrize("level", MODE.bot_levels)
@pytest.mark.parametrize("players", range(6, 17))
def test_a_game_with_any_options_ends_by_the_rules(players, level):
    rng = random.Random(f"{players}{level}")
    values = {setting.id: rng.choice(setting.allowed) for setting in MODE.settings()}
    values |= {"players": players, "sniper": values["sniper"] and players >= 10}
    record = play_game(Plan("mafia", values, (level,), players, check=True), 0)
    assert record.error is None
    assert len(record.outcome.sides) == players


def test_the_check_notices_a_broken_table():
    game = deal()
    game.record.living.pop()
    with pytest.raises(BrokenInvariantError):
        game.check()


def test_the_digest_does_not_depend_on_the_hash_seed():
    plan = Plan("mafia", values_of(**EVERY_ROLE), ("normal", "random"), 3)
    program = (
        "import json, sys; from shaguan.core.sim.play import Plan, play_game;"
        "plan = Plan(*json.loads(sys.argv[1]));"
        "print(*(play_game(plan, number).digest.hex() for number in range(2)))"
    )
    command = [sys.executable, "-c", program, json.dumps([*vars(plan).values()])]
    digests = [play_game(plan, number).digest.hex() for number in range(2)]
    for hash_seed in ("1", "2"):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        assert subprocess.check_output(command, env=env, text=True).split() == digests


def stored(value):
    return msgpack.unpackb(msgpack.packb(value))


def everything(driver):
    game = driver.game
    return stored(
        [
            [save_event(event) for event in game.events],
            [(game.snapshot(seat), game.channels(seat)) for seat in (0, *game.seating)],
            [(seat, one.prompt, one.optional, one.items) for seat, one in driver.open.items()],
            game.checkpoint(),
        ]
    )


def resume(checkpoint, events, answers):
    driver = Driver(MODE.restore(stored(checkpoint)))
    driver.game.events = [load_event(one, MODE.event_types) for one in stored(events)]
    assert replay(driver, stored(answers)) == len(answers)
    return driver


@pytest.mark.parametrize(
    ("level", "options"),
    [
        ("normal", EVERY_ROLE),
        ("random", {"doctor": True, "judge": "human", "dead_see_all": True}),
        ("normal", {"rules": "simple", "doctor": True, "reveal_night": True}),
    ],
)
def test_a_checkpoint_and_the_answers_since_resume_to_the_same_game(level, options):
    game = deal(4, **options)
    saved, answers, after_asides = (game.checkpoint(), []), [], set()
    driver, aside = start(game), ""
    for number, (request, answer) in enumerate(moves(driver, bots_for(game, level))):
        if request.at_rest or number % 60 == 0 or aside not in after_asides:
            resumed = resume(*saved, answers)
            assert everything(resumed) == everything(driver)
            resumed.close()
            after_asides.add(aside)
        if request.at_rest:
            saved, answers = (game.checkpoint(), [*map(save_event, game.events)]), []
        answers.append(save_answer(request, answer))
        aside = answer.option if request.is_aside(answer) else ""
    assert everything(resume(*saved, answers)) == everything(driver)
    assert after_asides >= {"kill", "inject", "name", "reason", "i_am"}
