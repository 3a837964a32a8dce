"""The host: who is connected, and where each message goes."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.metadata import version
from typing import Any, Protocol

from shaguan.core.engine.phrase import phrase, refuse
from shaguan.core.modes import all_modes
from shaguan.core.packs.installed import installed
from shaguan.net import protocol as p
from shaguan.net.host import designs, room_messages
from shaguan.net.host.allowance import Attempts
from shaguan.net.host.bans import Bans
from shaguan.net.host.careers import Careers
from shaguan.net.host.config import Config
from shaguan.net.host.door import Door
from shaguan.net.host.listing import Listing
from shaguan.net.host.own_scenes import OwnScenes
from shaguan.net.host.people import People
from shaguan.net.host.person import Person
from shaguan.net.host.records import Records
from shaguan.net.host.replays import Replays
from shaguan.net.host.reports import Reports
from shaguan.net.host.rooms import Rooms
from shaguan.net.host.session import Session, Visitor
from shaguan.net.host.talk import say, vetted
from shaguan.net.store.accounts import Accounts
from shaguan.net.store.database import Database, StoreError
from shaguan.net.store.games import Games

log = logging.getLogger(__name__)

_ABOUT_THE_ACCOUNT = (
    *(p.Rename, p.SetPassword, p.AskLinkCode, p.SavePrefs, p.Mute),
    *(p.SaveHero, p.DeleteHero),
)
_STARTS_A_GAME = (p.PlayAlone, p.QuickStart, p.Start)


class Desk(Protocol):
    """Answers some kinds of message, wherever their sender is."""

    @property
    def takes(self) -> tuple[type[p.ToHost], ...]: ...

    async def handle(self, person: Person, message: p.ToHost) -> None: ...


class Host:
    def __init__(self, config: Config, database: Database) -> None:
        self.config = config
        self.address = ""
        self.games_finished = 0
        self.sessions: set[Session] = set()
        self.games = Games(database)
        self.reports = Reports(database.path.parent / "reports" if database.path else None)
        self.people = People(Accounts(database), config.limits)
        self.bans = Bans(self.people.accounts)
        self.door = Door(self.people, config)
        self.rooms = Rooms(self)
        self.listing = Listing(self.people, self.rooms)
        self.careers = Careers(self.people)
        self.records = Records(database)
        self.scenes = OwnScenes(self.people, self.careers)
        self.replays = Replays(database, config.limits.replay_megabytes, self.scenes)
        self.database = database
        self._desks: list[Desk] = [self.records, self.careers, self.scenes, self.replays]
        hourly = config.limits.games_per_hour
        self._starts = Attempts(hourly, hourly / 3600, "host.too_many_games")
        self._closed = False

    def admit(
        self, visitor: Visitor, write: Callable[[bytes], None], hang_up: Callable[[], None]
    ) -> Session:
        session = Session(self, visitor, write, hang_up)
        self.sessions.add(session)
        return session

    def forget(self, session: Session, unread: Iterable[p.ToHost | None] = ()) -> None:
        """Of what was sent just before the connection closed, only a way of leaving counts."""
        ways = {type(message) for message in unread}
        self.sessions.discard(session)
        person = session.person
        if person and person.session is session:
            log.info("%s left", person.name)
            person.session = None
            if person.room and p.LeaveRoom in ways:
                person.room.leave(person)
            elif person.room and person.present:
                person.room.detach(person, stepped_away=p.StepAway in ways)
            self.people.release(person)
            self.listing.changed()

    def shut_down(self) -> None:
        """Games stay in the database just as they stand."""
        self._closed = True
        self.rooms.freeze()
        for session in list(self.sessions):
            kept = (
                session.person
                and session.person.room
                and session.person.room.keeps_seat(session.person)
            )
            session.dismiss(phrase("bye.shutdown", kept=bool(kept)))
        self.listing.stop()
        self.database.close()

    def status(self) -> dict[str, Any]:
        return {
            "version": version("shaguan"),
            "connections": len(self.sessions),
            "rooms": len(list(self.rooms)),
            "games_running": sum(room.match is not None for room in self.rooms),
            "games_finished": self.games_finished,
        }

    async def handle(self, session: Session, message: p.ToHost | None) -> None:
        """Raises RefusedError, having changed nothing."""
        person = session.person
        if person and person.address and isinstance(message, _STARTS_A_GAME):
            # Each game leaves results that are kept for good, and pushes out older replays.
            self._starts.spend(person.address)
        if self._closed:
            session.dismiss(phrase("bye.shutdown", kept=False))
        elif isinstance(message, p.Hello) and not session.greeted:
            await self._greet(session, message)
        elif isinstance(message, p.Enter) and session.greeted and not person:
            await self._knock(session, message.name, message.secret)
        elif message is None or person is None:
            raise refuse("host.not_understood")
        elif isinstance(message, _ABOUT_THE_ACCOUNT):
            await self._change_account(person, message)
        elif desk := next((one for one in self._desks if isinstance(message, one.takes)), None):
            await desk.handle(person, message)
        elif person.room and person.present:
            room_messages.handle(self, person.room, person, message)
        elif isinstance(message, p.Say) and not message.channel:
            self._say_in_lobby(person, message.text)
        else:
            self.rooms.handle(person, message)

    def _say_in_lobby(self, person: Person, text: str) -> None:
        free = [
            one for one in self.listing.in_lobby() if not (one.room and one.room.sequesters(one))
        ]
        if person not in free:
            raise refuse("host.sequestered")
        text = vetted(person, text, self.config.limits.chat_length)
        say(person, p.Said(person.name, 0, text), free)

    async def _greet(self, session: Session, hello: p.Hello) -> None:
        if hello.protocol < p.OLDEST_VERSION or hello.oldest > p.VERSION:
            session.dismiss(
                phrase("bye.old_host" if hello.oldest > p.VERSION else "bye.old_client")
            )
            return
        session.greeted, session.hello = True, hello
        await self._knock(session, session.visitor.name, hello.secret)

    async def _knock(self, session: Session, name: str, secret: str) -> None:
        if self.bans.bars(session.visitor, name):
            session.dismiss(phrase("bye.banned"))
            return
        found = await self.door.knock(session, name, secret)
        if isinstance(found, p.Challenge):
            session.send(found)
            return
        # Again, for a ban made during the wait, or on a name other than the one typed.
        if self.bans.bars(session.visitor, found.name):
            session.dismiss(phrase("bye.banned"))
        if session.is_open:
            self._let_in(session, found)
        else:
            self.people.release(found)

    def _let_in(self, session: Session, person: Person) -> None:
        old, was_present = person.session, person.present
        session.enter_as(person)
        if old:
            old.dismiss(phrase("bye.elsewhere"))
        log.info("%s came in from %s", person.name, session.visitor.address or "this machine")
        with suppress(StoreError):
            self.door.note_entry(session, person)
        agreed = min(session.hello.protocol, p.VERSION)
        session.send(
            p.Welcome(
                agreed,
                list(all_modes()),
                self.address,
                self.config.limits.chat_length,
                dict(installed().texts),
            )
        )
        self.people.show_profile(person)
        if person.room and session.hello.resume:
            person.room.attach(person)
        else:
            if person.room and was_present:
                person.room.detach(person, stepped_away=False)
            self.listing.show_to(person)
        for notice in (*session.notices, *self.rooms.shelved_for(person)):
            session.send(p.Refused(notice))
        self.listing.changed()

    async def _change_account(self, person: Person, message: p.ToHost) -> None:
        match message:
            case p.Rename() | p.SetPassword() if not person.chatter.take():
                raise refuse("host.too_chatty")
            case p.Rename() if person.room and person.room.guards_talk:
                # A new name is free text that the whole table would see.
                raise refuse("host.no_renaming")
            case p.Rename():
                if self.bans.bars(Visitor(""), message.name):
                    raise refuse("door.reserved")
                self.people.rename(person, message.name)
                self.listing.changed()
            case p.SetPassword():
                if person.account is None:
                    self.door.sign_ups.spend(person.address)
                await self.people.set_password(person, message.password)
            case p.AskLinkCode():
                self.people.offer_link(person)
            case p.SavePrefs():
                self.people.save_prefs(person, message.prefs)
            case p.SaveHero() | p.DeleteHero():
                self.people.amend(person, heroes=designs.after(person, message))
            case p.Mute():
                self.people.mute(person, message.name, message.on)
        self.people.show_profile(person)
        if person.room and isinstance(message, p.Rename | p.SetPassword):
            person.room.changed()
        elif person.room and person.room.match:
            person.room.match.save_room()
