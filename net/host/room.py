"""A room: who is in it, and the game that it is playing."""

from __future__ import annotations

import asyncio
import secrets
from functools import partial
from typing import TYPE_CHECKING, Any

from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import Phrase, phrase, refuse
from shaguan.core.packs.installed import installed
from shaguan.net import protocol as p
from shaguan.net.host.archive import Ending
from shaguan.net.host.careers import career_of
from shaguan.net.host.journal import Journal
from shaguan.net.host.match import Match
from shaguan.net.host.names import skeleton
from shaguan.net.host.person import Person
from shaguan.net.host.room_setup import Setup
from shaguan.net.host.tempo import NEVER, Tempo
from shaguan.net.store.games import SavedGame

if TYPE_CHECKING:
    from shaguan.net.host.lobby import Host

FORMAT = 1
_SECONDS_TO_RETURN = 60
"""After a restart, how long the first to come back waits for the others."""


class Room:
    def __init__(self, host: Host, code: str, setup: Setup) -> None:
        self.code = code
        self.setup = setup
        self.people: list[Person] = []
        """Those who play, in the order that they came."""
        self.watchers: list[Person] = []
        self.match: Match | None = None
        self.paused = False
        self.appointed: Person | None = None
        self.opened_from = ""
        """An address. It is not kept over a restart."""
        self._host = host
        self._wishes: dict[Person, str] = {}
        self._kicked: set[str] = set()
        self._drop_timer: asyncio.TimerHandle | None = None
        self._frozen = False

    @classmethod
    def resume(cls, host: Host, code: str, saved: SavedGame) -> Room:
        if saved.room["format"] > FORMAT:
            raise ValueError("saved by a newer release")
        room = cls(host, code, Setup.load(saved.room["setup"]))
        room.paused, room._kicked = saved.room["paused"], set(saved.room["kicked"])
        match = room._open_match(
            Journal.resume(
                host.games,
                code,
                room.setup.mode,
                saved,
                partial(host.reports.file, code, game=saved),
            )
        )
        match.audience.former_seats = saved.room["former_seats"]
        match.audience.overheard = set(saved.room.get("overheard", ()))
        match.audience.attendance.load(saved.room.get("attendance", {}))
        wait = max(_SECONDS_TO_RETURN, room.setup.mode.stand_in_seconds)
        for entry in saved.room["people"]:
            # Someone is in two saved games if the earlier could not be deleted, or read.
            if (person := host.people.recall(entry["person"])) and not person.room:
                room.people.append(person)
                person.room = room
                player = match.audience.keep_seat(entry["seat"], person, entry["autopilot"], wait)
                player.notes = dict(entry.get("notes", ()))
        room._mind_absence()
        return room

    def _save(self) -> dict[str, Any]:
        assert self.match is not None
        audience, describe = self.match.audience, self._host.people.describe
        players = [audience.player(person) for person in self.people]
        return {
            "format": FORMAT,
            "setup": self.setup.save(),
            "diy_packs": list(installed().packs),
            "paused": self.paused,
            "kicked": sorted(self._kicked),
            "former_seats": audience.former_seats,
            "overheard": sorted(audience.overheard),
            "attendance": audience.attendance.save(),
            "people": [
                {
                    "person": describe(one.person),
                    "seat": one.seat,
                    "autopilot": one.autopilot and not one.benched,
                    "notes": list(one.notes.items()),
                }
                for one in players
            ],
        }

    @property
    def listed(self) -> bool:
        return self.setup.listed

    @property
    def owner(self) -> Person | None:
        """Whoever has been here longest, among those who are connected."""
        return next((one for one in self.people if one.present), next(iter(self.people), None))

    @property
    def present(self) -> list[Person]:
        return [person for person in (*self.people, *self.watchers) if person.present]

    def line(self) -> p.RoomLine:
        setup, owner = self.setup, self.owner.name if self.owner else ""
        size = (len(self.people), setup.capacity)
        return p.RoomLine(
            self.code, setup.mode.id, owner, *size, bool(self.match), bool(setup.password)
        )

    def welcomes(self, stranger: Person) -> bool:
        is_open = self.listed and not (
            self.match or self.setup.password or self._was_kicked(stranger)
        )
        return is_open and len(self.people) < self.setup.capacity

    def _was_kicked(self, person: Person) -> bool:
        return bool(self._kicked & {person.id, skeleton(person.name)})

    def keeps_seat(self, person: Person) -> bool:
        return self.match is not None and person in self.people

    @property
    def guards_talk(self) -> bool:
        return self.match is not None and self.setup.mode.guards_talk

    def sequesters(self, person: Person) -> bool:
        """Whether their game is all that they may talk to or hear, even from the lobby."""
        return self.match is not None and self.guards_talk and self.match.takes_part(person)

    def join(self, person: Person, *, watch: bool) -> None:
        """With no seat to be had, the person watches."""
        if self._was_kicked(person):
            raise refuse("host.kicked_before")
        has_space = len(self.people) < self.setup.capacity
        seat = self.match.audience.free_seat(person) if self.match and not watch else 0
        plays = has_space and (bool(seat) if self.match else not watch)
        if not plays and len(self.watchers) >= self._host.config.limits.watchers_per_room:
            raise refuse("host.room_full")
        if person.room:
            person.room.leave(person)
        self._tell(phrase("room.joined" if plays else "room.watches", name=person.name))
        (self.people if plays else self.watchers).append(person)
        person.room = self
        if self.match and plays:
            self.match.audience.keep_seat(seat, person, False, NEVER)
        self.attach(person)
        if not (plays or watch):
            person.send(p.Refused(phrase("room.no_seat")))

    def attach(self, person: Person) -> None:
        person.present = True
        if self.match and person in self.people:
            self.match.audience.player(person).arrive()
        self.changed()
        if self.match:
            self.match.show_to(person)

    def detach(self, person: Person, *, stepped_away: bool) -> None:
        person.present = False
        if self._frozen:
            return
        if self.match and person in self.people:
            self.match.audience.lose(
                person, 0 if stepped_away else self.setup.mode.stand_in_seconds
            )
            self._tell(phrase("room.dropped", name=person.name))
            self.changed()
        else:
            self.leave(person)

    def leave(self, person: Person) -> None:
        seated = self.keeps_seat(person)
        self._let_go(person)
        if not self.people:
            self.close(phrase("room.closed"))
            return
        self._tell(phrase("room.left_game" if seated else "room.left", name=person.name))
        self.changed()

    def close(self, why: Phrase) -> None:
        if self.match:
            self.match.stop(keep_saved=False)
            self.match = None
        if self._drop_timer:
            self._drop_timer.cancel()
        for person in (*self.people, *self.watchers):
            self._let_go(person)
            person.send(p.Refused(why))
        self._host.rooms.remove(self)

    def freeze(self) -> None:
        """The host is closing."""
        self._frozen = True
        if self._drop_timer:
            self._drop_timer.cancel()
        if self.match:
            self.match.stop(keep_saved=True)

    def _let_go(self, person: Person) -> None:
        (self.people if person in self.people else self.watchers).remove(person)
        self._wishes.pop(person, None)
        self.appointed = None if self.appointed is person else self.appointed
        if self.match:
            self.match.audience.remove(person)
        person.room, person.present = None, False
        self._host.people.release(person)
        if person.session:
            self._host.listing.show_to(person)

    def wish(self, person: Person, role: str) -> None:
        """Nobody else is told."""
        self._wishes[person] = role
        self._show([person])

    def kick(self, person: Person) -> None:
        self._kicked |= {person.id, skeleton(person.name)}
        if self.match and self.match.takes_part(person):
            self.match.audience.attendance.excused.add(person.id)
        self.leave(person)
        person.send(p.Refused(phrase("room.kicked")))

    def start(self) -> None:
        entrants = [
            Entrant(
                self._wishes.get(one, ""),
                is_person=True,
                appointed=one is self.appointed,
                career=career_of(one, self.setup.mode),
            )
            for one in self.people
        ]
        game, seed = self.setup.deal(entrants)
        match = self._open_match(Journal(self._host.games, self.code, self.setup.mode, game), seed)
        for seat, person in zip(game.seating, self.people, strict=False):
            match.audience.keep_seat(seat, person, False, NEVER)
        self.paused = False
        self.changed()
        for person in self.present:
            match.show_to(person)

    def _open_match(self, journal: Journal, seed: int | None = None) -> Match:
        journal.describe_room = self._save
        bots = (self.setup.values["bots"], secrets.randbits(64) if seed is None else seed)
        ending = partial(Ending, self._host, self)
        self.match = Match(journal, bots, self._tempo, ending, self._match_over, self._host.reports)
        return self.match

    def _tempo(self) -> Tempo:
        setup, config = self.setup, self._host.config
        together = len(self.people) + len(self.watchers) > 1
        beat, clock = p.PACES[setup.values["pace"]], setup.clock(len(self.people))
        return Tempo(beat, clock, together, config.window_ms / 1000, setup.stretch)

    def _match_over(self, finished: bool) -> None:
        self.match, self.paused = None, False
        self._host.games_finished += finished
        for person in [one for one in self.people if not one.present]:
            self.leave(person)
        if self.people:
            self.changed()

    def _tell(self, notice: Phrase) -> None:
        for person in self.present:
            person.send(p.Notice(notice))

    def _mind_absence(self) -> None:
        """A game waits while nobody who plays it is connected, but not for ever."""
        deserted = not any(person.present for person in self.people)
        minutes = min(self._host.config.limits.paused_minutes, self.setup.mode.minutes_to_return)
        if self.match:
            self.match.set_paused(self.paused or deserted)
        if self._drop_timer and not deserted:
            self._drop_timer.cancel()
            self._drop_timer = None
        elif deserted and minutes and not self._drop_timer:
            loop = asyncio.get_running_loop()
            self._drop_timer = loop.call_later(minutes * 60, self.close, phrase("room.closed"))

    def changed(self) -> None:
        self._mind_absence()
        self._show(self.present)
        if self.match:
            self.match.seats_changed()
        self._host.listing.changed()

    def _show(self, people: list[Person]) -> None:
        setup, match = self.setup, self.match
        settings = [
            p.SettingInfo(one.id, list(one.allowed), one.several) for one in setup.open_settings()
        ]
        for person in people:
            person.send(
                p.RoomState(
                    code=self.code,
                    mode=setup.mode.id,
                    owner=self.owner.name if self.owner else "",
                    people=[one.name for one in self.people],
                    watchers=[one.name for one in self.watchers],
                    settings=settings,
                    values=setup.values,
                    roles=list(setup.mode.roles(setup.values)),
                    wish=self._wishes.get(person, ""),
                    sealed=setup.sealed,
                    locked=bool(setup.password),
                    paused=bool(match and match.paused),
                    capacity=setup.capacity,
                    referee=self.appointed.name if self.appointed else "",
                    post=setup.mode.post(setup.values),
                )
            )
