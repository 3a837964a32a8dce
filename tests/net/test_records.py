"""What a host keeps of a finished game, for whom, and how they get it back."""

import asyncio
import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from shaguan.core.records.shapes import PastGame
from shaguan.core.replay.reading import open_replay
from shaguan.net import protocol as p
from shaguan.net.host import match
from shaguan.net.host.admin import Admin
from shaguan.net.host.records import Entry
from shaguan.net.ssh import asyncssh
from shaguan.net.store.results import Results
from support.people import SHAGUAN, after_a_kill, back, listening, quick_host, ssh_to, visit

TWO_BLOWS = """seat = [
  { role = "lord", hand = ["duel SA", "duel CA"] },
  { role = "rebel", hp = 1, hand = ["dodge", "dodge", "dodge", "dodge", "dodge", "dodge"] },
  { role = "rebel", hp = 1 },
]"""


async def strike(lord, victim, *others):
    """The lord duels a seat, and everyone declines all that follows."""

    async def decline(program):
        while True:
            message = await program.next(p.Question | p.Update | p.Scores)
            if isinstance(message, p.Question):
                program.send(p.Choose(message.number, [message.menu.entries[-1].pick]))
            elif message_ends(message):
                return

    def message_ends(message):
        return isinstance(message, p.Scores) or (message.event and message.event.key == "log.died")

    lord.choose(await lord.asked("ask.play"), "item 0", f"seat {victim}")
    await asyncio.gather(*map(decline, (lord, *others)))


async def games_of(program):
    program.send(p.AskPastGames())
    return (await program.next(p.PastGames)).games


async def record_of(program):
    program.send(p.AskRecord())
    return await program.next(p.Record)


async def board_of(program):
    program.send(p.AskLeaders())
    return [(one.rank, one.name) for one in (await program.next(p.Leaders)).standings]


@pytest.fixture
def played(seated):
    """Ada has killed lin and then a bot."""

    async def play(**options):
        ada, lin = await seated(TWO_BLOWS, "ada", "lin", window_ms=0, **options)
        await strike(ada, 2, lin)
        await strike(ada, 3, lin)
        for program in (ada, lin):
            program.scores = await program.next(p.Scores)
            program.ended = await program.next(p.GameEnded)
        return ada, lin

    return play


async def test_a_game_enters_each_players_record(played):
    ada, lin = await played()
    assert ada.scores.sheet == lin.scores.sheet and lin.scores.recorded
    assert lin.scores.new == ["han_hen_er_wang", "si_bu_ming_mu"]
    assert ada.scores.rating_change > 0 > lin.scores.rating_change
    (game,) = await games_of(ada)
    assert (game.mode, game.role, game.result, game.seats) == ("identity", "lord", "won", 3)
    assert game.replay == ada.ended.replay != ""
    totals = (await record_of(ada)).totals
    assert [(one.key, one.games, one.wins, one.counters["kills"]) for one in totals] == [
        (key, 1, 1, 2) for key in ("", "identity", "lord")
    ]
    assert await board_of(lin) == [(1, "ada"), (2, "lin")]


async def test_an_achievement_keeps_its_first_date_and_counts_its_games(played):
    ada, lin = await played()
    with ada.host.database.writing() as sql:
        sql.execute("UPDATE achievements SET first = 7")
    ada.send(p.Start())
    await strike(ada, 2, lin)
    await strike(ada, 3, lin)
    assert (await lin.next(p.Scores)).new == []
    record = await record_of(lin)
    assert [(one.first, one.times) for one in record.honours if one.times] == [(7, 2)] * 2
    assert (record.totals[0].losses, record.totals[0].counters["taken"]) == (2, 2)


async def test_with_record_off_the_table_is_shown_and_nothing_is_kept(played):
    ada, _ = await played(record=False)
    assert ada.scores.sheet.rows[0].counters["kills"] == 2
    assert (ada.scores.recorded, ada.ended.replay) == (False, "")
    assert (await games_of(ada), await board_of(ada)) == ([], [])


async def test_a_guest_and_a_spectator_see_the_table_and_have_no_record(seated):
    (ada,) = await seated(TWO_BLOWS, "ada", window_ms=0)
    guest, watcher = visit(ada.host, "bo"), back(ada.host, "cy")
    guest.send(p.JoinRoom(ada.code))
    watcher.send(p.JoinRoom(ada.code, watch=True))
    await asyncio.gather(guest.next(p.GameView), watcher.next(p.GameView))
    for program in (ada, guest):
        program.send(p.SetAutopilot(True))
    for program, has_account in ((guest, False), (watcher, True)):
        scores = await program.next(p.Scores)
        assert len(scores.sheet.rows) == 3 and not scores.recorded
        record = await record_of(program)
        assert (record.kept, record.totals) == (has_account, [])
    assert (await ada.next(p.Scores)).rating is None


