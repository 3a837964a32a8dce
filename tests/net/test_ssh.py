"""Real SSH on loopback: whole games both ways, the one-line commands, and the host's key."""

import asyncio
import json
import re
import shutil
import signal

import pytest

from shaguan.core.engine.phrase import RefusedError
from shaguan.net import protocol as p
from shaguan.net.host.keys import host_keys
from shaguan.net.remote import Address, connect
from shaguan.net.ssh import asyncssh
from support.people import SHAGUAN, Program, in_pty, listening, over_ssh, ssh_to

FAST_FINGERS = {"key_bytes_per_second": 10_000}
ROLES = "Lord|Loyalist|Rebel|Renegade"


async def test_two_people_play_eight_seats_to_the_end_by_keyboard(tmp_path):
    key = asyncssh.generate_private_key("ssh-ed25519")
    async with (
        listening(tmp_path, window_ms=5, limits=FAST_FINGERS) as server,
        over_ssh(server, "ada", client_keys=[key]) as ada,
        over_ssh(server, "林", env={"LANG": "zh_CN.UTF-8"}, size=(121, 31)) as lin,
    ):
        await ada.sees("Create a room")
        await ada.chooses("Create a room")
        await lin.sees("ada", "1/8")
        await lin.press("right", "enter")
        await ada.sees("林", "Start, with 6 bots")
        await ada.press("enter")
        presses = await asyncio.gather(ada.plays_until("Game over"), lin.plays_until("游戏结束"))
        assert min(presses) > 0
        await ada.sees("Play again")
        await lin.sees("留下再来一局", "主公", "忠臣", "反贼", "内奸")
        assert len(re.findall(ROLES, "\n".join(ada.rows[1:-2]))) == 8
        assert server.host.status()["games_finished"] == 1
        await asyncio.sleep(0.7)
        await ada.press("enter")
        await lin.sees("你的身份是")


async def test_connect_asks_about_the_key_then_plays_a_whole_game(tmp_path):
    async with listening(tmp_path / "host", limits=FAST_FINGERS) as server:
        command = [*SHAGUAN, "connect", f"ada@127.0.0.1:{server.port}", "--data-dir", tmp_path]
        async with in_pty(command, env={"HOME": str(tmp_path)}) as ada:
            await ada.sees(server.fingerprint, "yes/no")
            await ada.press("yes\n")
            await ada.sees("Hero Kill against bots", "ada")
            await ada.press("enter")
            assert await ada.plays_until("Game over")
            await ada.press("ctrl+q")
            assert await ada.process.wait() == 0
        async with in_pty(command, env={"HOME": str(tmp_path)}) as again:
            await again.sees("Hero Kill against bots")
            assert b"yes/no" not in again.raw


@pytest.mark.skipif(not shutil.which("ssh"), reason="OpenSSH is not installed")
async def test_openssh_plays_against_the_host_command_until_it_is_stopped(tmp_path):
    host = [*SHAGUAN, "host", "--port", 0, "--pace", "instant", "--data-dir", tmp_path]
    async with in_pty(host, size=(160, 24)) as owner:
        await owner.sees("ssh -p", "cannot reach it")
        port = re.search(r"ssh -p (\d+)", owner.text)[1]
        options = [
            "-F",
            "none",
            "-oPubkeyAuthentication=no",
            "-oStrictHostKeyChecking=no",
            "-oUserKnownHostsFile=/dev/null",
        ]
        async with in_pty(
            ["ssh", *options, "-tp", port, "ada@127.0.0.1", "play", "identity"]
        ) as ada:
            await ada.sees("Your role")
            await ada.press("a")
            await ada.sees("Game over")
            owner.process.send_signal(signal.SIGTERM)
            await ada.until(lambda: b"The host has closed" in ada.raw)
            assert ada.raw.rindex(b"\x1b[?1049l") > ada.raw.rindex(b"\x1b[?1049h")
        assert await owner.process.wait() == 0
        assert b"Warning" not in owner.raw


