"""What the owner of a host can do from its own machine, through a socket in the data folder."""

import asyncio
import json
import logging
import os
import socket
from contextlib import chdir, suppress
from pathlib import Path
from typing import Any

from shaguan.core.engine.phrase import Phrase, RefusedError, phrase, refuse
from shaguan.core.files import quote
from shaguan.core.spelling import printable
from shaguan.net import protocol as p
from shaguan.net.host.bans import network_of
from shaguan.net.host.lobby import Host
from shaguan.net.host.names import skeleton

log = logging.getLogger(__name__)

SOCKET_NAME = "admin.sock"
_TIMEOUT = 10


class Admin:
    def __init__(self, host: Host) -> None:
        self._host = host

    def run(self, command: str, argument: str) -> Any:
        log.info("admin: %s", command)
        return getattr(self, f"do_{command}")(argument)

    def do_status(self, _: str) -> dict[str, Any]:
        host = self._host
        people = [
            {
                "name": person.name,
                "account": person.account is not None,
                "address": person.session.visitor.address,
                "room": person.room.code if person.room else "",
            }
            for person in host.people
            if person.session
        ]
        more = {
            "accounts": host.people.accounts.count(),
            "bans": host.bans.labels,
            "people": people,
        }
        return host.status() | more

    def do_rooms(self, _: str) -> list[dict[str, Any]]:
        return [
            {
                "code": room.code,
                "mode": room.setup.mode.id,
                "state": ("paused" if room.match.paused else "playing")
                if room.match
                else "waiting",
                "people": [person.name for person in room.people],
                "watchers": [person.name for person in room.watchers],
            }
            for room in self._host.rooms
        ]

    def do_kick(self, name: str) -> None:
        self._host.people.find(name)
        self._throw_out(name, phrase("bye.kicked"))

    def do_ban(self, target: str) -> None:
        host = self._host
        if not (network_of(target) or skeleton(target)):
            raise refuse("host.no_such_person", name=quote(target))
        host.bans.add(target, host.people.named(target))
        self._throw_out(target, phrase("bye.banned"))
        for session in list(host.sessions):
            if host.bans.bars(session.visitor):
                session.dismiss(phrase("bye.banned"))

    def do_unban(self, target: str) -> None:
        if not self._host.bans.remove(target):
            raise refuse("admin.not_banned", name=quote(target))

    def do_announce(self, text: str) -> None:
        notice = p.Notice(phrase("host.announcement", text=printable(text)[:2000]))
        for person in self._host.people:
            person.send(notice)

    def do_reset(self, name: str) -> None:
        """The name is free again: its keys, password and settings are gone."""
        people = self._host.people
        account = people.accounts.by_name(skeleton(name))
        if account:
            people.accounts.delete(account.id)
        else:
            people.find(name)
        self._throw_out(name, phrase("bye.reset"))

    def _throw_out(self, name: str, why: Phrase) -> None:
        if person := self._host.people.named(name):
            if person.room:
                person.room.leave(person)
            if person.session:
                person.session.dismiss(why)

    async def listen(self, folder: Path) -> asyncio.Server:
        listener = socket.socket(socket.AF_UNIX)
        # By a short relative name, since a socket's path may be only about 100 bytes long.
        with chdir(folder):
            with suppress(FileNotFoundError):
                os.unlink(SOCKET_NAME)
            listener.bind(SOCKET_NAME)
            os.chmod(SOCKET_NAME, 0o600)
        return await asyncio.start_unix_server(self._serve, sock=listener)

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            reply = {"result": self.run(*json.loads(await reader.readline()))}
        except RefusedError as error:
            reply = {"refused": error.why}
        except (ValueError, TypeError, AttributeError):
            reply = {"refused": phrase("host.not_understood")}
        writer.write(json.dumps(reply).encode())
        writer.close()


def ask_host(folder: Path, command: str, argument: str) -> Any:
    """Raises OSError if no host is running there."""
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(_TIMEOUT)
        with chdir(folder):
            connection.connect(SOCKET_NAME)
        connection.sendall(json.dumps([command, argument]).encode() + b"\n")
        with connection.makefile("rb") as stream:
            reply = json.load(stream)
    if "refused" in reply:
        raise RefusedError(Phrase(*reply["refused"]))
    return reply["result"]
