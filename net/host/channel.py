"""One SSH channel: an app for a terminal, a one-line command, or the msgpack subsystem."""

from __future__ import annotations

import asyncio
import json
import logging
from typing import TYPE_CHECKING, Any

from shaguan.core.catalogue import shipped_texts
from shaguan.core.engine.phrase import RefusedError, phrase, refuse
from shaguan.core.files import quote
from shaguan.core.modes import DEFAULT_MODE, all_modes, find_mode
from shaguan.net import protocol as p
from shaguan.net.host.allowance import Allowance
from shaguan.net.host.export import export, trickle
from shaguan.net.host.recognition import recognise
from shaguan.net.host.scene_command import SceneCommand
from shaguan.net.host.session import Session, Visitor
from shaguan.net.host.terminal import Terminal, clamp
from shaguan.net.link import Link, Opening, local_link
from shaguan.net.ssh import asyncssh, unsent_bytes
from shaguan.net.store.database import StoreError

if TYPE_CHECKING:
    from shaguan.net.host.server import Server

log = logging.getLogger(__name__)

_BAD_USAGE = 2
_WARNING_DELAY = 0.4
_KEY_BURST_SECONDS = 4
_COST_OF_A_PACKET = 1024
_MOST_DROPPED = 4 << 20
"""Even throwing input away has a cost."""


def in_both_languages(key: str, **args: Any) -> str:
    """For where nothing yet says which language a person reads."""
    wordings = shipped_texts()[f"ssh.{key}"].values()
    return "\n".join(wording.format(**args) for wording in wordings)


