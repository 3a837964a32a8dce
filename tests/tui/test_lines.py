"""The line-by-line mode: the ways into it, the door, the lobby, rooms and typing."""

import asyncio

import pytest

from shaguan.net import protocol as p
from shaguan.net.ssh import asyncssh
from shaguan.tui.lines import app
from shaguan.tui.lines.console import LONGEST_LINE
from shaguan.tui.words import catalogue
from support.lines import GLYPH, Listener, by_ssh, on_a_teletype
from support.people import SHAGUAN, at_terminal, in_pty, listening, quick_host, visit

FAST_FINGERS = {"key_bytes_per_second": 10_000, "messages_per_second": 9999}


@pytest.fixture(autouse=True)
def no_rest(monkeypatch):
    monkeypatch.setattr(app, "_LINE_SECONDS", 0)


@pytest.mark.parametrize(
    ("command", "term", "locale", "ending", "next_game"),
    [
        ("play identity", "dumb", "en_GB", "Game over", "Choose your hero"),
        ("lines play mafia", "xterm", "zh_CN", "游戏结束", "欢迎各位"),
    ],
)
async def test_each_game_is_played_to_its_end_over_ssh_by_numbers(
    tmp_path, command, term, locale, ending, next_game
):
    async with (
        listening(tmp_path, limits=FAST_FINGERS) as server,
        by_ssh(server, command, term=term, env={"LANG": locale}) as ada,
    ):
        assert await ada.plays_until(ending)
        assert server.host.status()["games_finished"] == 1
        await ada.says("1", next_game)
        await ada.says("quit")
        await ada.reader.channel.wait_closed()
        assert ada.reader.channel.get_exit_status() == 0
    assert not GLYPH.findall(ada.all)


@pytest.mark.parametrize("how", ["dumb", "flag", "connect"])
async def test_a_real_terminal_gets_lines_and_no_escape(tmp_path, how):
    async with listening(tmp_path / "host") as server:
        words = {
            "dumb": [],
            "flag": ["--lines"],
            "connect": ["connect", f"127.0.0.1:{server.port}"],
        }
        env = {"HOME": str(tmp_path), "TERM": "xterm" if how == "flag" else "dumb"}
        async with in_pty([*SHAGUAN, *words[how], "--data-dir", tmp_path], env=env) as reader:
            ada = Listener(reader)
            if how == "connect":
                await ada.hears("yes/no")
                await ada.says("yes")
            await ada.chooses("Hero Kill against bots", "Choose your hero")
            await ada.says("hx\x7felp", "hx\b \belp\n", "h or hint")
            reader.type(b"\x03")
            assert await reader.process.wait() == 0
    assert b"\x1b" not in reader.raw


async def test_a_terminal_that_is_too_small_switches_and_keeps_its_question():
    host = quick_host()
    async with at_terminal(host, opening=p.PlayAlone("identity"), size=(39, 20)) as reader:
        await reader.sees("press L")
        await asyncio.sleep(0.2)
        ada = Listener(reader)
        reader.type(b"l")
        await ada.hears("You have seat", "Choose your hero")
        await ada.says("1", "Everyone is dealt 4 cards")
        assert not GLYPH.findall(ada.new)


async def test_the_host_edits_the_line_and_talk_stays_text():
    host = quick_host()
    host.address = "ssh NAME@here"
    lin = visit(host, "lin")
    async with on_a_teletype(host) as ada:
        await ada.is_asked()
        typed = "wrong\x15ＳＡＹ 你好吗\x7f \x1b[A\x1bOP\x1b[31m{x} no\x17yes\r\n".encode()
        for byte in typed:
            ada.reader.type(bytes([byte]))
        assert (await lin.next(p.Said)).text == "你好 {x} yes"
        await ada.hears("吗\b \b\b \b ", "ada: 你好 {x} yes")
        await ada.says("t " + "x" * LONGEST_LINE, "That line was dropped")
        await ada.says("99", "There is no choice 99")
        await ada.says("a lot of words", "That is no number or command")
        await ada.says("z", "1. 单人英雄杀")
        await ada.says("查看 yue fei", "岳飞", "武穆")


