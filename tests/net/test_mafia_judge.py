"""A person as the judge (M48 to M50)."""

import pytest

from shaguan.net import protocol as p
from support.mafia_room import JUDGE, Town

ORDERS = ("hold", "release", "extend", "end_speech", "bench", *p.REMINDERS)


@pytest.fixture
def town(monkeypatch):
    return Town(monkeypatch)


@pytest.fixture
async def day(town):
    """Seat 5 is giving last words. The guests by seat."""
    people = await town.start(*range(1, JUDGE + 1), judge="human")
    await town.morning(people[0], 5)
    return dict(enumerate(people, 1))


async def test_the_owner_appoints_a_judge_who_takes_one_more_place(town):
    ada, lin, *_ = people = await town.gather(7, players=6, judge="human")
    watcher = await town.join("wes")
    assert (ada.room.capacity, ada.room.watchers) == (7, ["wes"])
    assert await ada.tries(p.SetOption("judge", "auto")) == "host.too_few_seats"
    assert await lin.tries(p.Appoint("lin")) == "host.owner_only"
    for name in ("wes", "nobody", "x" * 10_000):
        assert await ada.tries(p.Appoint(name)) == "host.no_such_person"
    await ada.does(p.Appoint("lin"))
    assert watcher.room.referee == "lin"
    await ada.does(p.Start())
    assert (lin.seat, watcher.occupants[7].name, all(lin.view["roles"])) == (7, "lin", True)
    assert sorted(one.seat for one in people) == [*range(1, 8)]
    assert await ada.tries(p.Appoint("ada")) == "host.not_now"


async def test_a_lot_among_the_people_decides_if_the_one_appointed_has_left(town):
    ada, lin, bo = await town.gather(3, judge="human")
    await ada.does(p.Appoint("bo"))
    await bo.does(p.LeaveRoom())
    assert ada.room.referee == ""
    await ada.does(p.Start())
    assert JUDGE in (ada.seat, lin.seat)


async def test_orders_are_refused_at_night_in_a_pause_and_to_others(town):
    ada, judge = await town.start(1, JUDGE, judge="human")
    watcher = await town.join("wes", watch=True)
    for order in ORDERS:
        assert await judge.tries(p.Officiate(order, 1)) == "referee.not_at_night"
    await town.morning(ada, 5)
    for order in ORDERS:
        assert await ada.tries(p.Officiate(order, 1)) == "referee.only"
        assert await watcher.tries(p.Officiate(order, 1)) == "host.not_now"
    assert await judge.tries(p.Officiate("seat 1 is a killer")) == "host.not_now"
    await ada.does(p.SetPaused(True))
    assert await judge.tries(p.Officiate("hold")) == "host.paused"
    assert not any(key.startswith("referee") for key in ada.notices)


@pytest.mark.parametrize(
    ("ending", "seconds"), [("release", 0), ("time", 120), ("quit", 0), ("drop", 60)]
)
async def test_a_hold_begins_after_the_speech_and_always_ends(town, day, ending, seconds):
    judge = day[JUDGE]
    assert await judge.tries(p.Officiate("release")) == "host.not_now"
    await judge.does(p.Officiate("hold"))
    await day[5].chooses("seat 1")
    await day[5].chooses("decline")
    watcher = await town.join("wes", watch=True)
    assert (watcher.waiting.prompt.key, watcher.waiting.seconds) == ("ask.held", pytest.approx(120))
    assert await judge.tries(p.Officiate("hold")) == "host.not_now"
    assert await judge.tries(p.Officiate("extend")) == "referee.no_speaker"
    if ending == "drop":
        await judge.drops()
    elif ending != "time":
        await judge.does(p.LeaveRoom() if ending == "quit" else p.Officiate("release"))
    assert await town.wait_until(lambda: day[6].question) == pytest.approx(seconds)
    assert watcher.notices.count("referee.release") == 1


async def test_a_speech_is_extended_only_once(town, day):
    await day[JUDGE].does(p.Officiate("extend"))
    assert day[1].waiting.seconds == day[5].waiting.seconds == pytest.approx(75)
    await day[5].chooses("seat 1")
    assert await day[JUDGE].tries(p.Officiate("extend")) == "referee.extended_once"
    assert await town.wait_until(lambda: day[6].question) == pytest.approx(75)
    await day[JUDGE].does(p.Officiate("extend"))


async def test_ending_a_speech_applies_its_default_and_makes_nobody_idle(day):
    for _ in range(2):
        await day[JUDGE].does(p.Officiate("end_speech"))
    assert [(one[1], one[4]) for one in day[1].view["namings"]] == [(5, True), (6, True)]
    assert (day[6].question, day[7].question.form) == (None, "speech")
    assert await day[JUDGE].tries(p.Officiate("bench", 6)) == "referee.not_idle"


async def test_only_an_idle_seat_can_be_benched(town, day):
    judge = day[JUDGE]
    for seat in (0, 6, JUDGE, 99):
        assert await judge.tries(p.Officiate("bench", seat)) == "referee.not_idle"
    await town.wait_until(lambda: day[7].question)
    await day[7].drops()
    for seat in (6, 7):
        await judge.does(p.Officiate("bench", seat))
        assert day[1].occupants[seat].autopilot
    assert day[8].question


async def test_reminders_reach_everyone_and_are_limited_in_rate(day):
    for reminder in p.REMINDERS:
        await day[JUDGE].does(p.Officiate(reminder))
    assert day[1].notices[-4:] == [f"referee.{one}" for one in p.REMINDERS]
    for _ in range(30):
        day[JUDGE].send(p.Officiate("please_vote"))
    assert await day[JUDGE].tries(p.Officiate("nearly_up")) == "host.too_restless"


@pytest.mark.parametrize(
    ("then", "seconds", "shown"),
    [("role", 0, "civilian"), ("wait", 10, "good"), ("quit", 0, "good")],
)
async def test_the_judge_chooses_what_an_execution_reveals(town, day, then, seconds, shown):
    judge = day[JUDGE]
    while not judge.question:
        await town.turn_on(6)
    assert await judge.tries(p.Officiate("end_speech")) == "referee.no_speaker"
    if then != "wait":
        await judge.does(p.LeaveRoom() if then == "quit" else judge.choice("choice role"))
    assert await town.wait_until(lambda: day[1].view["deaths"][1:]) == pytest.approx(seconds)
    assert day[1].view["deaths"][1] == [1, 6, False, shown]
    assert not day[1].occupants[JUDGE].idle


async def test_the_judges_seat_is_for_nobody_else(town, day):
    judge = day[JUDGE]
    await judge.does(p.LeaveRoom())
    assert (await town.join("wes")).seat == 0
    await judge.does(p.JoinRoom(town.code))
    assert (judge.seat, day[1].occupants[JUDGE].name) == (JUDGE, "judge")


async def test_a_judge_who_leaves_to_talk_to_the_dead_is_judge_no_more(town, day):
    judge = day[JUDGE]
    await judge.does(p.LeaveRoom())
    await judge.does(p.JoinRoom(town.code, watch=True))
    await judge.does(p.Say("it was ada", "dead"))
    assert await judge.tries(p.JoinRoom(town.code)) == "room.no_seat"
