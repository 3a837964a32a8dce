"""The host's end of one client's connection."""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import Phrase, RefusedError, phrase
from shaguan.net.host.allowance import Allowance
from shaguan.net.protocol import Goodbye, Refused, ToClient, ToHost
from shaguan.net.wire import MalformedError, Reader, pack

if TYPE_CHECKING:
    from shaguan.net.host.lobby import Host
    from shaguan.net.host.room import Room

log = logging.getLogger(__name__)


class Session:
    def __init__(
        self, host: Host, name: str, write: Callable[[bytes], None], hang_up: Callable[[], None]
    ) -> None:
        self.name = name
        self.greeted = False
        self.room: Room | None = None
        self.chatter = Allowance(burst=6, per_second=0.7)
        self._host = host
        self._write = write
        self._hang_up = hang_up
        self._reader = Reader(ToHost)
        self._open = True

    def send(self, message: ToClient) -> None:
        if self._open:
            self._write(pack(message))

    def data_received(self, data: bytes) -> None:
        try:
            for message in self._reader.feed(data):
                if self._open:
                    self._handle(message)
        except MalformedError:
            self.dismiss(phrase("bye.malformed"))

    def dismiss(self, why: Phrase) -> None:
        if self._open:
            self.send(Goodbye(why))
            self.connection_lost()
            self._hang_up()

    def connection_lost(self) -> None:
        if self._open:
            self._open = False
            self._host.forget(self)

    def _handle(self, message: ToHost | None) -> None:
        try:
            self._host.handle(self, message)
        except RefusedError as error:
            self.send(Refused(error.why))
        except Exception:  # Our fault, and no reason to drop anyone.
            log.exception("could not handle %s", type(message).__name__)
            self.send(Refused(phrase("host.fault")))
