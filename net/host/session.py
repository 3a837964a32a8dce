"""The host's end of one client's connection."""

from __future__ import annotations

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import Phrase, RefusedError, phrase
from shaguan.net import protocol as p
from shaguan.net.host.allowance import Allowance
from shaguan.net.store.database import StoreError
from shaguan.net.wire import MalformedError, Reader, pack

if TYPE_CHECKING:
    from shaguan.net.host.lobby import Host
    from shaguan.net.host.person import Person

log = logging.getLogger(__name__)

_TYPING_TIME = 4
"""How many times the login time a person gets to answer the door's questions."""
_WORK_AT_ONCE, _WORK_PER_SECOND = 1_000_000, 200_000
"""In microseconds of the event loop, spent on one person's messages."""


@dataclass(frozen=True)
class Visitor:
    """What the transport knows about whoever is at the other end."""

    name: str
    key: str = ""
    """The fingerprint of the key that signed the login."""
    address: str = ""
    listed: bool = False
    """The key is on the host's own list."""


class Session:
    def __init__(
        self,
        host: Host,
        visitor: Visitor,
        write: Callable[[bytes], None],
        hang_up: Callable[[], None],
    ) -> None:
        limits = host.config.limits
        self.visitor = visitor
        self.hello = p.Hello()
        self.greeted = False
        self.may_enter = visitor.listed or not host.config.password
        self.person: Person | None = None
        self.notices: list[Phrase] = []
        """To be shown once the person is in."""
        self.is_open = True
        self.write = write
        self._host = host
        self._hang_up = hang_up
        self._reader = Reader(p.ToHost, limits.message_bytes, limits.nesting)
        self._rate = limits.messages_per_second
        self._allowance = Allowance(self._rate, self._rate)
        self._effort = Allowance(_WORK_AT_ONCE, _WORK_PER_SECOND)
        self._inbox: deque[p.ToHost | None] = deque()
        self._working: asyncio.Task[None] | None = None
        self._login_timer = asyncio.get_running_loop().call_later(
            limits.login_seconds * _TYPING_TIME, self.dismiss, phrase("bye.too_slow")
        )

    def send(self, message: p.ToClient) -> None:
        if self.is_open:
            self.write(pack(message))

    def enter_as(self, person: Person) -> None:
        self.person, person.session = person, self
        self._login_timer.cancel()

    def data_received(self, data: bytes) -> None:
        try:
            for message in self._reader.feed(data) if self.is_open else ():
                self._inbox.append(message)
                if len(self._inbox) > 2 * self._rate:
                    self.dismiss(phrase("bye.too_fast", limit=self._rate))
                    return
        except MalformedError:
            self.dismiss(phrase("bye.malformed", limit=self._host.config.limits.message_bytes))
        if self._inbox and not self._working:
            self._working = asyncio.create_task(self._work())

    def dismiss(self, why: Phrase) -> None:
        if self.is_open:
            self.send(p.Goodbye(why))
            self._inbox.clear()
            self.connection_lost()
            self._hang_up()

    def connection_lost(self) -> None:
        if self.is_open:
            self.is_open = False
            self._login_timer.cancel()
            self._host.forget(self, self._inbox)
            self._inbox.clear()

    async def _work(self) -> None:
        """One message a turn of the event loop, so that nobody can crowd the others out."""
        await asyncio.sleep(0)
        while self._inbox:
            if self._allowance.take():
                message, started = self._inbox.popleft(), time.thread_time()
                # Hashing a password waits for a thread, and the loop works for others meanwhile.
                is_timed = self.person and not isinstance(message, p.SetPassword)
                await self._handle(message)
                await self._rest(time.thread_time() - started if is_timed else 0)
            else:
                await asyncio.sleep(1 / self._rate)
        self._working = None

    async def _rest(self, worked: float) -> None:
        cost = round(worked * 1e6)
        if owed := cost - self._effort.take(cost):
            await asyncio.sleep(owed / _WORK_PER_SECOND)
            self._effort.take(owed)
        else:
            await asyncio.sleep(0)

    async def _handle(self, message: p.ToHost | None) -> None:
        try:
            await self._host.handle(self, message)
        except StoreError as error:
            log.error("the database failed: %s", error.__cause__)
            self.send(p.Refused(phrase("host.cannot_store")))
        except RefusedError as error:
            self.send(p.Refused(error.why))
        except Exception:  # Our fault, and no reason to drop anyone.
            log.exception("could not handle %s", type(message).__name__)
            self.send(p.Refused(phrase("host.fault")))
