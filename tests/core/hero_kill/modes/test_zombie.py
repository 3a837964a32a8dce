"""The zombie mode's setup, its secret, and its bots. Positions are in tests/scenes/modes/zombie."""

import random
from copy import deepcopy

import pytest

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.events import as_phrase
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import RefusedError
from shaguan.core.files import BadFileError, Fields
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.view import View
from shaguan.core.scenes.script import Script
from shaguan.net.host.feed import Feed
from shaguan.tui.words import Words, plain
from support.modes import HERO_KILL, dealt, requests_of, set_up
from support.tables import events, lord, rebel, step

MODE = HERO_KILL["zombie"]


def test_a_lord_and_seven_loyalists_are_public_from_the_start():
    table = dealt("zombie")
    assert [one.role for one in View(table, 0).players] == ["lord", *["loyalist"] * 7]
    requests = requests_of(table)
    assert next(requests).seat == 1
    assert next(one for one in requests if one.form == "play").seat == 1
    assert [seat.max_hp - seat.hero.hp for seat in table.seats] == [1, *[0] * 7]
    assert table.seats[0].lord_skill


def test_nobody_starts_as_the_zombie():
    with pytest.raises(RefusedError, match="hero_not_here"):
        dealt("zombie", entrants=[Entrant(character="zombie")])


def at_the_outbreak(seed):
    table = dealt("zombie", seed)
    next(one for one in requests_of(table) if table.round == 2 and one.at_rest)
    return table


def test_two_loyalists_are_picked_by_lot():
    assert "picks" not in set_up(dealt("zombie")).notes
    picks = [at_the_outbreak(seed).notes["picks"] for seed in range(6)]
    assert all(len(set(pair)) == 2 and 1 not in pair for pair in picks)
    assert len(set(map(frozenset, picks))) > 2


def all_that_is_seen_before_a_death(saved, picks):
    """Every viewer's messages, every request and every bot's move."""
    table = MODE.restore({**saved, "notes": {**saved["notes"], "picks": picks}})
    feeds = [Feed(table, viewer) for viewer in range(9)]
    seen = [deepcopy(feed.whole("", [])) for feed in feeds]

    def watch(event):
        if not any(isinstance(one, told.Died) for one in table.events):
            seen.extend((deepcopy(feed.update(event)), table.beat(event)) for feed in feeds)

    table.on_event = watch
    bots, driver = MODE.bots(table, dict.fromkeys(range(1, 9), "normal"), 1), Driver(table)
    driver.start()
    while table.current.number < 5:
        for seat, request in list(driver.open.items()):
            answer = bots[seat].decide(request)
            seen.append((seat, request.prompt, repr(answer)))
            driver.answer(seat, answer)
    driver.close()
    return seen


def test_the_picks_make_no_difference_to_anyone_until_one_turns():
    saved = at_the_outbreak(2).checkpoint()
    seen = all_that_is_seen_before_a_death(saved, [6, 7])
    assert seen == all_that_is_seen_before_a_death(saved, [8, 6])
    assert seen != all_that_is_seen_before_a_death(saved, [3, 6])


def test_a_bots_guess_owes_nothing_to_the_real_picks():
    saved = at_the_outbreak(2).checkpoint()

    def guess(picks, seed):
        table = MODE.restore({**saved, "notes": {"moved": [1, 2, 3], "picks": picks}})
        MODE.guess_secrets(table, 4, random.Random(seed))
        return table.notes["picks"]

    guesses = [guess([4, 5], seed) for seed in range(12)]
    assert guesses == [guess([7, 8], seed) for seed in range(12)]
    assert {seat for pair in guesses for seat in pair} == {4, 5, 6, 7, 8}
    assert set(map(len, guesses)) == {2}


def first_move(*seats, **scene):
    table = MODE.stage(Fields({"seat": list(seats), **scene}, "")).game
    driver = Driver(table)
    driver.start()
    ((seat, request),) = driver.open.items()
    answer = MODE.bots(table, {seat: "normal"}, 1)[seat].decide(request)
    driver.close()
    return answer


@pytest.mark.parametrize(("role", "target"), [("loyalist", 3), ("renegade", 1), ("rebel", 1)])
def test_a_bot_fights_for_the_side_that_it_is_on_now(role, target):
    seats = [{}, {"role": role, "hand": ["slash"]}, {"role": "rebel"}]
    assert first_move(*seats, turn=2).seats == (target,)


def test_each_side_has_its_own_channel():
    seats = [{}, {}, {"role": "rebel"}, {"role": "renegade"}]
    table = MODE.stage(Fields({"seat": seats}, "")).game
    assert [table.teammates(seat) for seat in (1, 3)] == [[2], [4]]


def test_a_scene_cannot_pick_the_lord():
    with pytest.raises(BadFileError, match="zombie_pick"):
        MODE.stage(Fields({"seat": [{"picked": True}, {}]}, ""))


def test_a_death_is_told_in_the_modes_own_word_for_the_role():
    seats = [lord(), {"role": "loyalist", "hp": 1}, rebel(hand=["slash S7"])]
    scene = {"seat": seats, "step": [step(3, card="slash", targets=[2])], "turn": 3}
    staged = MODE.stage(Fields(scene, ""))
    Script(staged).run()
    (died,) = events(staged.game, told.Died)
    assert plain(Words("en").phrase(as_phrase(died))).endswith(": Human")