class Channel(asyncssh.SSHServerSession[bytes]):
    _channel: asyncssh.SSHServerChannel[bytes]

    def __init__(self, server: Server, visitor: Visitor) -> None:
        self.is_open = True
        self._server = server
        self._host = server.host
        self._visitor = visitor
        self._session: Session | None = None
        self._terminal: Terminal | None = None
        self._link: Link | None = None
        self._scene: SceneCommand | None = None
        rate = self._host.config.limits.key_bytes_per_second
        self._typing = Allowance(rate * _KEY_BURST_SECONDS, rate)
        self._warnings = Allowance(1, 0.5)
        self._dropped = 0
        self._wants_lines = False
        self._exporting: asyncio.Task[None] | None = None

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
        if channel.get_subsystem():
            self._session = self._host.admit(self._visitor, self._write, lambda: channel.exit(0))
            return
        command = (channel.get_command() or "")[:200].lower().split()
        self._wants_lines = command[:1] == ["lines"]
        match command[self._wants_lines :]:
            case ["replay" | "export" | "scene", *_] if self._wants_lines:
                self._complain("unknown_command", command=quote(channel.get_command()))
            case ["replay" | "export" | "scene", *_] if not self._may_command():
                self._complain("too_many_commands")
            case ["status"] if self._visitor.listed or not self._host.config.password:
                self._reply(json.dumps(self._host.status()))
            case ["status"]:
                self._complain("closed")
            case ["replay", replay_id]:
                self._send_replay(replay_id)
            case ["export"]:
                self._exporting = asyncio.create_task(self._export())
            case ["scene", *_]:
                self._scene = SceneCommand(self._server, self._visitor, channel)
            case ["play", "tutorial"]:
                self._start_app(
                    Opening(p.Hello(resume=False, hurried=True), p.PlayAlone("tutorial"))
                )
            case []:
                self._start_app(Opening())
            case ["join" | "watch" as verb, code]:
                self._start_app(Opening(p.Hello(resume=False), p.JoinRoom(code, verb == "watch")))
            case ["resume", code]:
                self._start_app(Opening(p.Hello(secret=code)))
            case ["play", *mode] if len(mode) <= 1:
                self._play(mode[0] if mode else DEFAULT_MODE)
            case _:
                self._complain("unknown_command", command=quote(channel.get_command()))

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self._session:
            self._session.data_received(data)
            return
        if self._scene:
            self._scene.feed(data)
        allowed = self._typing.take(len(data))
        if self._terminal and allowed:
            self._terminal.on_input(data[:allowed])
        if allowed < len(data):
            self._dropped += len(data) - allowed + _COST_OF_A_PACKET
        if self._dropped > _MOST_DROPPED:
            self._channel.get_connection().abort()
        elif self._link and allowed < len(data) and self._warnings.take():
            # After the keys that did get through, each of which would clear the warning.
            warning = p.Refused(phrase("host.too_many_keys"))
            asyncio.get_running_loop().call_later(_WARNING_DELAY, self._link.tell, warning)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._terminal:
            self._terminal.size = clamp(width, height)
            self._terminal.on_resize()

    def eof_received(self) -> bool:
        """A terminal whose input has ended can still watch; a program has nothing more to say."""
        if self._scene:
            self._scene.finish()
        return self._session is None

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_open = False
        if self._exporting:
            self._exporting.cancel()
        if self._session:
            self._session.connection_lost()
        if self._link:
            self._link.close()
            self._link.connection_lost()

    def _may_command(self) -> bool:
        try:
            self._server.commands.spend(self._visitor.address)
        except RefusedError:
            return False
        return True

    def _play(self, mode: str) -> None:
        try:
            opening = Opening(p.Hello(resume=False, hurried=True), p.PlayAlone(find_mode(mode).id))
        except RefusedError:
            self._complain("unknown_mode", mode=quote(mode), modes=", ".join(all_modes()))
        else:
            self._start_app(opening)

    def _send_replay(self, replay_id: str) -> None:
        try:
            if self._channel.get_terminal_type() is not None:
                raise refuse("ssh.replay_to_terminal")
            asker = recognise(self._host, self._visitor)
            self._write(self._host.replays.fetch(replay_id, asker.profile["id"] if asker else ""))
        except StoreError:
            self._complain("replay_unreadable")
        except RefusedError as error:
            self._complain(error.why.key.removeprefix("ssh."), **error.why.args)
        else:
            self._channel.exit(0)

    async def _export(self) -> None:
        host = self._host
        try:
            if (account := recognise(host, self._visitor)) is None:
                raise refuse("ssh.no_account")
            pieces = export(host.people.accounts, host.records, account)
            await trickle(pieces, self._write, lambda: unsent_bytes(self._channel) > 0)
        except (StoreError, TimeoutError):
            self._complain("export_failed")
        except RefusedError as error:
            self._complain(error.why.key.removeprefix("ssh."))
        else:
            self._channel.exit(0)

    def _start_app(self, opening: Opening) -> None:
        channel = self._channel
        term = channel.get_terminal_type()
        if term is None:
            self._complain("no_terminal")
            return
        environment = channel.get_environment_bytes()
        locale = next(filter(None, map(environment.get, (b"LC_ALL", b"LANG"))), b"")
        size = clamp(*channel.get_terminal_size()[:2])
        self._terminal = Terminal(term, locale[:40].decode(errors="replace"), size, self._write)
        self._terminal.wants_lines = self._wants_lines
        self._terminal.wants_echo = channel.get_terminal_mode(asyncssh.PTY_ECHO) != 0
        self._link = local_link(self._host, self._visitor)
        app = asyncio.create_task(self._serve(self._terminal, self._link, opening))
        self._server.apps.add(app)
        app.add_done_callback(self._server.apps.discard)

    async def _serve(self, terminal: Terminal, link: Link, opening: Opening) -> None:
        status = 1
        try:
            status = await self._server.run_app(terminal, link, opening)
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
        if unsent_bytes(channel) > self._host.config.limits.output_bytes:
            # Not at once: this may be the middle of telling a whole room something.
            asyncio.get_running_loop().call_soon(channel.get_connection().abort)
        else:
            channel.write(data)

    def _reply(self, text: str) -> None:
        self._write(self._lines(text))
        self._channel.exit(0)

    def _complain(self, key: str, **args: Any) -> None:
        self._channel.write_stderr(self._lines(in_both_languages(key, **args)))
        self._channel.exit(_BAD_USAGE)

    def _lines(self, text: str) -> bytes:
        newline = "\n" if self._channel.get_terminal_type() is None else "\r\n"
        return (text + "\n").replace("\n", newline).encode()
