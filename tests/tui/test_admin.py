import asyncio
import json

import pytest

from shaguan.net import protocol as p
from shaguan.net.ssh import asyncssh
from support.people import SHAGUAN, gather_in_room, listening, quick_host, ssh_to, visit


async def admin(folder, *words, status=0):
    pipe = asyncio.subprocess.PIPE
    command = [*SHAGUAN, "admin", *map(str, words), "--data-dir", str(folder), "--lang", "en"]
    process = await asyncio.create_subprocess_exec(*command, stdout=pipe, stderr=pipe)
    out, err = await process.communicate()
    assert process.returncode == status, err
    return (err if status else out).decode()


@pytest.fixture
def folder(tmp_path):
    """Too long a path for a socket's address."""
    return tmp_path / ("deep" * 30)


async def test_status_rooms_announce_and_kick(folder):
    async with listening(folder) as server:
        ada, lin = await gather_in_room(server.host, "ada", "lin")
        assert json.loads(await admin(folder, "status", "--json"))["accounts"] == 2
        assert "ada, lin" in await admin(folder, "rooms")
        await admin(folder, "announce", "back", "soon\x1b")
        notice = await lin.next(p.Notice, lambda notice: notice.phrase.key == "host.announcement")
        assert notice.phrase.args == {"text": "back soon"}
        await admin(folder, "kick", "ADA")
        assert (await ada.next(p.Goodbye)).why.key == "bye.kicked"
        assert "Nobody here is called ada" in await admin(folder, "kick", "ada", status=2)
        assert (folder / "admin.sock").stat().st_mode & 0o777 == 0o600
    assert "no host is running" in await admin(folder, "status", status=2)


async def test_a_ban_follows_the_key_and_outlasts_the_host(folder):
    async with listening(folder) as server:
        (ada,) = await gather_in_room(server.host, "ada")
        await admin(folder, "ban", "ada")
        assert (await ada.next(p.Goodbye)).why.key == "bye.banned"
    await admin(folder, "ban", "127.0.0.1")
    async with listening(folder) as server:
        assert (
            await visit(server.host, "other", "key of ada").next(p.Goodbye)
        ).why.key == "bye.banned"
        with pytest.raises(asyncssh.DisconnectError, match="banned"):
            await ssh_to(server)
        await admin(folder, "unban", "Ada")
        await visit(server.host, "ada", "key of ada").next(p.Welcome)
        assert "Banned: 127.0.0.1" in await admin(folder, "status")


async def test_a_reset_name_is_free(folder):
    async with listening(folder) as server:
        await gather_in_room(server.host, "ada")
        await admin(folder, "reset", "ada")
        assert (await visit(server.host, "ada", "a new key").next(p.Profile)).keys == 1


async def test_a_backup_of_a_live_host_is_a_data_folder(folder, tmp_path):
    async with listening(folder) as server:
        (ada,) = await gather_in_room(server.host, "ada")
        ada.send(p.Start())
        offered = (await ada.asked("ask.hero")).items
        await admin(folder, "backup", tmp_path / "copy")
        assert "not empty" in await admin(folder, "backup", tmp_path / "copy", status=2)
    async with listening(tmp_path / "copy") as restored:
        assert restored.fingerprint == server.fingerprint
        assert (await visit(restored.host, "ada", "key of ada").asked("ask.hero")).items == offered


async def test_a_second_host_in_the_same_folder_is_refused(folder):
    first = quick_host(folder)
    command = [*SHAGUAN, "host", "--port", "0", "--data-dir", str(folder), "--lang", "en"]
    second = await asyncio.create_subprocess_exec(*command, stderr=asyncio.subprocess.PIPE)
    assert b"another Shaguan host is using" in (await second.communicate())[1]
    assert second.returncode == 2
    first.shut_down()
