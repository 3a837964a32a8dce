"""A host records every game, whole, and gives its replay only to those who may have it."""

import random
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from shaguan.core.hero_kill.cards.basic import Slash
from shaguan.core.replay.reading import checked_replay
from shaguan.core.replay.replay import seen_in
from shaguan.net import protocol as p
from shaguan.net.host import match
from shaguan.net.host.session import Visitor
from shaguan.net.link import local_link
from shaguan.net.ssh import asyncssh
from shaguan.net.store.database import Database
from shaguan.net.store.replays import KeptReplay, ReplayStore
from support.mafia_room import Town
from support.people import Program, after_a_kill, back, listening, quick_host, ssh_to, visit
from support.replays import as_sent
from support.staged import table

QUICK = {"messages_per_second": 9999}


async def fetched(program, replay_id):
    program.send(p.AskReplay(replay_id))
    return checked_replay((await program.next(p.ReplayFile)).file)


async def short_game(program, *opening):
    for message in opening or [p.PlayAlone("identity", {"players": 2})]:
        program.send(message)
    await program.next(p.GameView)
    program.send(p.SetAutopilot(True))
    return (await program.next(p.GameEnded)).replay


def log_of(replay, seat):
    seen = (seen_in(frame, seat) for frame in replay.frames(0, replay.frame_count))
    return [event for event in seen if event]


@pytest.mark.parametrize("mode", ["identity", "mafia"])
async def test_a_replay_is_whole_however_often_the_host_was_killed(tmp_path, mode):
    folder, rng = tmp_path, random.Random(1)
    host = quick_host(folder, QUICK)
    ada = back(host, "ada")
    ada.send(p.PlayAlone(mode, {"players": 4} if mode == "identity" else {}, seed=2))
    seen = await ada.next(p.GameView)
    for _ in range(4):
        await ada.answer_somehow(await ada.next(p.Question), rng)
        await ada.next(p.Question)
        killed, host = host, after_a_kill(folder)
        killed.shut_down()
        folder, ada = host.database.path.parent, back(host, "ada")
        seen = await ada.next(p.GameView)
    ada.send(p.SetAutopilot(True))
    replay = await fetched(ada, (await ada.next(p.GameEnded)).replay)
    since = [one.event for one in ada.received if isinstance(one, p.Update) and one.event]
    assert log_of(replay, seen.seat) == [*seen.log, *since]
    view = seen.view
    for update in (one for one in ada.received if isinstance(one, p.Update)):
        update.apply_to(view)
    assert replay.view(replay.frame_count - 2, seen.seat) == view
    assert replay.heading.names == [[seen.seat, "ada"]]
    with host.database.reading() as sql:
        assert sql.execute("SELECT count(*) FROM reels").fetchone() == (0,)


@pytest.mark.parametrize(("version", "replays"), [(1, 1), (2, 1), (3, 1), (4, 2)])
async def test_a_stored_game_gets_its_whole_log_even_from_before_replays(
    tmp_path, version, replays
):
    with closing(sqlite3.connect(tmp_path / "host.db")) as sql:
        sql.executescript((Path(__file__).parent / f"stored/version_{version}.sql").read_text())
    host = quick_host(tmp_path)
    host.rooms.resume_saved()
    ada, lin = back(host, "ada"), visit(host, "lin", secret="open sesame")
    seen = await ada.next(p.GameView)
    await lin.next(p.GameView)
    for program in (ada, lin):
        program.send(p.SetAutopilot(True))
    replay = await fetched(ada, (await ada.next(p.GameEnded)).replay)
    log = [entry for entry in seen.log if entry.key != "talk.said"]
    assert as_sent(log_of(replay, seen.seat)[: len(log)]) == as_sent(log)
    with host.database.reading() as sql:
        ids = sql.execute("SELECT id FROM replays").fetchall()
    assert len([await fetched(ada, one) for (one,) in ids]) == replays


async def test_what_a_fault_undid_is_not_in_the_replay(seated, monkeypatch, tmp_path):
    (ada,) = await seated(table(["slash"], []), "ada", host=quick_host(tmp_path))
    question = await ada.asked("ask.play")
    with monkeypatch.context() as broken:
        broken.setattr(Slash, "effect", None)
        ada.choose(question, "item 0", "seat 2")
        seen = await ada.next(p.GameView)
    ada.received.clear()
    ada.send(p.SetAutopilot(True))
    replay = await fetched(ada, (await ada.next(p.GameEnded)).replay)
    since = [one.event for one in ada.received if isinstance(one, p.Update) and one.event]
    assert log_of(replay, 1) == [*seen.log, *since]


