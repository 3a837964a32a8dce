"""The table after a game, and the page of a player's record."""

import json
import re
import subprocess

import pytest

from shaguan.core.mafia.mode import MafiaMode
from shaguan.core.records.shapes import PastGame
from shaguan.net import protocol as p
from shaguan.net.host.records import Entry
from support.lines import on_a_teletype
from support.mafia_room import dealing
from support.people import SHAGUAN, at_terminal, back, quick_host

KEY = "key of ada"
TEN = (
    'seat = [{ hero = "zhao_kuangyin", role = "lord", hand = ["beacon_fire"] }'
    + ', { role = "rebel", hp = 1 }' * 9
    + "]"
)
ALONE = p.PlayAlone("identity", {"players": 10})


async def open_record(ada):
    await ada.sees("Lobby")
    while "▶" not in next((row for row in ada.rows if "Your record" in row), ""):
        await ada.moves("down")
    await ada.press("enter")


@pytest.mark.parametrize("size", [(80, 24), (40, 20)])
async def test_ten_seats_and_their_achievements_fit_the_screen(deal_scene, size):
    deal_scene(TEN)
    async with at_terminal(quick_host(), opening=ALONE, size=size, key=KEY) as ada:
        await ada.sees("Your move")
        await ada.press("a")
        await ada.sees("You win", "Hired Blade new!", "9 dealt", "Dmg")
        assert len(re.findall(r"Rebel +dead +0", ada.text)) == 9
        if size == (80, 24):
            assert re.search(r"★ 1 .*Lord +you +●+ +9 +0 +0 +0 +9 +0 +0 +◎\d", ada.text)
        await ada.press("up")
        await ada.sees("1 taken", "Never Had a Chance")
        assert "new!" not in ada.text


async def test_sixteen_seats_of_mafia_fit_with_their_fates_and_votes(monkeypatch):
    roles = ("killer", "police", *["civilian"] * 14)
    monkeypatch.setattr(MafiaMode, "deal", dealing(roles, [1]))
    opening = p.PlayAlone("mafia", {"players": 16})
    async with at_terminal(quick_host(), opening=opening, key=KEY) as ada:
        await ada.sees("Night 1")
        await ada.press("a")
        await ada.sees("Game over", "N1 murdered", "Hits", "Play again")
        assert len(re.findall(r"(Killer|Police|Civilian) .* \d+/\d+", ada.text)) == 16


async def test_a_game_is_found_in_the_record_and_opens_its_replay(deal_scene):
    deal_scene(TEN)
    host = quick_host()
    host.address = "ssh here"
    async with at_terminal(host, opening=ALONE, key=KEY) as ada:
        await ada.sees("Your move")
        await ada.press("a")
        await ada.sees("You win")
        await ada.press("q")
        await open_record(ada)
        await ada.sees("1 game: 1 won, 0 lost, 0 drawn", "100%", "9 kills")
        for key, wanted in (
            ("right", "Identity"),
            ("right", "Lord"),
            ("right", "Zhao Kuangyin"),
            ("right", "Met in 1 game"),
            ("pagedown", "Not earned yet"),
            ("7", "Nobody is rated yet"),
            ("6", "10 seats"),
            ("enter", "Space pause"),
            ("escape", "10 seats"),
            ("z", "战绩"),
            ("escape", "大厅"),
        ):
            await ada.press(key)
            await ada.sees(wanted)


async def test_older_games_are_fetched_as_the_list_is_scrolled():
    host = quick_host()
    host.address = "ssh here"
    await back(host, "ada").next(p.Profile)
    await back(host, "lin").next(p.Profile)
    for rounds in range(1, 61):
        won, lost = (
            PastGame(0, 0, "mafia", "", "", result, False, 8, rounds, {}, [], None, "GONE")
            for result in ("won", "lost")
        )
        host.records.count("mafia", [Entry(1, lost, is_rated=True), Entry(2, won, is_rated=True)])
    async with at_terminal(host, key=KEY, size=(40, 20)) as ada:
        await open_record(ada)
        await ada.press("7")
        await ada.sees("1 lin", "2 ada", "rank 2")
        await ada.press("6")
        for rounds in (50, 40, 30, 20, 10, 1):
            await ada.press("pagedown")
            await ada.until(lambda rounds=rounds: re.search(rf"seats · {rounds}\b", ada.text))
        await ada.press("enter")
        await ada.sees("There is no replay GONE")


async def test_a_guest_is_told_how_to_have_a_record():
    host = quick_host()
    host.address = "ssh here"
    async with at_terminal(host) as ada:
        await open_record(ada)
        await ada.sees("A guest has no record")
        await ada.press("5")
        await ada.sees("0 of 55", "Hired Blade")
        await ada.press("1", "o", "down", "enter", "open sesame", "enter")
        await ada.until(host.people.accounts.count)
        await ada.press("escape")
        await ada.sees("Nothing here yet")


async def test_the_scores_and_the_record_are_read_out_line_by_line(deal_scene):
    deal_scene(TEN)
    async with on_a_teletype(quick_host(), opening=ALONE, key=KEY) as ada:
        await ada.is_asked()
        await ada.says("auto", "9 dealt, 9 kills, Hired Blade", "Newest: Reaper: Make 5 kills")
        await ada.chooses("Leave")
        await ada.chooses("Your record", "1 game: 1 won")
        games = ada.choices["Games"]
        await ada.chooses("Achievements", "Met in 1 game", "Not earned yet")
        await ada.says(games, "Won, Identity, Lord, Zhao Kuangyin")
        await ada.says("1", "Replay")


def test_achievements_are_listed():
    command = [*SHAGUAN, "list", "achievements", "--json", "--lang", "zh"]
    listed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert len(listed) == 55
    assert (listed[0]["id"], listed[0]["name"]) == ("zhi_ye_sha_shou", "职业杀手")
