"""The SSH server. It offers the game and nothing else: no shell, no files, no tunnels."""

import asyncio
import ipaddress
import logging
import os
import socket
import struct
from collections import Counter
from contextlib import suppress
from pathlib import Path

from shaguan.core.engine.phrase import refuse
from shaguan.core.files import quote
from shaguan.net.host.admin import Admin
from shaguan.net.host.allowance import Attempts
from shaguan.net.host.bans import network_of
from shaguan.net.host.channel import in_both_languages
from shaguan.net.host.keys import host_keys
from shaguan.net.host.lobby import Host
from shaguan.net.host.login import Login, read_allowed_keys
from shaguan.net.host.session import Visitor
from shaguan.net.host.terminal import AppRunner
from shaguan.net.ssh import asyncssh

log = logging.getLogger(__name__)

_KEEPALIVE_SECONDS = 30
_GOODBYE_SECONDS = 3
_COMMANDS_AT_ONCE = 20
_SECONDS_PER_LOGIN = 0.01
"""Logins are let in one by one, so that a crowd of them cannot stall the games."""
_REFUSAL_SECONDS = 0.25
# Not the large Diffie-Hellman groups, with which one login could take a second of the only core.
# Dropbear sends its first packet on a guess, which asyncssh mishandles unless ours is the same.
_KEY_EXCHANGES = "curve25519-sha256,curve*,mlkem*,ecdh-sha2-nistp*,diffie-hellman-group14-sha256"
_DISCONNECT, _TOO_MANY_CONNECTIONS = 1, 12


class Server:
    def __init__(self, host: Host, run_app: AppRunner) -> None:
        self.host = host
        self.run_app = run_app
        self.commands = Attempts(_COMMANDS_AT_ONCE, 1, "ssh.too_many_commands")
        """Those that read or keep a file, by address."""
        self.apps: set[asyncio.Task[None]] = set()
        self.connections: set[asyncssh.SSHServerConnection] = set()
        self.allowed_keys: set[str] = set()
        self.port = 0
        self.loopback = True
        self.fingerprint = ""
        self._by_address: Counter[str] = Counter()
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self, data_dir: Path) -> None:
        config, keys = self.host.config, host_keys(data_dir)
        self.fingerprint = keys[0].get_fingerprint()
        if config.allowed_keys:
            self.allowed_keys = read_allowed_keys(config.allowed_keys)
        self._options = asyncssh.SSHServerConnectionOptions(
            server_host_keys=keys,
            config=None,
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            gss_host=None,
            kex_algs=_KEY_EXCHANGES,
            compression_algs=None,
            login_timeout=config.limits.login_seconds,
            keepalive_interval=_KEEPALIVE_SECONDS,
        )
        self._listener = _listen(config.bind, config.port)
        address, self.port = self._listener.getsockname()[:2]
        listening_on = ipaddress.ip_address(address.partition("%")[0])
        self.loopback = listening_on.is_loopback
        name = socket.gethostname() if listening_on.is_unspecified else config.bind
        self.host.address = f"ssh -p {self.port} NAME@{config.public_name or name}"
        self.host.rooms.resume_saved()
        self._admin = (
            await Admin(self.host).listen(data_dir) if hasattr(socket, "AF_UNIX") else None
        )
        self._accepting = asyncio.create_task(self._accept())

    async def stop(self) -> None:
        """Gives every app a moment to say why and to restore its terminal."""
        self._accepting.cancel()
        await asyncio.wait([self._accepting])
        self._listener.close()
        if self._admin:
            self._admin.close()
        self.host.shut_down()
        if self.apps:
            await asyncio.wait(self.apps, timeout=_GOODBYE_SECONDS)
        await asyncio.sleep(0.05)
        for connection in list(self.connections):
            connection.close()
        for task in self._tasks:
            task.cancel()

    async def _accept(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            try:
                client, peer = await loop.sock_accept(self._listener)
            except OSError as error:
                log.warning("cannot accept a connection: %s", error.strerror)
                await asyncio.sleep(1)
                continue
            address = network_of(peer[0])
            if refusal := self._refusal(address):
                _turn_away(client, refusal)
                await asyncio.sleep(_SECONDS_PER_LOGIN / 10)
                continue
            self._by_address[address] += 1
            task = asyncio.create_task(self._serve(client, address))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
            await asyncio.sleep(_SECONDS_PER_LOGIN)

    def _refusal(self, address: str) -> str:
        limits = self.host.config.limits
        if self.host.bans.bars(Visitor("", address=address)):
            return in_both_languages("banned")
        if self._by_address[address] >= limits.connections_per_address:
            return in_both_languages("too_many_from_you", limit=limits.connections_per_address)
        return in_both_languages("full") if self._by_address.total() >= limits.connections else ""

    async def _serve(self, client: socket.socket, address: str) -> None:
        connection = None
        try:
            with suppress(OSError, asyncssh.Error):
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                factory = lambda: Login(self, address)  # noqa: E731
                connection = await asyncssh.run_server(
                    client, None, self._options, server_factory=factory
                )
                self.connections.add(connection)
                await connection.wait_closed()
        finally:
            self.connections.discard(connection)
            self._by_address -= Counter([address])


def _listen(bind: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(bind, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
        # One socket, so that port 0 means one port; IPv4 where the name has both.
        family, *_, address = min(found, key=lambda one: one[0])
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, backlog=1024, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else str(error)
        raise refuse("serve.cannot_listen", address=f"{quote(bind)}:{port}", cause=cause) from None
    listener.setblocking(False)
    return listener


def _turn_away(client: socket.socket, reason: str) -> None:
    """Says why in an SSH packet that needs no keys, so that a refusal costs next to nothing."""
    text = reason.replace("\n", " ").encode()
    payload = struct.pack(
        f">BII{len(text)}sI", _DISCONNECT, _TOO_MANY_CONNECTIONS, len(text), text, 0
    )
    padding = 4 + -(len(payload) + 9) % 8
    packet = struct.pack(">IB", len(payload) + padding + 1, padding) + payload + bytes(padding)
    with suppress(OSError):
        client.send(b"SSH-2.0-Shaguan\r\n" + packet)
    # Closing at once would reset the connection, and the client might never read it.
    asyncio.get_running_loop().call_later(_REFUSAL_SECONDS, client.close)
