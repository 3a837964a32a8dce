"""The lobby's live lists of rooms and people."""

import asyncio
from dataclasses import replace

from shaguan.net import protocol as p
from shaguan.net.host.people import People
from shaguan.net.host.person import Person
from shaguan.net.host.rooms import Rooms
from shaguan.net.wire import pack

_MOST_LISTED = 60
_SECONDS_BETWEEN = 0.1
_SECONDS_PER_READER = 0.02
"""Every reader's screen is repainted, so a crowded lobby is told less often."""
_READERS_AT_ONCE = 10


class Listing:
    def __init__(self, people: People, rooms: Rooms) -> None:
        self._people = people
        self._rooms = rooms
        self._stale = False
        self._telling: asyncio.Task[None] | None = None

    def in_lobby(self) -> list[Person]:
        return [person for person in self._people if person.session and not person.present]

    def show_to(self, person: Person) -> None:
        person.send(replace(self._lobby(), kept_seat=person.room.code if person.room else ""))

    def changed(self) -> None:
        self._stale = True
        if not self._telling:
            self._telling = asyncio.create_task(self._tell())

    def stop(self) -> None:
        if self._telling:
            self._telling.cancel()

    async def _tell(self) -> None:
        await asyncio.sleep(0)
        while self._stale:
            self._stale = False
            readers = self.in_lobby()
            packed = pack(self._lobby()) if readers else b""
            for number, reader in enumerate(readers, 1):
                if reader.room and not reader.present:
                    self.show_to(reader)
                elif reader.session and not reader.present:
                    reader.session.write(packed)
                if number % _READERS_AT_ONCE == 0:
                    await asyncio.sleep(_READERS_AT_ONCE * _SECONDS_PER_READER)
            await asyncio.sleep(_SECONDS_BETWEEN)
        self._telling = None

    def _lobby(self) -> p.Lobby:
        rooms = sorted(
            (room for room in self._rooms if room.listed), key=lambda room: bool(room.match)
        )
        online = sorted((one for one in self._people if one.session), key=lambda one: one.present)
        people = [p.PersonLine(one.name, _whereabouts(one)) for one in online[:_MOST_LISTED]]
        return p.Lobby([room.line() for room in rooms[:_MOST_LISTED]], people, len(online))


def _whereabouts(person: Person) -> str:
    if not (person.room and person.present):
        return ""
    return person.room.code if person.room.listed else "-"