async def test_a_latecomer_has_the_result_and_no_rating(seated):
    (ada,) = await seated(TWO_BLOWS, "ada", window_ms=0)
    lin = back(ada.host, "lin")
    lin.send(p.JoinRoom(ada.code))
    await lin.next(p.GameView)
    for program in (ada, lin):
        program.send(p.SetAutopilot(True))
    assert (await lin.next(p.Scores)).recorded and await board_of(lin) == []


FRIEND = """seat = [
  { role = "rebel", hand = ["duel SA", "duel CA"] },
  { role = "rebel", hp = 1 },
  { role = "lord", hp = 1 },
]"""


@pytest.mark.parametrize(
    ("way", "is_dead", "kept"),
    [
        ("leave", False, [("lost", True, False)]),
        ("leave", True, [("won", False, True)]),
        ("step_away", False, [("lost", True, False)]),
        ("step_away", True, [("won", False, True)]),
        ("come_back", False, [("won", False, True)]),
        ("kick", False, []),
    ],
)
async def test_only_walking_out_alive_costs_the_game(seated, tmp_path, way, is_dead, kept):
    """Lin's side wins, after a crash."""
    ada, lin = await seated(FRIEND, "ada", "lin", host=quick_host(tmp_path))
    if is_dead:
        await strike(ada, 2, lin)
    else:
        await lin.next(p.GameView)
    if way == "kick":
        ada.send(p.Kick("lin"))
    else:
        lin.send(p.StepAway() if way == "step_away" else p.LeaveRoom())
    await ada.next(p.Notice, lambda notice: notice.phrase.key != "room.joined")
    if way == "come_back":
        lin.send(p.JoinRoom(ada.code))
        await lin.next(p.GameView)
    host = after_a_kill(tmp_path)
    ada.host.shut_down()
    (room,) = host.rooms
    for player in room.match.audience.players.values():
        player.stand_in_at = 0  # The time to return is up.
    ada = back(host, "ada")
    await strike(ada, 3)
    await ada.next(p.GameEnded)
    games = await games_of(back(host, "lin"))
    assert [(one.result, one.left, bool(one.achievements)) for one in games] == kept


async def test_a_cancelled_game_is_not_recorded(seated):
    (ada,) = await seated(TWO_BLOWS, "ada")
    await strike(ada, 2)
    ada.send(p.LeaveRoom())
    assert await games_of(ada) == []


async def test_a_game_counts_once_whenever_the_host_is_killed(seated, tmp_path, monkeypatch):
    ada, lin = await seated(TWO_BLOWS, "ada", "lin", host=quick_host(tmp_path))
    await strike(ada, 2, lin)
    add, killed = Results.add, []

    def add_and_be_killed(results, *row):
        add(results, *row)
        killed.append(after_a_kill(tmp_path))

    with monkeypatch.context() as patch:
        patch.setattr(Results, "add", add_and_be_killed)
        await strike(ada, 3, lin)
        await ada.next(p.GameEnded)
    assert [len(list(host.rooms)) for host in killed] == [1, 1]
    for host in (*killed, after_a_kill(tmp_path)):
        is_unfinished = bool(list(host.rooms))
        ada, lin = back(host, "ada"), back(host, "lin")
        for program in (ada, lin) if is_unfinished else ():
            await program.next(p.GameView)
            program.send(p.SetAutopilot(True))
        if is_unfinished:
            await ada.next(p.GameEnded)
        record = await record_of(ada)
        assert (record.totals[0].games, record.totals[0].counters["kills"]) == (1, 2)
        assert [one.games for one in record.standings] == [1]
        assert len(await games_of(lin)) == 1


async def test_a_write_that_fails_half_way_is_made_again_whole(seated, monkeypatch):
    monkeypatch.setattr(match, "RETRY_SECONDS", 0.01)
    ada, lin = await seated(TWO_BLOWS, "ada", "lin", window_ms=0)
    with ada.host.database.writing() as sql:
        sql.execute(
            "CREATE TRIGGER full BEFORE INSERT ON results WHEN new.account = 2"
            " BEGIN SELECT raise(ABORT, 'full'); END"
        )
    await strike(ada, 2, lin)
    await strike(ada, 3, lin)
    await ada.next(p.Notice, lambda notice: notice.phrase.key == "host.cannot_save")
    with ada.host.database.writing() as sql:
        sql.execute("DROP TRIGGER full")
    await ada.next(p.GameEnded)
    for program in (ada, lin):
        record = await record_of(program)
        assert (record.totals[0].games, record.standings[0].games) == (1, 1)


