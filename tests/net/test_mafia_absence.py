"""Deadlines, leaving and coming back (M42 to M45), restarts, and a full disk."""

import sqlite3
from contextlib import closing

import pytest

from shaguan.net import protocol as p
from shaguan.net.host.config import Config, Limits
from shaguan.net.host.lobby import Host
from shaguan.net.store import database
from shaguan.net.store.database import Database
from support.mafia_room import LIMITS, Town
from support.people import quick_host


@pytest.fixture
def town(monkeypatch, tmp_path):
    return Town(monkeypatch, quick_host(tmp_path, LIMITS))


async def test_asides_keep_the_deadline_of_a_speech(town):
    ada, *_, dee, eve, _, _ = await town.start()
    await town.morning(ada, 5)
    await town.wait(20)
    assert await dee.tries(dee.choice("decline"))
    await dee.chooses("option i_am", "choice police")
    await town.wait(20)
    await dee.chooses("seat 1")
    assert (dee.question.seconds, ada.waiting.seats) == (pytest.approx(5), [5])
    assert ada.view["namings"] == [[1, 5, 1, "last_words", False]]
    assert await town.wait_until(lambda: eve.question) == pytest.approx(5)
    assert not ada.occupants[5].idle


async def test_a_moment_on_autopilot_buys_a_speaker_no_time(town):
    ada, *_, dee, _, _, _ = await town.start(pace="fast")
    await town.wait_until(lambda: ada.question)
    await town.morning(ada, 5)
    await town.wait_until(lambda: dee.question)
    await town.wait(30)
    await dee.does(p.SetAutopilot(True))
    await dee.does(p.SetAutopilot(False))
    took = await town.wait_until(lambda: dee.question)
    assert (dee.view["floor"], dee.question.seconds) == (5, pytest.approx(15 - took))


async def test_two_misses_in_a_row_hand_the_seat_to_a_bot(town):
    ada, *_, eve, fay, _ = await town.start()
    await town.morning(ada, 5)
    await town.wait_until(lambda: fay.question)
    assert [(one[1], one[4]) for one in ada.view["namings"]] == [(5, True), (6, True)]
    assert (ada.occupants[6].idle, ada.occupants[6].autopilot) == (True, False)
    await town.wait_until(lambda: eve.question)
    await town.wait_until(lambda: not eve.question)
    assert ada.occupants[6].autopilot
    assert "game.benched" in ada.notices
    await eve.does(p.SetAutopilot(False))
    assert ada.occupants[6] == p.Occupant(6, "eve")


async def test_an_answer_wipes_out_a_miss_and_a_missed_vote_is_marked(town):
    ada, *_, eve, _, _ = await town.start()
    await town.morning(ada, 5)
    await town.wait_until(lambda: ada.occupants[6].idle)
    while not (eve.question and eve.question.form == "vote"):
        await town.turn_on(6)
    assert not ada.occupants[6].idle
    assert await town.wait_until(lambda: ada.view["votes"][6:]) == pytest.approx(15)
    assert [vote[2] for vote in ada.view["votes"] if vote[4]] == [6]
    assert not ada.occupants[6].autopilot


async def test_a_missed_night_is_never_counted_or_shown(town):
    *_, gus = await town.start()
    start = len(gus.received)
    await town.wait_until(lambda: not gus.view["dark"])
    assert len(gus.view["deaths"]) == 1
    assert {type(one) for one in gus.received[start:]} <= {p.Update, p.Waiting, p.Question}
    watcher = await town.join("wes", watch=True)
    assert not any(one.idle for one in watcher.occupants.values())


@pytest.mark.parametrize(("how", "seconds"), [("quits", 0), ("drops", 60)])
async def test_a_bot_speaks_for_someone_who_has_gone(town, how, seconds):
    ada, *_, dee, eve, _, _ = await town.start(clock="slow")
    await town.morning(ada, 5)
    await (dee.does(p.LeaveRoom()) if how == "quits" else dee.drops())
    assert await town.wait_until(lambda: eve.question) == pytest.approx(seconds)
    assert [(one[1], one[4]) for one in ada.view["namings"]] == [(5, False)]


async def test_coming_back_shows_all_that_the_seat_may_know_and_no_more(town):
    ada, lin, bo, cy, *_, gus = await town.start(dead=(8,))
    await lin.does(p.Note(3, "police?"))
    await lin.does(p.Note(4, "hm"))
    await lin.does(p.Note(4, ""))
    await lin.chooses("seat 5")
    await ada.does(p.Say("before", "killer"))
    await gus.does(p.Say("boo", "dead"))
    await lin.drops()
    await ada.does(p.Say("while away", "killer"))
    await town.wait(12)
    back = await town.enter("lin")
    assert back.log[2:] == ada.log[2:]
    assert (back.heard, back.notes) == (["before", "while away"], [(3, "police?")])
    assert (back.picks, back.channels, back.question.seconds) == ({2: 5}, ["killer"], 18)
    await town.wait_until(lambda: bo.question)
    await cy.does(p.Say("one?", "police"))
    await bo.drops()
    back = await town.enter("bo")
    assert (back.view, back.log, back.heard, back.notes) == (bo.view, bo.log, ["one?"], [])


