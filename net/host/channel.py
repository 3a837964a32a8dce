"""One SSH channel: an app for a terminal, a one-line command, or the msgpack subsystem."""

import asyncio
import json
import logging
from typing import Any

from shaguan.core.engine.phrase import RefusedError
from shaguan.core.files import quote, shipped
from shaguan.core.modes import DEFAULT_MODE, all_modes, find_mode
from shaguan.net import protocol as p
from shaguan.net.host.allowance import Allowance
from shaguan.net.host.lobby import Host
from shaguan.net.host.session import Session
from shaguan.net.host.terminal import AppRunner, Terminal, clamp
from shaguan.net.link import Link, local_link
from shaguan.net.ssh import asyncssh

log = logging.getLogger(__name__)

MAX_UNREAD = 1 << 20
"""A client this many bytes behind has stopped reading."""
_BAD_USAGE = 2


class Channel(asyncssh.SSHServerSession[bytes]):
    _channel: asyncssh.SSHServerChannel[bytes]

    def __init__(self, host: Host, run_app: AppRunner, apps: set[asyncio.Task[None]]) -> None:
        self._host = host
        self._run_app = run_app
        self._apps = apps
        self._session: Session | None = None
        self._terminal: Terminal | None = None
        self._link: Link | None = None
        self._typing = Allowance(burst=2048, per_second=256)

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        return subsystem == p.SUBSYSTEM

    def session_started(self) -> None:
        channel = self._channel
        name = channel.get_extra_info("username")
        if channel.get_subsystem():
            self._session = self._host.admit(name, self._write, lambda: channel.exit(0))
            return
        match (channel.get_command() or "").lower().split():
            case ["status"]:
                self._reply(json.dumps(self._host.status()))
            case []:
                self._start_app(name, None)
            case ["join", code]:
                self._start_app(name, p.JoinRoom(code))
            case ["play", *mode] if len(mode) <= 1:
                self._play(name, mode[0] if mode else DEFAULT_MODE)
            case _:
                self._complain("unknown_command", command=quote(channel.get_command()))

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self._session:
            self._session.data_received(data)
        elif self._terminal and (allowed := self._typing.take(len(data))):
            self._terminal.on_input(data[:allowed])

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._terminal:
            self._terminal.size = clamp(width, height)
            self._terminal.on_resize()

    def eof_received(self) -> bool:
        """A terminal whose input has ended can still watch; a program has nothing more to say."""
        return self._session is None

    def connection_lost(self, exc: Exception | None) -> None:
        if self._session:
            self._session.connection_lost()
        if self._link:
            self._link.close()
            self._link.connection_lost()

    def _play(self, name: str, mode: str) -> None:
        try:
            opening = p.PlayAlone(find_mode(mode).id)
        except RefusedError:
            self._complain("unknown_mode", mode=quote(mode), modes=", ".join(all_modes()))
        else:
            self._start_app(name, opening)

    def _start_app(self, name: str, opening: p.ToHost | None) -> None:
        channel = self._channel
        term = channel.get_terminal_type()
        if term is None:
            self._complain("no_terminal")
            return
        environment = channel.get_environment_bytes()
        locale = next(filter(None, map(environment.get, (b"LC_ALL", b"LANG"))), b"")
        size = clamp(*channel.get_terminal_size()[:2])
        self._terminal = Terminal(term, locale[:40].decode(errors="replace"), size, self._write)
        self._link = local_link(self._host, name)
        app = asyncio.create_task(self._serve(self._terminal, self._link, opening))
        self._apps.add(app)
        app.add_done_callback(self._apps.discard)

    async def _serve(self, terminal: Terminal, link: Link, opening: p.ToHost | None) -> None:
        status = 1
        try:
            status = await self._run_app(terminal, link, opening)
        except Exception:  # One person's screen must not take the host down.
            log.exception("an app failed")
        finally:
            link.close()
            self._terminal = self._link = None
            self._channel.exit(status)

    def _write(self, data: bytes) -> None:
        channel = self._channel
        if channel.is_closing():
            return
        if channel.get_write_buffer_size() > MAX_UNREAD:
            # Not at once: this may be the middle of telling a whole room something.
            asyncio.get_running_loop().call_soon(channel.get_connection().abort)
        else:
            channel.write(data)

    def _reply(self, text: str) -> None:
        self._write(self._lines(text))
        self._channel.exit(0)

    def _complain(self, key: str, **args: Any) -> None:
        """In both languages, since nothing yet says which this person reads."""
        wordings = shipped("text/host.toml")["ssh"][key]
        text = "\n".join(wording.format(**args) for wording in wordings.values())
        self._channel.write_stderr(self._lines(text))
        self._channel.exit(_BAD_USAGE)

    def _lines(self, text: str) -> bytes:
        newline = "\n" if self._channel.get_terminal_type() is None else "\r\n"
        return (text + "\n").replace("\n", newline).encode()
