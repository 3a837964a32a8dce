"""Night steps: who may do what in one, and how long it lasts (M9 to M12, M46)."""

import asyncio
import threading

import pytest

from shaguan.core.mafia.bots.normal import NormalBot
from shaguan.net import protocol as p
from support.mafia_room import Town
from support.people import PATIENCE


@pytest.fixture
def town(monkeypatch):
    return Town(monkeypatch)


async def test_a_pick_can_be_changed_and_only_fellows_see_it(town):
    ada, lin, bo, *_ = await town.start()
    await ada.chooses("seat 5")
    assert (lin.picks, bo.picks) == ({1: 5}, {})
    await town.wait(29)
    assert await ada.tries(ada.choice("seat 2")) == "why.fellow"
    await ada.chooses("seat 6")
    assert (lin.picks, ada.question.seconds) == ({1: 6}, 1)
    late = ada.choice("seat 7")
    await town.wait(1)
    assert await ada.tries(late) == "why.too_late"
    await town.wait_until(lambda: not bo.view["dark"])
    assert [death[1] for death in bo.view["deaths"]] == [6]


async def test_a_bot_follows_a_person(town):
    ada, _ = await town.start(1, 8)
    assert list(ada.picks) == [2]
    for target in (5, 6):
        await ada.chooses(f"seat {target}")
        assert ada.picks == {1: target, 2: target}


async def test_a_bot_picks_for_someone_who_leaves_in_their_step(town):
    ada, lin, _ = await town.start(1, 2, 8)
    await ada.chooses("seat 5")
    await lin.does(p.LeaveRoom())
    assert ada.picks == {1: 5, 2: 5}


async def test_a_slow_bot_does_not_undo_the_pick_of_someone_who_took_the_seat_back(
    town, monkeypatch
):
    thinking, may_answer, decide = threading.Event(), threading.Event(), NormalBot.decide

    def slowly(bot, request):
        answer = decide(bot, request)
        thinking.set()
        may_answer.wait(PATIENCE)
        return answer

    ada, lin, _ = await town.start(1, 2, 8)
    await ada.chooses("seat 5")
    monkeypatch.setattr(NormalBot, "decide", slowly)
    lin.send(p.SetAutopilot(True))
    assert await asyncio.to_thread(thinking.wait, PATIENCE)
    lin.send(p.SetAutopilot(False))
    lin.send(lin.choice("seat 6"))
    await lin.catch_up()
    may_answer.set()
    await town.settle()
    assert ada.picks == {1: 5, 2: 6}


async def test_no_bot_starts_to_think_at_the_last_moment(town, monkeypatch):
    thinkers, decide = [], NormalBot.decide

    def slowly(bot, request):
        thinkers.append(request.seat)
        town.now += 29.9
        return decide(bot, request)

    monkeypatch.setattr(NormalBot, "decide", slowly)
    await town.start(7, 8)
    assert thinkers == [1]


@pytest.mark.parametrize(("clock", "seconds"), [("fast", 15), ("slow", 60)])
async def test_the_clock_option_stretches_a_step(town, clock, seconds):
    ada, _ = await town.start(7, 8, clock=clock)
    took = await town.wait_until(lambda: ada.view["step"] == "police")
    assert ada.waiting.seconds == pytest.approx(seconds * 2 / 3)
    assert took == pytest.approx(seconds, abs=0.2)


async def test_alone_a_step_ends_on_ones_pick_or_else_after_two_seconds(town):
    (ada,) = await town.start(3, pace="fast")
    await town.wait_until(lambda: ada.waiting)
    assert await town.wait_until(lambda: ada.view["step"] != "killer") == pytest.approx(2)
    await town.wait_until(lambda: ada.question)
    await town.wait(1000)
    await ada.chooses("seat 1")
    assert (ada.view["step"], ada.view["deeds"]) == ("", [[1, 1, "evil"]])


async def test_alone_ones_step_is_still_open_after_stepping_away(town):
    (ada,) = await town.start(1)
    await ada.does(p.StepAway())
    await ada.drops()
    ada = await town.enter("ada")
    await town.wait(100)
    assert (ada.view["day"], ada.view["step"], ada.question.seconds) == (1, "killer", 0)


@pytest.mark.parametrize("seat", [1, 8])
async def test_a_watcher_who_comes_mid_step_sees_a_whole_step_whoever_plays(town, seat):
    (ada,) = await town.start(seat, pace="fast")
    await town.wait_until(lambda: ada.waiting)
    await town.wait(1)
    watcher = await town.join("wes", watch=True)
    assert [one.seconds for one in watcher.received if type(one) is p.Waiting] == [
        pytest.approx(30)
    ]
    if seat == 1:
        await ada.chooses("seat 5")
    took = await town.wait_until(lambda: watcher.view["step"] != "killer")
    assert took == pytest.approx(30, abs=0.2)


async def test_the_waits_are_dropped_once_no_person_lives(town):
    ada, _ = await town.start(7, 8, dead=(7, 8), pace="fast")
    await town.wait_until(lambda: ada.waiting)
    assert ada.waiting.seconds == pytest.approx(2)
    await town.join("late")
    assert ada.waiting.seconds == pytest.approx(30)


async def test_a_pause_stops_a_step_and_its_picks(town):
    ada, lin = await town.start(1, 8)
    await town.wait(10)
    await ada.does(p.SetPaused(True))
    await town.wait(100)
    assert await ada.tries(ada.choice("seat 5")) == "host.paused"
    await ada.does(p.SetPaused(False))
    assert (lin.view["step"], lin.waiting.seconds) == ("killer", 20)
