"""What one player's scenes, games and commands may cost the host, and which games count."""

import asyncio
import time

import pytest

from shaguan.net import protocol as p
from shaguan.net.ssh import asyncssh
from shaguan.tui.words import Words
from support.campaign import MIGHTY, MODE, save_of
from support.people import after_a_kill, back, listening, quick_host, ssh_to, visit

ENDLESS = """options = {reshuffles = "none"}
seat = [{role = "lord", max_hp = 999, deal = 4}, {role = "rebel", max_hp = 999, deal = 4}]
"""


async def games_counted(person):
    person.send(p.AskPastGames())
    return len((await person.next(p.PastGames)).games)


async def plays_out(person):
    person.send(p.SetAutopilot(True))
    scores = await person.next(p.Scores)
    await person.next(p.GameEnded)
    return scores


async def test_a_game_from_a_chosen_seed_is_never_rated_even_after_a_restart(tmp_path):
    ada = back(quick_host(tmp_path), "ada")
    ada.send(p.PlayAlone("identity", {"players": 2}, seed=1))
    code = (await ada.next(p.RoomState)).code
    await ada.next(p.Question)
    host = after_a_kill(tmp_path)
    assert await back(host, "lin").refused(p.JoinRoom(code)) == "host.no_such_room"
    scores = await plays_out(back(host, "ada"))
    assert scores.recorded and scores.rating is None


@pytest.mark.parametrize("mode", ["campaign", "scenes"])
async def test_a_stage_or_a_scene_resumes_where_it_was_killed_and_counts_once(tmp_path, mode):
    host = quick_host(tmp_path)
    ada = back(host, "ada")
    await ada.next(p.Profile)
    host.careers.keep(host.people.named("ada"), MODE, save_of(**MIGHTY))
    ada.send(p.PlayAlone(mode))
    first = await ada.next(p.Question)
    ada.send(p.AskHint(first.number))
    ada.send(p.Choose(first.number, (await ada.next(p.Hint)).picks))
    asked = await ada.next(p.Question)
    host = after_a_kill(tmp_path)
    ada = back(host, "ada")
    again = await ada.next(p.Question)
    assert (again.prompt, again.items) == (asked.prompt, asked.items)
    assert (await plays_out(ada)).recorded
    host = after_a_kill(host.database.path.parent)
    assert await games_counted(back(host, "ada")) == 1 and not host.games.codes()


@pytest.mark.parametrize(
    ("limit", "most", "why"),
    [("MOST_EVENTS", 50, "host.scene_too_long"), ("MOST_AT_ONCE", 1, "host.scene_loops")],
)
async def test_a_scene_that_runs_away_is_stopped_and_no_other_game_is(
    monkeypatch, caplog, limit, most, why
):
    monkeypatch.setattr(f"shaguan.net.host.runaway.{limit}", most)
    host = quick_host()
    ada = back(host, "ada")
    ada.send(p.PlayAlone("", scene=ENDLESS))
    ada.send(p.SetAutopilot(True))
    assert await ada.next(p.GameEnded) == p.GameEnded([], "")
    (notice,) = (one for one in ada.received if isinstance(one, p.Notice))
    assert why in str(notice) and Words("zh").has(why)
    assert not host.games.codes() and not caplog.records
    ada.send(p.LeaveRoom())
    ada.send(p.PlayAlone("identity", {"players": 4}))
    assert (await plays_out(ada)).recorded


async def test_a_scene_is_stopped_once_a_person_holds_too_many_cards():
    ada = back(quick_host(), "ada")
    lord = 'role = "lord", max_hp = 999, deal = 40'
    rules = 'seed = 1\noptions = {reshuffles = "none"}'
    ada.send(p.PlayAlone("", scene=f'{rules}\nseat = [{{{lord}}}, {{role = "rebel", hp = 4}}]'))
    held = 0
    while isinstance(question := await ada.next(p.Question | p.GameEnded), p.Question):
        held = len(question.items) if question.form == "play" else held
        ada.choose(question, "decline")
    assert 45 < held <= 50 and "host.scene_crowded" in str(ada.received)


async def test_a_scene_may_name_the_skills_that_only_another_mode_has_a_use_for(caplog):
    ada = back(quick_host(), "ada")
    seat = 'hp = 1, deal = 4, skills = ["equip_hero", "swap_hero"]'
    ada.send(
        p.PlayAlone("", scene=f'seat = [{{role = "lord", {seat}}}, {{role = "rebel", {seat}}}]')
    )
    await ada.asked("ask.play")
    assert (await plays_out(ada)).sheet.rows and not caplog.records


async def test_one_address_starts_only_so_many_games():
    host = quick_host(limits={"games_per_hour": 1})
    for name, address in (("ada", "here"), ("bo", "there")):
        player = visit(host, name, address=address)
        player.send(p.PlayAlone("identity"))
        await player.next(p.GameView)
    lin = visit(host, "lin", address="here")
    for start in (p.PlayAlone("identity"), p.QuickStart(), p.Start()):
        assert await lin.refused(start) == "host.too_many_games"
    assert host.status()["rooms"] == 2


async def test_dear_messages_get_a_fifth_of_the_host_and_hold_up_nobody_else(monkeypatch):
    monkeypatch.setattr("shaguan.net.host.session._WORK_AT_ONCE", 1000)
    host = quick_host()

    def dear_standings(account):
        until = time.thread_time() + 0.01
        while time.thread_time() < until:
            pass
        return []

    monkeypatch.setattr(host.records, "standings", dear_standings)
    ada, eve = back(host, "ada"), back(host, "eve")
    await eve.next(p.Lobby)
    started = time.monotonic()
    for _ in range(6):
        eve.send(p.AskRecord())
    await eve.next(p.Record)
    assert await games_counted(ada) == 0
    for _ in range(5):
        await eve.next(p.Record)
    assert time.monotonic() - started > 0.2


async def test_commands_that_move_files_share_an_allowance(tmp_path, monkeypatch):
    monkeypatch.setattr("shaguan.net.host.server._COMMANDS_AT_ONCE", 3)
    async with listening(tmp_path) as server, ssh_to(server) as ssh:
        for command in ("replay NONE", "export", "scene none") * 10:
            result = await ssh.run(command)
            assert (result.exit_status, result.stdout) == (2, "")
            if "Too many commands" in result.stderr:
                break
        assert "Too many commands" in result.stderr
        assert (await ssh.run("status")).exit_status == 0


async def test_a_bad_command_or_an_endless_file_is_refused_and_makes_no_account(tmp_path):
    keys = [asyncssh.generate_private_key("ssh-ed25519")]
    async with (
        listening(tmp_path, limits={"login_seconds": 1}) as server,
        ssh_to(server, client_keys=keys) as ssh,
    ):
        for command, why in (
            ("replay", "Unknown command"),
            ("replay \x1b[2J" + "x" * 20_000, "replay"),
            ("export all", "Unknown command"),
            ("lines scene", "Unknown command"),
            ("lines", "terminal"),
        ):
            result = await ssh.run(command)
            assert result.exit_status == 2 and why in result.stderr
            assert len(result.stderr) < 1000 and "\x1b" not in result.stderr
        for start, why in (("#" * 100_000, "at most 16 KB"), (ENDLESS, "< FILE")):
            sending = await ssh.create_process("scene")
            sending.stdin.write(start)
            result = await asyncio.wait_for(sending.wait(), 10)
            assert result.exit_status == 2 and why in result.stderr
        assert server.host.people.accounts.count() == 0
