"""Reaching a host over SSH, and checking its key as `ssh` does."""

import asyncio
import getpass
import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from shaguan.core.engine.phrase import phrase, refuse
from shaguan.core.files import quote
from shaguan.core.spelling import printable
from shaguan.net.link import Link
from shaguan.net.protocol import SUBSYSTEM
from shaguan.net.ssh import asyncssh

DEFAULT_PORT = 2222
_TIMEOUT = 15
_KEY_TYPES = ("ssh-ed25519", "ecdsa-sha2-nistp256", "rsa-sha2-512")
"""The first is the one whose fingerprint a host prints."""
_ADDRESS = re.compile(r"(?:(.+)@)?(?:\[([0-9a-f:.]+)\]|([\w.\-]+))(?::(\d{1,5}))?", re.IGNORECASE)


@dataclass(frozen=True)
class Address:
    name: str
    host: str
    port: int

    @classmethod
    def parse(cls, typed: str) -> "Address":
        found = _ADDRESS.fullmatch(typed.strip())
        if not found or not 0 < int(found[4] or DEFAULT_PORT) < 65536:
            raise refuse("bad.address", value=quote(typed))
        host = (found[2] or found[3]).lower()
        return cls(found[1] or local_name(), host, int(found[4] or DEFAULT_PORT))

    def __str__(self) -> str:
        """As it is written in a known_hosts file."""
        return self.host if self.port == 22 else f"[{self.host}]:{self.port}"


def local_name() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError):
        return ""


class _Keyless(asyncssh.SSHClient):
    """With no key, the way in is a challenge that has no questions."""

    def kbdint_auth_requested(self) -> str:
        return ""

    def kbdint_challenge_received(
        self, name: str, instructions: str, lang: str, prompts: object
    ) -> list[str] | None:
        return None if prompts else []


class _Subsystem(asyncssh.SSHClientSession[bytes]):
    def __init__(self, link: Link) -> None:
        self._link = link

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if datatype is None:
            self._link.data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self._link.connection_lost()


async def connect(address: Address, known_hosts: Path, trusts: Callable[[str], bool]) -> Link:
    """`trusts` is shown the fingerprint of a host not seen before. Raises RefusedError."""
    try:
        keys, source = _known_keys(address, [known_hosts, Path.home() / ".ssh" / "known_hosts"])
        return await _open(address, keys or [await _meet(address, known_hosts, trusts)])
    except (asyncssh.HostKeyNotVerifiable, asyncssh.KeyExchangeFailed):
        raise refuse("connect.changed", address=str(address), file=str(source)) from None
    except asyncssh.ChannelOpenError:
        raise refuse("connect.not_shaguan", address=str(address)) from None
    except (OSError, ValueError, asyncssh.Error) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else str(error) or type(error).__name__
        raise refuse("connect.failed", address=str(address), cause=printable(cause)[:200]) from None


def _known_keys(address: Address, files: Sequence[Path]) -> tuple[list[asyncssh.SSHKey], Path]:
    port = None if address.port == 22 else address.port
    for path in files:
        keys: list[asyncssh.SSHKey] = []
        lines = path.read_text("utf-8-sig", "replace").splitlines() if path.is_file() else []
        for line in lines:
            # One bad line must not hide the keys on the others.
            with suppress(ValueError):
                entry = asyncssh.import_known_hosts(line)
                found = entry.match(address.host, "", port)[0]
                # asyncssh falls back on the entry for port 22, which is another server's.
                if port is None or not entry.match(address.host, "", None)[0]:
                    keys += found
        if keys:
            return keys, path
    return [], files[0]


async def _meet(address: Address, path: Path, trusts: Callable[[str], bool]) -> asyncssh.SSHKey:
    asking = asyncssh.get_server_host_key(
        address.host, address.port, server_host_key_algs=_KEY_TYPES, config=None
    )
    key = await asyncio.wait_for(asking, _TIMEOUT)
    if key is None or not trusts(f"{key.get_algorithm()} {key.get_fingerprint()}"):
        raise refuse("connect.not_trusted")
    _remember(address, key, path)
    return key


def _remember(address: Address, key: asyncssh.SSHKey, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        unended = path.is_file() and path.read_bytes()[-1:] not in (b"", b"\n")
        with path.open("a", encoding="utf-8") as file:
            file.write("\n" * unended + f"{address} {key.export_public_key().decode().strip()}\n")
    except OSError as error:
        why = phrase("bad.unwritable", cause=error.strerror)
        raise refuse("bad.in_file", file=str(path), why=why) from None


async def _open(address: Address, keys: list[asyncssh.SSHKey]) -> Link:
    connection = await asyncssh.connect(
        address.host,
        address.port,
        username=address.name or "guest",
        known_hosts=(keys, [], []),
        config=None,
        connect_timeout=_TIMEOUT,
        keepalive_interval=30,
        client_factory=_Keyless,
        ignore_encrypted=True,
    )
    link = Link()
    try:
        channel, _ = await connection.create_session(
            lambda: _Subsystem(link), subsystem=SUBSYSTEM, encoding=None
        )
    except BaseException:
        connection.close()
        raise

    def write(data: bytes) -> None:
        if not channel.is_closing():
            channel.write(data)

    link.attach(write, connection.close)
    return link
