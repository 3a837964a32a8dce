"""The SSH server. It offers the game and nothing else: no shell, no files, no tunnels."""

import asyncio
import ipaddress
import os
import socket
from pathlib import Path

from shaguan.core.engine.phrase import refuse
from shaguan.core.files import quote
from shaguan.net.host.channel import Channel
from shaguan.net.host.keys import host_keys
from shaguan.net.host.lobby import Host
from shaguan.net.host.terminal import AppRunner
from shaguan.net.ssh import asyncssh

_LOGIN_SECONDS = 20
_KEEPALIVE_SECONDS = 20
_GOODBYE_SECONDS = 3


class Server:
    def __init__(self, host: Host, run_app: AppRunner) -> None:
        self.host = host
        self.run_app = run_app
        self.apps: set[asyncio.Task[None]] = set()
        self.connections: set[asyncssh.SSHServerConnection] = set()
        self.port = 0
        self.loopback = True
        self.fingerprint = ""
        self._listener: asyncssh.SSHAcceptor | None = None

    async def start(self, data_dir: Path) -> None:
        config, keys = self.host.config, host_keys(data_dir)
        self.fingerprint = keys[0].get_fingerprint()
        try:
            found = await asyncio.get_running_loop().getaddrinfo(
                config.bind, config.port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE
            )
            # One socket, so that port 0 means one port; IPv4 where the name has both.
            address = str(min(found, key=lambda one: one[0])[4][0])
            self._listener = await asyncssh.listen(
                address,
                config.port,
                server_factory=lambda: _Connection(self),
                server_host_keys=keys,
                config=None,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                login_timeout=_LOGIN_SECONDS,
                keepalive_interval=_KEEPALIVE_SECONDS,
            )
        except (OSError, UnicodeError) as error:
            number = getattr(error, "errno", None) or 0
            cause = os.strerror(number) if number > 0 else str(error)
            where = f"{quote(config.bind)}:{config.port}"
            raise refuse("serve.cannot_listen", address=where, cause=cause) from None
        self.port = self._listener.get_port()
        listening_on = ipaddress.ip_address(address.partition("%")[0])
        self.loopback = listening_on.is_loopback
        name = socket.gethostname() if listening_on.is_unspecified else config.bind
        self.host.address = f"ssh -p {self.port} NAME@{name}"

    async def stop(self) -> None:
        """Gives every app a moment to say why and to restore its terminal."""
        if self._listener:
            self._listener.close()
        self.host.shut_down()
        if self.apps:
            await asyncio.wait(self.apps, timeout=_GOODBYE_SECONDS)
        await asyncio.sleep(0.05)
        for connection in list(self.connections):
            connection.close()


class _Connection(asyncssh.SSHServer):
    def __init__(self, server: Server) -> None:
        self._server = server

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._server.connections.add(conn)

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.connections.discard(self._connection)

    def begin_auth(self, username: str) -> bool:
        """A name is only a label, so nobody is asked for a key or a password."""
        return False

    def session_requested(self) -> Channel:
        return Channel(self._server.host, self._server.run_app, self._server.apps)