async def test_news_waits_for_a_line_that_is_being_typed():
    host = quick_host()
    lin = visit(host, "lin")
    async with on_a_teletype(host) as ada:
        await ada.is_asked()
        ada.reader.type(b"i sl")
        await ada.hears("> i sl")
        lin.send(p.Say("hello"))
        await lin.next(p.Said)
        await ada.says("ash", "ash\nlin: hello\nSlash, basic")


async def test_a_password_is_never_shown_and_a_guest_comes_back_by_code(tmp_path):
    async with listening(tmp_path, password="sesame") as server:
        async with by_ssh(server) as ada:
            await ada.hears("Password:")
            await ada.says("sesamx", "That is not the password", "Password:")
            await ada.says("sesame", "return code")
            code = ada.new.partition("return code ")[2].partition(".")[0]
            await ada.chooses("Hero Kill against bots", "Choose your hero", code)
            offer = ada.choices
        async with by_ssh(server) as again:
            await again.hears("Password:")
            await again.says("sesame", "is taken", "2. The name is mine")
            await again.says(f"2\r{code}", "Choose your hero")
            assert again.choices == offer
    assert "sesam" not in ada.all + again.all
    assert f"> {code}" not in again.all


async def test_a_terminal_that_shows_its_own_typing_gets_no_echo(tmp_path):
    async with (
        listening(tmp_path) as server,
        by_ssh(server, term_modes={asyncssh.PTY_ECHO: 0}) as ada,
    ):
        await ada.is_asked()
        await ada.says("info dodge", "Dodge, basic")
        assert "info dodge" not in ada.all


async def test_a_flood_of_typing_is_cut_and_told(tmp_path):
    async with listening(tmp_path) as server, by_ssh(server) as ada:
        await ada.is_asked()
        await ada.says("x" * 100_000)
        await asyncio.sleep(0.5)
        await ada.says("", "Too much typing")
        assert len(ada.all) < 3000


async def test_a_room_is_set_up_locked_joined_and_watched():
    host = quick_host()
    host.address = "ssh NAME@here"
    async with (
        on_a_teletype(host) as ada,
        on_a_teletype(host, "lin") as lin,
        on_a_teletype(host, "wes") as wes,
    ):
        await ada.chooses("Create a room", "Invite")
        await ada.chooses("Change the game")
        await ada.chooses("Seats")
        await ada.says("4", "\nSeats: 4")
        await ada.chooses("Banned heroes", "Type more")
        await ada.says("find yue fei")
        await ada.chooses("Yue Fei", "Banned heroes: Yue Fei")
        await ada.says("0 0")
        await ada.chooses("password", "not shown")
        await ada.says("hush", "now has a password")
        for guest, way in ((lin, "Take a seat"), (wes, "Watch")):
            await guest.chooses("Join or watch", "0. Back")
            while "owned by ada" not in guest.new:
                await asyncio.sleep(0.1)
                await guest.says("", "0. Back")
            await guest.chooses("owned by ada")
            await guest.chooses(way, "The room's password")
            await guest.says("hush", "People: ada, lin")
        await lin.chooses("settings", "Seats: 4")
        await ada.chooses("Start")
        await lin.hears("You have seat")
        await wes.hears("You are watching")
        await wes.says("t good luck")
        await wes.says("q", "Lobby")
    assert "hush" not in ada.all + lin.all


def test_each_stand_in_text_has_an_original_and_each_command_its_help():
    texts = catalogue()
    twins = {key.removeprefix("aloud.") for key in texts if key.startswith("aloud.")}
    assert {key for key in twins - set(texts) if not key.startswith("menu")} == set()
    commands = [key for key in texts if key.startswith("lines.word.")]
    assert [key for key in commands if key.replace("word", "does") not in texts] == []
    words = [word for key in commands for word in {*" ".join(texts[key].values()).split()}]
    assert len(words) == len(set(words))
