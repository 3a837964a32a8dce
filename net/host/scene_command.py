"""`ssh HOST scene < FILE`, which keeps a scene, and `ssh HOST scene NAME`, which prints one."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import Phrase, RefusedError, phrase, refuse
from shaguan.core.files import BadFileError, bad, decode
from shaguan.core.scenes.staged import MOST_BYTES, read_scene
from shaguan.net import protocol as p
from shaguan.net.host import names
from shaguan.net.host.own_scenes import find_scene, scene_named, tidy_name
from shaguan.net.host.person import Person
from shaguan.net.host.recognition import recognise
from shaguan.net.host.session import Visitor
from shaguan.net.ssh import asyncssh
from shaguan.net.store.database import StoreError

if TYPE_CHECKING:
    from shaguan.net.host.server import Server

_BAD_INPUT = 2
_MOST_SENT = 2 * MOST_BYTES + 2
"""As UTF-16, a scene of the largest size takes this many."""


class SceneCommand:
    def __init__(
        self, server: Server, visitor: Visitor, channel: asyncssh.SSHServerChannel[bytes]
    ) -> None:
        self._server, self._host = server, server.host
        self._visitor = visitor
        self._channel = channel
        self._received = bytearray()
        self._done = False
        seconds = self._host.config.limits.login_seconds
        self._timer = asyncio.get_running_loop().call_later(
            seconds, self._end, _BAD_INPUT, phrase("scenes.how_to_send")
        )
        if name := " ".join((channel.get_command() or "")[:200].split()[1:]):
            self._try(lambda: self._print(name))
        elif channel.get_terminal_type() is not None:
            self._end(_BAD_INPUT, phrase("scenes.how_to_send"))

    def feed(self, data: bytes) -> None:
        if not self._done:
            self._received += data
            if len(self._received) > _MOST_SENT:
                self._try(self._keep)

    def finish(self) -> None:
        if not self._done:
            self._try(self._keep)

    def _try(self, act: Callable[[], Phrase | None]) -> None:
        try:
            self._end(0, act())
        except BadFileError as error:
            self._end(_BAD_INPUT, phrase("bad.in_file", file="stdin", **vars(error)))
        except RefusedError as error:
            self._end(_BAD_INPUT, error.why)
        except StoreError:
            self._end(_BAD_INPUT, phrase("host.cannot_store"))

    def _end(self, status: int, said: Phrase | None) -> None:
        self._done, channel = True, self._channel
        self._timer.cancel()
        if said and not channel.is_closing():
            self._write(self._server.run_app.in_words(said) + "\n", failed=bool(status))
        channel.exit(status)

    def _write(self, text: str, *, failed: bool = False) -> None:
        channel = self._channel
        if channel.get_terminal_type() is not None:
            text = text.replace("\n", "\r\n")
        (channel.write_stderr if failed else channel.write)(text.encode())

    @contextmanager
    def _sender(self, *, may_be_new: bool) -> Iterator[Person]:
        """Without a session, which would put an end to one that they have open."""
        host, visitor = self._host, self._visitor
        if account := recognise(host, visitor):
            person = host.people.of_account(account)
        elif may_be_new and visitor.key and host.people.is_free(visitor.name):
            name = names.checked(visitor.name, host.config.limits.name_length)
            host.door.sign_ups.spend(visitor.address)
            person = host.people.new_account(name, visitor.key)
        else:
            raise refuse("scenes.needs_key")
        try:
            yield person
        finally:
            host.people.release(person)

    def _keep(self) -> Phrase:
        if len(self._received) > _MOST_SENT:
            raise bad("", "bad.scene_too_large", limit=MOST_BYTES // 1024)
        if not (text := decode(bytes(self._received))).strip():
            raise refuse("scenes.how_to_send")
        title = tidy_name(read_scene(text).title)
        with self._sender(may_be_new=True) as person:
            unused = (
                name for n in count(1) if not scene_named(person.profile, name := f"scene {n}")
            )
            name = title or next(unused)
            old = scene_named(person.profile, name)
            self._host.scenes.save(person, p.SceneFile(name, text), old.name if old else "")
            self._host.scenes.show(person)
        return phrase("scenes.kept", name=name, who=person.name, replaced=bool(old))

    def _print(self, name: str) -> None:
        with self._sender(may_be_new=False) as person:
            self._write(find_scene(person.profile, name).text)