async def test_someone_who_quit_gets_their_own_seat_back(town):
    _, lin = await town.start(8, 1)
    await lin.does(p.LeaveRoom())
    await lin.does(p.JoinRoom(town.code))
    assert (lin.seat, lin.question.form) == (1, "night")


async def test_someone_benched_while_away_has_the_seat_back_at_once(town):
    ada, *_, eve, _, _ = await town.start()
    await town.morning(ada, 5)
    await town.wait_until(lambda: ada.occupants[6].autopilot)
    await eve.drops()
    await town.enter("eve")
    assert ada.occupants[6] == p.Occupant(6, "eve")


async def test_a_restart_in_mid_night_keeps_picks_talk_notes_and_secrets(town, tmp_path):
    ada, lin, *_, gus = await town.start(dead=(8,))
    await town.join("wes", watch=True)
    await ada.chooses("seat 6")
    await ada.does(p.Say("六号", "killer"))
    await ada.chooses("seat 5")
    await lin.does(p.Note(3, "police?"))
    await gus.does(p.Say("boo", "dead"))
    await town.restart(tmp_path)
    back, bo = await town.enter("lin"), await town.enter("bo")
    assert (back.view, back.log, back.notes) == (lin.view, lin.log, [(3, "police?")])
    assert (back.question.form, bo.heard, bo.picks) == ("night", [], {})
    await bo.does(p.LeaveRoom())
    assert (await town.join("wes")).seat == 0
    await town.wait_until(lambda: not back.view["dark"])
    assert back.view["deaths"][-1][1] == 5


async def test_a_restart_in_mid_speech_keeps_what_was_said(town, tmp_path):
    ada, *_, eve, _, _ = await town.start()
    await town.morning(ada, 5)
    await town.wait_until(lambda: eve.question)
    await eve.does(p.Say("listen"))
    await eve.chooses("option i_trust", "seat 7")
    await eve.chooses("seat 1")
    await eve.does(p.Say("that is all"))
    await town.restart(tmp_path)
    back = await town.enter("eve")
    assert (back.view, back.log, back.channels) == (eve.view, eve.log, [""])
    assert (back.question.prompt, back.question.menu) == (eve.question.prompt, eve.question.menu)
    await back.chooses("decline")
    assert back.view["floor"] == 7


async def test_a_database_of_version_1_gains_a_place_for_talk(monkeypatch, tmp_path):
    with monkeypatch.context() as old:
        old.setattr(database, "MIGRATIONS", database.MIGRATIONS[:1])
        Database(tmp_path / "host.db").close()
    town = Town(monkeypatch, quick_host(tmp_path, LIMITS))
    ada, lin = await town.start(1, 2)
    await ada.does(p.Say("five", "killer"))
    assert len(town.host.games.talk(town.code)) == 1
    for guest in (ada, lin):
        await guest.tries(p.LeaveRoom())
    with closing(sqlite3.connect(tmp_path / "host.db")) as sql:
        assert sql.execute("SELECT count(*) FROM talk").fetchone() == (0,)


@pytest.mark.parametrize("when", ["night", "day"])
async def test_on_a_full_disk_an_aside_is_refused_and_can_be_given_again(
    monkeypatch, tmp_path, when
):
    disk = Database(tmp_path / "host.db")
    town = Town(monkeypatch, Host(Config(pace="instant", limits=Limits(**LIMITS)), disk))
    ada, lin, _, _, dee, *_ = await town.start()
    if when == "day":
        await town.morning(ada, 5)
    actor = dee if when == "day" else ada
    before = dict(lin.view)
    with disk.reading() as sql:
        sql.execute("PRAGMA query_only = ON")
        assert await actor.tries(actor.choice("seat 6")) == "host.cannot_store"
        await actor.does(p.Say("still here", *actor.channels))
        sql.execute("PRAGMA query_only = OFF")
    assert (lin.view, lin.heard) == (before, ["still here"])
    await actor.chooses("seat 7")
    assert lin.view != before
    await town.restart(tmp_path)
    back = await town.enter("lin")
    assert (back.view, back.log) == (lin.view, [one for one in lin.log if "talk" not in one.key])
