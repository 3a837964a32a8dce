"""All the rooms of a host, and the ways into one from the lobby."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import Phrase, phrase, refuse
from shaguan.core.files import quote
from shaguan.core.modes import DEFAULT_MODE
from shaguan.core.packs.installed import installed
from shaguan.core.scenes.tutorial import Lesson
from shaguan.net import protocol as p
from shaguan.net.host import passwords
from shaguan.net.host.careers import career_of
from shaguan.net.host.designs import entrant_for
from shaguan.net.host.person import Person
from shaguan.net.host.room import Room
from shaguan.net.host.room_setup import Setup, mode_to_play
from shaguan.net.store.games import SavedGame

if TYPE_CHECKING:
    from shaguan.net.host.lobby import Host

log = logging.getLogger(__name__)

_CODE_LENGTH = 4


class Rooms:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._open: dict[str, Room] = {}
        self._unreadable: set[str] = set()
        """Saved games that could not be resumed. They stay in the database for a later release."""
        self._shelved: dict[str, tuple[SavedGame, list[str]]] = {}
        """Of those, the ones that want only for a DIY pack, with the packs that are missing."""

    def __iter__(self) -> Iterator[Room]:
        return iter(list(self._open.values()))

    def resume_saved(self) -> None:
        host = self._host
        for code in host.games.codes():
            saved = None
            try:
                saved = host.games.load(code)
                room = self._open[code] = Room.resume(host, code, saved)
                if not room.people:
                    room.close(phrase("room.closed"))
            except Exception as error:  # One bad game must not keep the others from resuming.
                self._unreadable.add(code)
                had = (
                    saved.room.get("diy_packs", ())
                    if saved and isinstance(saved.room, dict)
                    else ()
                )
                if saved and (missing := [pack for pack in had if pack not in installed().packs]):
                    log.warning("game %s is kept, and needs the pack %s", code, ", ".join(missing))
                    self._shelved[code] = (saved, missing)
                else:
                    host.reports.file(code, error, saved)

    def shelved_for(self, person: Person) -> Iterator[Phrase]:
        known_as = self._host.people.describe(person)
        for code, (saved, missing) in self._shelved.items():
            players = [entry["person"] for entry in saved.room["people"]]
            if known_as in players or person.name in [one.get("name") for one in players]:
                yield phrase("host.needs_pack", code=code, packs=", ".join(missing))

    def freeze(self) -> None:
        for room in self:
            room.freeze()

    def remove(self, room: Room) -> None:
        del self._open[room.code]
        self._host.listing.changed()

    def handle(self, person: Person, message: p.ToHost) -> None:
        match message:
            case p.JoinRoom():
                self._join(person, message)
            case p.CreateRoom():
                self._create(person, self._setup(person, message))
            case p.PlayAlone():
                setup = self._setup(person, message)
                setup.make_solo(message, entrant_for(person, message.hero))
                self._create(person, setup).start()
            case p.QuickStart():
                self._quick_start(person)
            case p.LeaveRoom() if person.room:
                person.room.leave(person)
            case _:
                raise refuse("host.no_room")

    def _setup(self, person: Person, wanted: p.CreateRoom | p.PlayAlone) -> Setup:
        if wanted.scene:
            person.stir()
        options = wanted.options if isinstance(wanted, p.PlayAlone) else {}
        career = partial(career_of, person)
        mode = mode_to_play(wanted.mode, wanted.scene, options, career)
        if isinstance(wanted, p.CreateRoom) and isinstance(mode, Lesson):
            raise refuse("scenes.lesson_alone")
        return Setup(mode, self._host.config.pace, career)

    def _join(self, person: Person, wanted: p.JoinRoom) -> None:
        person.stir()
        room = self._find(person, wanted.code)
        if room is person.room:
            room.attach(person)
        elif room.setup.password and not self._knows_password(person, room, wanted):
            person.send(p.NeedsPassword(room.code, wanted.watch))
            if wanted.password:
                raise refuse("door.wrong_password")
        else:
            room.join(person, watch=wanted.watch)

    def _find(self, person: Person, code: str) -> Room:
        room = self._open.get(passwords.read_code(code))
        if room and (room.listed or room is person.room):
            return room
        # An unlisted room's short code is all that keeps strangers out.
        attempts, guesser = self._host.door.attempts, f"code {person.address}"
        attempts.spend(guesser)
        if room is None or room.setup.sealed:
            raise refuse("host.no_such_room", code=quote(code))
        attempts.forgive(guesser)
        return room

    def _knows_password(self, person: Person, room: Room, wanted: p.JoinRoom) -> bool:
        if not wanted.password:
            return False
        attempts, guesser = self._host.door.attempts, f"room {person.address}"
        attempts.spend(guesser)
        if right := passwords.matches_quick_hash(wanted.password, room.setup.password):
            attempts.forgive(guesser)
        return right

    def _quick_start(self, person: Person) -> None:
        waiting = [room for room in self if room.welcomes(person)]
        if waiting:
            person.stir()
            max(waiting, key=lambda room: len(room.people)).join(person, watch=False)
        else:
            self._create(person, self._setup(person, p.CreateRoom(DEFAULT_MODE))).start()

    def _create(self, person: Person, setup: Setup) -> Room:
        limits, address = self._host.config.limits, person.address
        # A game outlives its connection, so the limit on connections alone would not bound these.
        theirs = [room for room in self if room.opened_from == address and room is not person.room]
        if address and len(theirs) >= limits.connections_per_address:
            deserted = [room for room in theirs if not any(one.session for one in room.people)]
            if not deserted:
                raise refuse("host.too_many_rooms_of_yours", limit=limits.connections_per_address)
            deserted[0].close(phrase("room.closed"))
        if len(self._open) >= limits.rooms:
            raise refuse("host.too_many_rooms")
        while (code := passwords.new_code(_CODE_LENGTH)) in {*self._open, *self._unreadable}:
            pass
        room = self._open[code] = Room(self._host, code, setup)
        room.opened_from = address
        room.join(person, watch=False)
        return room