async def test_a_record_follows_its_account_through_renaming_banning_and_a_reset(played):
    ada, lin = await played()
    admin = Admin(ada.host)
    ada.send(p.Rename("lovelace"))
    assert len(await games_of(ada)) == 1
    assert await board_of(lin) == [(1, "lovelace"), (2, "lin")]
    admin.run("ban", "Lovelace")
    assert await board_of(lin) == [(1, "lin")]
    assert [one.rank for one in (await record_of(lin)).standings] == [1]
    admin.run("unban", "lovelace")
    assert await board_of(lin) == [(1, "lovelace"), (2, "lin")]
    admin.run("reset", "lin")
    newcomer = back(ada.host, "lin")
    assert (await record_of(newcomer)).totals == []
    assert await board_of(newcomer) == [(1, "lovelace")]
    with ada.host.database.reading() as sql:
        for table in ("results", "totals", "achievements", "ratings"):
            assert not sql.execute(f"SELECT 1 FROM {table} WHERE account = 2").fetchall()


async def test_an_account_that_is_reset_in_mid_game_holds_nobody_up(seated):
    ada, lin = await seated(TWO_BLOWS, "ada", "lin", window_ms=0)
    await strike(ada, 2, lin)
    Admin(ada.host).run("reset", "lin")
    await strike(ada, 3)
    scores = await ada.next(p.Scores)
    assert scores.recorded and scores.rating is None


async def test_a_record_that_version_4_stored_still_opens(tmp_path):
    dump = (Path(__file__).parent / "stored/version_4.sql").read_text("utf-8")
    with closing(sqlite3.connect(tmp_path / "host.db")) as sql:
        sql.executescript(dump)
    ada = back(quick_host(tmp_path), "ada")
    (game,) = await games_of(ada)
    assert (game.hero, game.counters["taken"], game.rating_change) == ("tantai_ming", 3, 138)
    assert await board_of(ada) == [(1, "ada"), (2, "lin")]
    ada.send(p.AskReplay(game.replay))
    assert open_replay((await ada.next(p.ReplayFile)).file).heading.game == "hero_kill"


def fill(host, account, count):
    game = PastGame(0, 0, "mafia", "killer", "", "won", False, 8, 3, {"votes": 1}, [], None, "")
    with host.database.writing():
        for _ in range(count):
            host.records.count("mafia", [Entry(account, game)])


async def test_past_games_come_in_pages_and_only_ones_own():
    host = quick_host()
    ada, lin = back(host, "ada"), back(host, "lin")
    await lin.next(p.Profile)
    fill(host, 1, 51)
    first = await games_of(ada)
    ada.send(p.AskPastGames(first[-1].id))
    rest = await ada.next(p.PastGames)
    assert [one.id for one in (*first, *rest.games)] == list(range(51, 0, -1)) and not rest.more
    for before in (52, 2**64 - 1, -1):
        lin.send(p.AskPastGames(before))
        assert (await lin.next(p.PastGames)).games == []


async def test_export_gives_an_account_all_of_its_own_and_no_secret(tmp_path):
    key = asyncssh.generate_private_key("ssh-ed25519")
    async with listening(tmp_path, password="host's", limits={"output_bytes": 65536}) as server:
        ada = visit(server.host, "ada", key.get_fingerprint(), secret="host's")
        await ada.next(p.Profile)
        ada.send(p.SetPassword("open sesame"))
        await ada.next(p.Profile)
        fill(server.host, 1, 600)
        account = server.host.people.accounts.by_id(1)
        async with ssh_to(server, client_keys=[key]) as connection:
            text = (await connection.run("export", check=True)).stdout
        for name, keys in (("ada", None), ("lin", [key])):
            async with ssh_to(server, name, client_keys=keys) as connection:
                refused = await connection.run("export")
            assert (refused.exit_status, refused.stdout) == (2, "")
    data = json.loads(text)
    assert len(text) > 65536 and len(data["games"]) == data["by_role"]["killer"]["wins"] == 600
    assert data["games"][0]["ended"] == "1970-01-01T00:00:00+00:00" and data["has_password"]
    assert account.password not in text and account.profile["door"] not in text


async def test_export_on_ones_own_machine(tmp_path):
    def export():
        command = [*SHAGUAN, "export", "--lang", "en", "--data-dir", tmp_path]
        return subprocess.run(command, capture_output=True, text=True)

    assert (refused := export()).returncode == 2 and "play a game first" in refused.stderr
    host = quick_host(tmp_path)
    await back(host, "player").next(p.Profile)
    fill(host, 1, 2)
    host.shut_down()
    (tmp_path / "host.db").rename(tmp_path / "solo.db")
    assert json.loads(export().stdout)["total"]["counters"] == {"votes": 2}