async def test_only_talk_to_the_whole_table_is_kept_and_nothing_before_the_end(monkeypatch):
    town = Town(monkeypatch)
    ada, dee = await town.start(1, 5)
    await ada.does(p.Say("a whisper", "killer"))
    await ada.does(p.Note(5, "a note"))
    await town.morning(ada, 5)
    await town.wait_until(lambda: dee.channels == [""])
    await dee.does(p.Say("a speech"))
    with town.host.database.reading() as sql:
        assert sql.execute("SELECT count(*) FROM replays").fetchone() == (0,)
    assert await dee.tries(p.AskReplay(town.code)) == "ssh.no_replay"
    for guest in (ada, dee):
        await guest.does(p.SetAutopilot(True))
    await town.wait_until(lambda: any(type(one) is p.GameEnded for one in ada.received))
    ended = next(one for one in ada.received if type(one) is p.GameEnded)
    replay = await fetched(visit(town.host, "stranger"), ended.replay.lower())
    assert [line[1:] for line in replay.heading.talk] == [["lin", 5, "a speech"]]
    everything = repr([replay.heading, *replay.frames(0, replay.frame_count)])
    assert "a whisper" not in everything and "a note" not in everything


@pytest.mark.parametrize("kind", ["alone", "locked"])
async def test_a_private_room_keeps_its_replay_from_outsiders(kind):
    host = quick_host()
    ada, lin = back(host, "ada"), back(host, "lin")
    locked = [
        p.CreateRoom("identity"),
        p.SetOption("players", 2),
        p.SetRoomPassword("x"),
        p.Start(),
    ]
    replay_id = await short_game(ada, *locked * (kind == "locked"))
    assert await lin.refused(p.AskReplay(replay_id)) == "ssh.no_replay"
    assert (await fetched(back(host, "ada"), replay_id)).heading.mode == "identity"


async def test_a_turn_is_kept_as_a_scene_only_for_one_who_may_see_the_replay():
    host = quick_host()
    ada = back(host, "ada")
    replay = await fetched(ada, replay_id := await short_game(ada))
    wanted = p.SaveReplayScene(replay_id, replay.turns[1] + 1, 2, " second  turn ")
    assert await back(host, "lin").refused(wanted) == "ssh.no_replay"
    assert await ada.refused(replace(wanted, seat=9)) == "scenes.faulty"
    ada.send(wanted)
    (scene,) = (await ada.next(p.Scenes)).scenes
    assert (scene.name, await ada.refused(wanted)) == ("second turn", "scenes.taken")
    ada.send(p.LeaveRoom())
    ada.send(p.PlayAlone("identity", scene=scene.text))
    seen, then = await ada.next(p.GameView), replay.view(replay.turns[1], 2)
    assert (seen.seat, seen.view["hand"], seen.view["turn"]) == (2, then["hand"], then["turn"])
    ada.send(p.SetAutopilot(True))
    assert (await fetched(ada, (await ada.next(p.GameEnded)).replay)).view(0, 2) == seen.view


async def test_ssh_gives_the_file_to_a_key_that_may_have_it(tmp_path):
    key, other = (asyncssh.generate_private_key("ssh-ed25519") for _ in range(2))
    async with listening(tmp_path, password="sesame") as server:

        async def run(name, key, replay_id, **options):
            async with ssh_to(server, name, client_keys=[key]) as connection:
                return await connection.run(f"replay {replay_id}", encoding=None, **options)

        ada, lin = (
            Program(local_link(server.host, Visitor(name, one.get_fingerprint())), secret="sesame")
            for name, one in (("ada", key), ("lin", other))
        )
        replay_id = await short_game(ada)
        mine = await run("ada", key, replay_id)
        assert (mine.exit_status, checked_replay(mine.stdout).heading.names[0][1]) == (0, "ada")
        for refused, why in (
            (await run("lin", other, replay_id), b"no replay " + replay_id.encode()),
            (await run("ada", other, replay_id), b"host is private"),
            (await run("ada", key, "NOTHING"), b"no replay"),
            (await run("ada", key, replay_id, term_type="xterm"), b"Leave out -t"),
        ):
            assert (refused.exit_status, refused.stdout) == (2, b"")
            assert why in refused.stderr
        lin.link.close()


def test_the_oldest_replays_make_way_for_new_ones():
    database = Database()
    store = ReplayStore(database, 100_000)
    for number in range(10):
        store.add(KeptReplay(str(number), None, bytes(20_000)))
    assert [number for number in range(10) if store.find(str(number))] == [6, 7, 8, 9]
    ReplayStore(database, 30_000).prune()
    assert [number for number in range(10) if store.find(str(number))] == [9]


async def test_a_host_may_keep_no_replays():
    assert await short_game(back(quick_host(limits={"replay_megabytes": 0}), "ada")) == ""


async def test_a_game_still_ends_if_its_replay_cannot_be_made(monkeypatch):
    monkeypatch.setattr(match, "replay_of", None)
    host = quick_host()
    assert await short_game(back(host, "ada")) == ""
    assert (host.status()["games_finished"], host.games.codes()) == (1, [])
