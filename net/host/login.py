"""One SSH connection: whether it may log in, and which key, if any, it has proved to hold."""

from __future__ import annotations

import asyncio
import re
from pathlib import Path
from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import refuse
from shaguan.core.files import BadFileError, bad, read_text
from shaguan.net.host.allowance import Allowance
from shaguan.net.host.channel import Channel, in_both_languages
from shaguan.net.host.session import Visitor
from shaguan.net.ssh import asyncssh

if TYPE_CHECKING:
    from shaguan.net.host.server import Server

_CHANNELS_AT_ONCE, _CHANNEL_BURST = 2, 30
_KEY = re.compile(r"(?:ssh|ecdsa|sk)-[\w@.\-]+\s+[A-Za-z0-9+/=]+")


def read_allowed_keys(path: Path) -> set[str]:
    """The fingerprints in a file like `authorized_keys`."""
    try:
        lines = enumerate(map(str.strip, read_text(path).splitlines()), 1)
        return {_fingerprint(number, line) for number, line in lines if line and line[0] != "#"}
    except BadFileError as error:
        raise refuse("bad.in_file", file=str(path), place=error.place, why=error.why) from None


def _fingerprint(number: int, line: str) -> str:
    found = _KEY.search(line)
    try:
        return asyncssh.import_public_key(
            " ".join(found[0].split()) if found else ""
        ).get_fingerprint()
    except ValueError:
        raise bad("", "bad.public_key", number=number) from None


class Login(asyncssh.SSHServer):
    """Anyone gets in, with any key or none, unless the host takes listed keys only."""

    def __init__(self, server: Server, address: str) -> None:
        self._server = server
        self._address = address
        self._last_key = ""
        self._channels: list[Channel] = []
        self._openings = Allowance(_CHANNEL_BURST, 1)

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._watch_for_idleness()

    def connection_lost(self, exc: Exception | None) -> None:
        self._idle_timer.cancel()

    def _watch_for_idleness(self) -> None:
        """A connection that has logged in and opens nothing must not keep its place for ever."""

        def check() -> None:
            if not self._channels:
                self._connection.close()
                return
            self._channels = [channel for channel in self._channels if channel.is_open]
            self._watch_for_idleness()

        seconds = 2 * self._server.host.config.limits.login_seconds
        self._idle_timer = asyncio.get_running_loop().call_later(seconds, check)

    def _open_to_all(self) -> bool:
        config = self._server.host.config
        return config.allowed_keys is None or bool(config.password)

    def begin_auth(self, username: str) -> bool:
        if not self._open_to_all():
            self._connection.send_auth_banner(in_both_languages("keys_only") + "\n")
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        # This is also called for a key that is only offered. Every other way in forgets it.
        self._last_key = key.get_fingerprint()
        return self._open_to_all() or self._last_key in self._server.allowed_keys

    def kbdint_auth_supported(self) -> bool:
        return self._open_to_all()

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        self._last_key = ""
        return True

    def password_auth_supported(self) -> bool:
        return self._open_to_all()

    def validate_password(self, username: str, password: str) -> bool:
        """For clients that can do nothing else. Real passwords are asked for on the screen."""
        self._last_key = ""
        return True

    def auth_completed(self) -> None:
        name, key = self._connection.get_extra_info("username"), self._last_key
        self._visitor = Visitor(name, key, self._address, key in self._server.allowed_keys)

    def session_requested(self) -> Channel | bool:
        self._channels = [channel for channel in self._channels if channel.is_open]
        if len(self._channels) >= _CHANNELS_AT_ONCE or not self._openings.take():
            return False
        self._channels.append(Channel(self._server, self._visitor))
        return self._channels[-1]
