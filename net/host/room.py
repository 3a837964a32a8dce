"""A room: its people, its settings, its talk, and the game that it is playing."""

from __future__ import annotations

import secrets
from typing import TYPE_CHECKING, Any

from shaguan.core.engine.game import Entrant, Mode
from shaguan.core.engine.phrase import phrase, refuse
from shaguan.core.engine.settings import CLOCK, CLOCK_FACTORS, Setting, read_values
from shaguan.core.spelling import printable, to_id
from shaguan.net import protocol as p
from shaguan.net.host.match import Match
from shaguan.net.host.session import Session
from shaguan.net.host.tempo import Tempo

if TYPE_CHECKING:
    from shaguan.net.host.lobby import Host


class Room:
    def __init__(self, host: Host, code: str, mode: Mode) -> None:
        self.code = code
        self.people: list[Session] = []
        """The owner first."""
        self.private = False
        self.match: Match | None = None
        self._host = host
        self._mode = mode
        self._settings = [
            *mode.settings(),
            Setting("bots", "normal", mode.bot_levels),
            Setting("pace", host.config.pace, tuple(p.PACES)),
        ]
        self._given: dict[str, Any] = {}
        self._values = read_values(self._settings, {})
        self._wishes: dict[Session, str] = {}
        self._hero = ""
        self._next_seed: int | None = None

    def line(self) -> p.RoomLine:
        seats, playing = self._values["players"], self.match is not None
        owner = self.people[0].name
        return p.RoomLine(self.code, self._mode.id, owner, len(self.people), seats, playing)

    def make_private(self, wanted: p.PlayAlone) -> None:
        """Only a room that nobody else can enter may be told its seed."""
        self._configure(wanted.options | ({"pace": wanted.pace} if wanted.pace else {}))
        self._hero, self._next_seed, self.private = to_id(wanted.hero), wanted.seed, True
        self._mode.vet(self._values, [Entrant(hero=self._hero)])

    def join(self, session: Session) -> None:
        if self.match:
            raise refuse("host.room_playing")
        if len(self.people) >= self._values["players"]:
            raise refuse("host.room_full")
        self._tell_all(p.Notice(phrase("room.joined", name=session.name)))
        self.people.append(session)
        session.room = self
        self._changed()

    def leave(self, session: Session) -> None:
        self.people.remove(session)
        self._wishes.pop(session, None)
        session.room = None
        if self.match and not self.people:
            self.match.abandon()
        elif self.match:
            self.match.leave(session)
        key = "room.left_game" if self.match else "room.left"
        self._tell_all(p.Notice(phrase(key, name=session.name)))
        self._show()

    def handle(self, session: Session, message: p.ToHost) -> None:
        match message:
            case p.Say():
                self._say(session, message.text)
            case p.SetOption():
                self._require_owner(session)
                if self.match and to_id(message.option) != "pace":
                    raise refuse("host.room_playing")
                self._configure({message.option: message.value})
                self._changed()
            case p.WishRole() if message.role in ("", *self._mode.roles(self._values)):
                self._wishes[session] = message.role
                self._show()
            case p.Start() if not self.match:
                self._require_owner(session)
                self.start()
            case _ if self.match:
                self.match.handle(session, message)
            case _:
                raise refuse("host.not_now")

    def start(self) -> None:
        entrants = [Entrant(self._wishes.get(one, ""), self._hero) for one in self.people]
        entrants += [Entrant()] * (self._values["players"] - len(entrants))
        seed = secrets.randbits(128) if self._next_seed is None else self._next_seed
        game = self._mode.deal(self._values, entrants, seed)
        self._next_seed = None
        bots = self._mode.bots(game, dict.fromkeys(game.seating, self._values["bots"]), seed)
        seated = dict(zip(game.seating, self.people, strict=False))
        self.match = Match(self._mode.game, game, bots, seated, self._tempo, self._match_over)
        self._changed()

    def _tempo(self) -> Tempo:
        together = len(self.people) > 1
        clock = self._values[CLOCK.id] if together or CLOCK.id in self._given else "off"
        window = self._host.config.window_ms / 1000
        return Tempo(p.PACES[self._values["pace"]], CLOCK_FACTORS[clock], together, window)

    def _match_over(self, finished: bool) -> None:
        self.match = None
        self._host.games_finished += finished
        self._changed()

    def _configure(self, changes: dict[str, Any]) -> None:
        given = self._given | {to_id(key): value for key, value in changes.items()}
        values = read_values(self._settings, given)
        if values["players"] < len(self.people):
            raise refuse("host.too_few_seats")
        self._given, self._values = given, values

    def _require_owner(self, session: Session) -> None:
        if session is not self.people[0]:
            raise refuse("host.owner_only", name=self.people[0].name)

    def _say(self, session: Session, typed: str) -> None:
        if len(typed) > p.MAX_CHAT:
            raise refuse("host.too_long", limit=p.MAX_CHAT)
        if not session.chatter.take():
            raise refuse("host.too_chatty")
        if text := printable(typed).strip():
            seat = self.match.seat_of(session) if self.match else 0
            self._tell_all(p.Said(session.name, seat, text))

    def _tell_all(self, message: p.ToClient) -> None:
        for session in self.people:
            session.send(message)

    def _changed(self) -> None:
        self._show()
        if not self.private:
            self._host.rooms_changed()

    def _show(self) -> None:
        names = [session.name for session in self.people]
        settings = [p.SettingInfo(one.id, list(one.allowed), one.several) for one in self._settings]
        roles = list(self._mode.roles(self._values))
        for session in self.people:
            wish = self._wishes.get(session, "")
            session.send(
                p.RoomState(
                    self.code,
                    self._mode.id,
                    names,
                    settings,
                    self._values,
                    roles,
                    wish,
                    self.private,
                )
            )