async def test_status_needs_no_terminal(tmp_path):
    async with listening(tmp_path) as server, over_ssh(server, command="play identity") as ada:
        await ada.sees("Your role")
        async with ssh_to(server) as connection:
            status = json.loads((await connection.run("status", check=True)).stdout)
    assert re.fullmatch(r"\d+\.\d+\.\d+", status.pop("version"))
    assert status == {"connections": 1, "rooms": 1, "games_running": 1, "games_finished": 0}


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        (None, "ssh -t"),
        ("play identity", "ssh -t"),
        ("ls /", "Unknown command"),
        ("play go", "identity"),
    ],
)
async def test_what_cannot_be_run_exits_2_and_says_why(tmp_path, command, reply):
    async with listening(tmp_path) as server, ssh_to(server) as connection:
        result = await connection.run(command)
    assert result.exit_status == 2
    assert reply in result.stderr


async def test_there_are_no_files_and_no_tunnels(tmp_path):
    async with listening(tmp_path) as server, ssh_to(server) as connection:
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.start_sftp_client()
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.open_connection("127.0.0.1", server.port)


async def test_a_room_can_be_joined_from_the_ssh_command(tmp_path):
    async with listening(tmp_path) as server, over_ssh(server) as ada:
        await ada.sees("Create a room")
        await ada.chooses("Create a room")
        await ada.sees("Invite")
        async with over_ssh(server, "lin", re.search(r"join \w+", ada.text)[0]) as lin:
            await lin.sees("Waiting for ada")
        await ada.sees("lin left")


async def test_a_size_of_nothing_and_a_resize_are_both_taken_well(tmp_path):
    async with listening(tmp_path) as server, over_ssh(server) as ada:
        ada.channel.change_terminal_size(60, 19)
        await ada.sees("at least 40x20")
        ada.channel.change_terminal_size(0, 0)
        await ada.sees("Hero Kill against bots")


async def test_a_huge_paste_and_stray_bytes_leave_the_screen_working(tmp_path):
    async with listening(tmp_path) as server, over_ssh(server) as ada:
        await ada.sees("Create a room")
        ada.type("杀馆".encode("gbk") + b"\x1b[200~" + b"." * 1_000_000 + b"\x1b[201~")
        await ada.sees("some of it was dropped")
        await asyncio.sleep(1)
        await ada.press("z")
        await ada.sees("创建房间")


def test_the_host_keeps_its_keys_and_keeps_them_private(tmp_path):
    assert host_keys(tmp_path) == host_keys(tmp_path)
    assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}


def test_a_damaged_host_key_is_reported_and_not_replaced(tmp_path):
    path = tmp_path / "ssh_host_ed25519_key"
    path.write_text("garbage")
    with pytest.raises(RefusedError, match="host_key"):
        host_keys(tmp_path)
    assert path.read_text() == "garbage"


async def test_a_changed_host_key_is_refused_without_asking(tmp_path):
    known = tmp_path / "known_hosts"
    async with listening(tmp_path / "first") as server:
        address = Address("ada", "127.0.0.1", server.port)
        with pytest.raises(RefusedError, match="not_trusted"):
            await connect(address, known, lambda fingerprint: False)
        assert not known.exists()
        ada = Program(await connect(address, known, lambda fingerprint: True))
        assert (await ada.next(p.Profile)).name == "ada"
    assert (await ada.next(p.Goodbye)).why.key == "bye.shutdown"
    async with listening(tmp_path / "second", port=address.port):
        with pytest.raises(RefusedError, match="changed"):
            await connect(address, known, lambda fingerprint: True)


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("a@Example:22", ("a", "example", 22)),
        ("林@h", ("林", "h", 2222)),
        ("a@[::1]:9", ("a", "::1", 9)),
    ],
)
def test_addresses(typed, parts):
    assert Address.parse(typed) == Address(*parts)
