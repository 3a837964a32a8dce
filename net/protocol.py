"""The messages between a client and a host. `wire.py` turns them into msgpack and back."""

from dataclasses import dataclass, field
from typing import Any

from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.picks import Menu, Pick

VERSION = 1
SUBSYSTEM = "shaguan"
PACES = {"slow": 1.4, "normal": 0.85, "fast": 0.35, "instant": 0.0}
"""Seconds that a table lingers on an ordinary event."""
MAX_CHAT = 200


class ToHost:
    pass


class ToClient:
    pass


@dataclass
class Hello(ToHost):
    protocol: int = VERSION


@dataclass
class CreateRoom(ToHost):
    mode: str


@dataclass
class PlayAlone(ToHost):
    """A room that nobody else can join, started at once."""

    mode: str
    options: dict[str, Any] = field(default_factory=dict)
    hero: str = ""
    seed: int | None = None
    pace: str = ""


@dataclass
class JoinRoom(ToHost):
    code: str


@dataclass
class LeaveRoom(ToHost):
    pass


@dataclass
class SetOption(ToHost):
    """One of the mode's settings, or `pace` or `bots`."""

    option: str
    value: Any


@dataclass
class WishRole(ToHost):
    role: str


@dataclass
class Start(ToHost):
    """Bots take the empty seats."""


@dataclass
class Say(ToHost):
    text: str


@dataclass
class Choose(ToHost):
    """All the picks made so far. The host replies with the next menu, or takes the answer."""

    question: int
    picks: list[Pick]


@dataclass
class Hold(ToHost):
    """Keeps a short window open for the full time of a request."""

    question: int


@dataclass
class Wave(ToHost):
    """Declines this question and the rest of its thread."""

    question: int


@dataclass
class SetAutopilot(ToHost):
    on: bool


@dataclass
class SkipToEnd(ToHost):
    pass


@dataclass
class SettingInfo:
    id: str
    allowed: list[Any]
    several: bool


@dataclass
class Welcome(ToClient):
    protocol: int
    name: str
    modes: list[str]
    address: str
    """The ssh command that reaches this host, or empty if it has no port."""


@dataclass
class RoomLine:
    code: str
    mode: str
    owner: str
    people: int
    seats: int
    playing: bool


@dataclass
class Lobby(ToClient):
    """Sent to whoever is in no room."""

    rooms: list[RoomLine]
    people: int


@dataclass
class RoomState(ToClient):
    code: str
    mode: str
    people: list[str]
    """The owner first."""
    settings: list[SettingInfo]
    values: dict[str, Any]
    roles: list[str]
    wish: str
    private: bool


@dataclass(frozen=True)
class Occupant:
    seat: int
    name: str
    """Empty for a bot."""
    autopilot: bool = False
    left: bool = False


@dataclass
class Occupants(ToClient):
    seats: list[Occupant]


@dataclass
class GameView(ToClient):
    """The whole view. Later messages say what has changed in it."""

    game: str
    seat: int
    view: dict[str, Any]
    log: list[Phrase]


@dataclass
class Update(ToClient):
    """It also means that whatever was being waited for is over."""

    event: Phrase | None
    changed: dict[str, Any]
    appended: dict[str, list[Any]]


@dataclass
class Waiting(ToClient):
    """Who is being asked, and for what. No seconds means no deadline."""

    prompt: Phrase | None
    seats: list[int]
    seconds: float = 0


@dataclass
class Question(ToClient):
    number: int
    prompt: Phrase
    form: str
    items: list[dict[str, Any]]
    menu: Menu
    seconds: float
    can_hold: bool
    can_wave: bool


@dataclass
class NextMenu(ToClient):
    question: int
    menu: Menu


@dataclass
class Closed(ToClient):
    """The question has been answered, or its time is up."""

    question: int


@dataclass
class GameEnded(ToClient):
    winners: list[int]


@dataclass
class Said(ToClient):
    name: str
    seat: int
    text: str


@dataclass
class Notice(ToClient):
    phrase: Phrase


@dataclass
class Refused(ToClient):
    why: Phrase


@dataclass
class Goodbye(ToClient):
    why: Phrase
