"""The host: who is connected, which rooms there are, and where each message goes."""

import secrets
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

from shaguan.core.engine.phrase import phrase, refuse
from shaguan.core.files import quote
from shaguan.core.modes import all_modes, find_mode
from shaguan.core.spelling import printable, to_id
from shaguan.net import protocol as p
from shaguan.net.host.config import Config
from shaguan.net.host.room import Room
from shaguan.net.host.session import Session

MAX_NAME = 16
_CODE_LETTERS = "ACDEFGHJKMNPQRTUVWXY34679"
"""None that look like another."""


class Host:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.address = ""
        self.games_finished = 0
        self._sessions: list[Session] = []
        self._rooms: dict[str, Room] = {}

    def admit(
        self, name: str, write: Callable[[bytes], None], hang_up: Callable[[], None]
    ) -> Session:
        session = Session(self, self._free_name(name), write, hang_up)
        self._sessions.append(session)
        return session

    def forget(self, session: Session) -> None:
        self._sessions.remove(session)
        self._leave(session)

    def shut_down(self) -> None:
        for session in self._sessions[:]:
            session.dismiss(phrase("bye.shutdown"))

    def status(self) -> dict[str, Any]:
        return {
            "version": version("shaguan"),
            "connections": len(self._sessions),
            "rooms": len(self._rooms),
            "games_running": sum(room.match is not None for room in self._rooms.values()),
            "games_finished": self.games_finished,
        }

    def handle(self, session: Session, message: p.ToHost | None) -> None:
        """Raises RefusedError, having changed nothing."""
        if isinstance(message, p.Hello) and not session.greeted:
            self._greet(session, message)
        elif message is None or not session.greeted:
            raise refuse("host.not_understood")
        elif isinstance(message, p.LeaveRoom):
            self._leave(session)
        elif session.room:
            session.room.handle(session, message)
        elif isinstance(message, p.JoinRoom):
            self._find(message.code).join(session)
        elif isinstance(message, p.CreateRoom):
            self._open(self._new_room(message.mode), session)
        elif isinstance(message, p.PlayAlone):
            room = self._new_room(message.mode)
            room.make_private(message)
            self._open(room, session)
            room.start()
        else:
            raise refuse("host.no_room")

    def rooms_changed(self) -> None:
        lines = [room.line() for room in self._rooms.values() if not room.private]
        lobby = p.Lobby(lines, len(self._sessions))
        for session in self._sessions:
            if session.greeted and session.room is None:
                session.send(lobby)

    def _greet(self, session: Session, hello: p.Hello) -> None:
        if hello.protocol != p.VERSION:
            older = "client" if hello.protocol < p.VERSION else "host"
            session.dismiss(phrase(f"bye.old_{older}"))
        elif len(self._sessions) > self.config.max_connections:
            session.dismiss(phrase("bye.full"))
        else:
            session.greeted = True
            session.send(p.Welcome(p.VERSION, session.name, list(all_modes()), self.address))
            self.rooms_changed()

    def _free_name(self, wanted: str) -> str:
        base = " ".join(printable(wanted[:200]).split())[:MAX_NAME] or "guest"
        taken = {to_id(session.name) for session in self._sessions}
        name, number = base, 1
        while to_id(name) in taken:
            number += 1
            name = f"{base[: MAX_NAME - len(str(number))]}{number}"
        return name

    def _find(self, code: str) -> Room:
        room = self._rooms.get(to_id(code).upper())
        if room is None or room.private:
            raise refuse("host.no_such_room", code=quote(code))
        return room

    def _new_room(self, mode: str) -> Room:
        if len(self._rooms) >= self.config.max_rooms:
            raise refuse("host.too_many_rooms")
        while (code := "".join(secrets.choice(_CODE_LETTERS) for _ in range(4))) in self._rooms:
            pass
        return Room(self, code, find_mode(mode))

    def _open(self, room: Room, owner: Session) -> None:
        self._rooms[room.code] = room
        room.join(owner)

    def _leave(self, session: Session) -> None:
        if room := session.room:
            room.leave(session)
            if not room.people:
                del self._rooms[room.code]
        self.rooms_changed()
