"""The door, the lobby and the room, by keys, as a terminal shows them."""

import asyncio
import re
import signal

from shaguan.net.ssh import asyncssh
from support.people import SHAGUAN, in_pty, listening, over_ssh


async def test_a_taken_name_then_a_chinese_one(tmp_path):
    async with listening(tmp_path) as server, over_ssh(server) as ada:
        await ada.sees("Lobby")
        async with over_ssh(server, "ADA") as other:
            await other.sees("is taken", "New name:")
            await other.press("阿达", "enter", "t")
            await other.sees("Say")
            await other.press("大家好", "enter")
            await ada.sees("2 here", "阿达: 大家好")


async def test_a_guest_comes_back_to_the_same_question_by_code(tmp_path):
    async with listening(tmp_path) as server:
        async with over_ssh(server, command="play identity") as ada:
            await ada.sees("Choose your hero")
            offered = ada.rows[3:10]
            await ada.press("ctrl+q")
            await ada.until(lambda: b"give the code" in ada.raw[-200:])
        code = re.search(rb"give the code (\w+)", ada.raw[-200:])[1].decode()
        async with over_ssh(server) as ada:
            await ada.sees("The name is mine")
            await ada.press("down", code, "enter")
            await ada.sees("Choose your hero")
            assert ada.rows[3:10] == offered
        async with over_ssh(server, command=f"resume {code}") as ada:
            await ada.sees("Choose your hero")


async def test_settings_and_a_new_name_stay_with_the_key(tmp_path):
    keys = [asyncssh.generate_private_key("ssh-ed25519")]
    async with listening(tmp_path) as server, over_ssh(server, client_keys=keys) as ada:
        await ada.sees("Lobby")
        await ada.press("o", "enter", "lovelace", "enter")
        await ada.sees("lovelace")
        await ada.chooses("Colours")
        await ada.press("enter", "z")
        await ada.sees("lovelace", "16 色")
    async with listening(tmp_path) as server, over_ssh(server, client_keys=keys) as ada:
        await ada.sees("大厅", "lovelace")
        assert b"38;5;" not in ada.raw[ada.raw.index("大厅".encode()) :]


async def test_a_locked_room_is_watched_joined_paused_and_its_guest_kicked(tmp_path):
    async with listening(tmp_path) as server, over_ssh(server) as ada:
        await ada.sees("Lobby")
        await ada.chooses("Create a room")
        await ada.sees("Invite")
        code = re.search(r"join (\w+)", ada.text)[1]
        await ada.press("up", "enter", "sesame", "enter", "down", "enter")
        await ada.sees("Choose your hero")
        async with over_ssh(server, "lin", f"watch {code}") as lin:
            await lin.sees("room's password")
            await lin.press("sesame", "enter")
            await lin.sees("j take a seat")
            assert "Your role" not in lin.text
            await lin.press("j")
            await lin.sees("Your role")
            await ada.press("b")
            await lin.sees("Paused. ada")
            await ada.press("m", "k")
            await lin.sees("has sent you out", "Lobby")


async def test_a_solo_game_survives_kill_9(tmp_path):
    common = ["--data-dir", tmp_path, "--lang", "en"]
    game = ["--players", 2, "--hero", "yue_fei", "--pace", "instant", "--seed", 1]
    async with in_pty([*SHAGUAN, "play", *game, *common]) as ada:
        await ada.until(lambda: ada.rows[-2].startswith(" ▶"))
        await asyncio.sleep(0.3)
        before = ada.rows[18:23]
        ada.process.send_signal(signal.SIGKILL)
    async with in_pty([*SHAGUAN, *common]) as ada:
        await ada.sees("Back to your game")
        await ada.press("enter")
        await ada.until(lambda: ada.rows[18:23] == before)
        async with in_pty([*SHAGUAN, *common]) as second:
            await second.sees("not saved")
        ada.process.send_signal(signal.SIGTERM)
        await ada.until(lambda: b"\x1b[?1049l" in ada.raw)
