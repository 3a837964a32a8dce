"""A client's end of a connection. Even inside one process, messages travel as msgpack."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from shaguan.core.engine.phrase import phrase
from shaguan.net.protocol import Goodbye, Hello, ToClient, ToHost
from shaguan.net.wire import MalformedError, Reader, pack

if TYPE_CHECKING:
    from shaguan.net.host.lobby import Host
    from shaguan.net.host.session import Visitor


class Opening(NamedTuple):
    """How a client begins: its greeting, and what it asks for once it is in."""

    hello: Hello = Hello()
    request: ToHost | None = None


class Link:
    def __init__(self) -> None:
        self._reader = Reader(ToClient)
        self._inbox: asyncio.Queue[ToClient] = asyncio.Queue()
        self._write: Callable[[bytes], None] | None = None
        self._hang_up: Callable[[], None] | None = None

    def attach(self, write: Callable[[bytes], None], hang_up: Callable[[], None]) -> None:
        self._write, self._hang_up = write, hang_up

    def send(self, message: ToHost) -> None:
        if self._write:
            self._write(pack(message))

    async def receive(self) -> ToClient:
        """The last message is always a Goodbye."""
        return await self._inbox.get()

    def close(self) -> None:
        hang_up, self._write, self._hang_up = self._hang_up, None, None
        if hang_up:
            hang_up()

    def data_received(self, data: bytes) -> None:
        try:
            for message in self._reader.feed(data):
                if message is not None:
                    self._inbox.put_nowait(message)
        except MalformedError:
            self._inbox.put_nowait(Goodbye(phrase("bye.malformed")))
            self.close()

    def connection_lost(self) -> None:
        self._write = None
        self._inbox.put_nowait(Goodbye(phrase("bye.lost")))

    def tell(self, message: ToClient) -> None:
        """For the transport's own word to the client."""
        self._inbox.put_nowait(message)


def local_link(host: "Host", visitor: "Visitor") -> Link:
    link = Link()
    session = host.admit(visitor, link.data_received, link.connection_lost)
    link.attach(session.data_received, session.connection_lost)
    return link
