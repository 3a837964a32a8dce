"""The messages between a client and a host. `wire.py` turns them into msgpack and back."""

from dataclasses import dataclass, field
from typing import Any

from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.picks import Menu, Pick
from shaguan.core.records import shapes

VERSION = 1
OLDEST_VERSION = 1
SUBSYSTEM = "shaguan"
PACES = {"slow": 1.4, "normal": 0.85, "fast": 0.35, "instant": 0.0}
"""Seconds that a table lingers on an ordinary event."""
OWN_HERO = "*"
"""Before a name, it makes the id of a hero that a player has made."""
LONGEST_SCENE_NAME = 24
REMINDERS = ("to_the_point", "nearly_up", "name_a_suspect", "please_vote")
"""All that a referee can say."""


class ToHost:
    pass


class ToClient:
    pass


@dataclass(frozen=True)
class Hello(ToHost):
    """The first message. The host answers with a Welcome, a Challenge or a Goodbye."""

    protocol: int = VERSION
    oldest: int = OLDEST_VERSION
    resume: bool = True
    """Go straight back to a seat that is being kept."""
    hurried: bool = False
    """If the name is taken, take a like one instead of asking."""
    secret: str = ""


@dataclass
class Enter(ToHost):
    """Answers a Challenge. The secret is a password, a guest's code or a link code."""

    name: str
    secret: str = ""


@dataclass
class Rename(ToHost):
    name: str


@dataclass
class SetPassword(ToHost):
    password: str


@dataclass
class AskLinkCode(ToHost):
    pass


@dataclass
class SavePrefs(ToHost):
    prefs: dict[str, Any]


@dataclass
class Mute(ToHost):
    name: str
    on: bool


@dataclass
class HeroDesign:
    name: str
    faction: str
    gender: str
    hp: int
    skills: list[str]
    portrait: dict[str, str] = field(default_factory=dict)


@dataclass
class SaveHero(ToHost):
    hero: HeroDesign
    replaces: str = ""
    """The name of the one that this is a new version of."""


@dataclass
class DeleteHero(ToHost):
    name: str


@dataclass
class AskCareer(ToHost):
    mode: str


@dataclass
class ChangeCareer(ToHost):
    """Between games. The mode says what a change may be, such as a purchase."""

    mode: str
    change: dict[str, Any]


@dataclass
class SceneFile:
    name: str
    text: str


@dataclass
class AskScenes(ToHost):
    """For one's own scenes, and the tutorial's career."""


@dataclass
class SaveScene(ToHost):
    scene: SceneFile
    replaces: str = ""


@dataclass
class DeleteScene(ToHost):
    name: str


@dataclass
class SavePosition(ToHost):
    name: str


@dataclass
class AskRecord(ToHost):
    pass


@dataclass
class AskPastGames(ToHost):
    before: int = 0


@dataclass
class AskLeaders(ToHost):
    pass


@dataclass
class AskReplay(ToHost):
    id: str


@dataclass
class SaveReplayScene(ToHost):
    """Keeps the start of that frame's turn among one's scenes, to be played from that seat."""

    id: str
    frame: int
    seat: int
    name: str


@dataclass
class QuickStart(ToHost):
    """Joins a room that is waiting for people, or else starts a game that others can join."""


@dataclass
class CreateRoom(ToHost):
    mode: str
    scene: str = ""
    """The text of a scene file, which is played in place of the mode."""


@dataclass
class PlayAlone(ToHost):
    """An unlisted room, started at once. With a seed, nobody else can enter it."""

    mode: str
    options: dict[str, Any] = field(default_factory=dict)
    hero: str = ""
    seed: int | None = None
    pace: str = ""
    opponents: list[str] = field(default_factory=list)
    """The bots' heroes. If any are named, they and the player fill the table."""
    scene: str = ""


@dataclass
class JoinRoom(ToHost):
    code: str
    watch: bool = False
    password: str = ""


@dataclass
class LeaveRoom(ToHost):
    """Gives up the seat."""


@dataclass
class StepAway(ToHost):
    """Said before closing the connection: keep the seat, but do not wait for me."""


@dataclass
class SetRoomPassword(ToHost):
    password: str


@dataclass
class SetPaused(ToHost):
    on: bool


@dataclass
class Kick(ToHost):
    name: str


@dataclass
class SetOption(ToHost):
    """One of the mode's settings, or `mode`, `pace` or `bots`."""

    option: str
    value: Any


@dataclass
class WishRole(ToHost):
    role: str


@dataclass
class Appoint(ToHost):
    """Names the referee of the next game. With no name, a lot decides."""

    name: str


@dataclass
class Start(ToHost):
    """Bots take the empty seats."""


@dataclass
class Say(ToHost):
    text: str
    channel: str = ""
    """The empty channel is the room, or the lobby."""


@dataclass
class Note(ToHost):
    """A private note on a seat. An empty one removes it."""

    seat: int
    text: str


@dataclass
class Officiate(ToHost):
    """For a referee: `hold`, `release`, `extend`, `end_speech`, `bench` a seat, or a reminder."""

    action: str
    seat: int = 0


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
class AskHint(ToHost):
    """Only for the one person who plays at a table of bots."""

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
class Challenge(ToClient):
    why: Phrase
    name: str
    wants: str
    """`host_password`; `name` for another name; or `proof` for that or a secret."""


@dataclass
class Profile(ToClient):
    name: str
    keys: int
    has_password: bool
    code: str
    """A guest's way back in."""
    link_code: str
    muted: list[str]
    prefs: dict[str, Any]
    heroes: list[HeroDesign] = field(default_factory=list)
    first_visit: bool = False


@dataclass
class Scenes(ToClient):
    scenes: list[SceneFile]


@dataclass
class Career(ToClient):
    """What a mode remembers of the player. It also follows each game of that mode."""

    mode: str
    view: dict[str, Any]


@dataclass
class Record(ToClient):
    kept: bool
    """False for a guest."""
    totals: list[shapes.Total]
    honours: list[shapes.Honour]
    standings: list[shapes.Standing]


@dataclass
class PastGames(ToClient):
    before: int
    games: list[shapes.PastGame]
    more: bool


@dataclass
class Leaders(ToClient):
    standings: list[shapes.Standing]


@dataclass
class Scores(ToClient):
    """All but the sheet is about whoever receives it."""

    sheet: shapes.Sheet
    recorded: bool
    new: list[str]
    rating: int | None
    rating_change: int | None


@dataclass
class Welcome(ToClient):
    protocol: int
    modes: list[str]
    address: str
    """The ssh command that reaches this host, or empty if it has no port."""
    chat_length: int
    texts: dict[str, Any] = field(default_factory=dict)
    """Of the host's DIY packs, by key."""


@dataclass
class RoomLine:
    code: str
    mode: str
    owner: str
    people: int
    seats: int
    playing: bool
    locked: bool


@dataclass
class PersonLine:
    name: str
    room: str
    """The code of a listed room, `-` for an unlisted one, or empty in the lobby."""


@dataclass
class Lobby(ToClient):
    """Sent to whoever is not at a table. Long lists are cut short."""

    rooms: list[RoomLine]
    people: list[PersonLine]
    online: int
    kept_seat: str = ""
    """The code of the room in which a seat is being kept."""


@dataclass
class NeedsPassword(ToClient):
    code: str
    watch: bool


@dataclass
class RoomState(ToClient):
    code: str
    mode: str
    owner: str
    people: list[str]
    watchers: list[str]
    settings: list[SettingInfo]
    values: dict[str, Any]
    roles: list[str]
    wish: str
    sealed: bool
    """Nobody else can enter."""
    locked: bool
    paused: bool
    capacity: int = 0
    """The seats, and one more if the game has a referee."""
    referee: str = ""
    """Whom the owner has appointed."""
    post: str = ""
    """The id of the setting under which the owner may name a player for a post, such as judge or
    boss; empty if none."""


@dataclass(frozen=True)
class Occupant:
    seat: int
    name: str
    """Empty for a bot."""
    autopilot: bool = False
    away: bool = False
    """The connection is lost, and the seat is being kept."""
    idle: bool = False
    """They missed their last deadline, in a mode that counts them."""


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
    channels: list[str]
    """Where one may write now."""
    notes: list[tuple[int, str]] = field(default_factory=list)


@dataclass
class Update(ToClient):
    """Unless it is an aside, it also means that whatever was being waited for is over."""

    event: Phrase | None
    changed: dict[str, Any]
    appended: dict[str, list[Any]]
    channels: list[str] | None = None
    """If they have changed."""
    aside: bool = False

    def apply_to(self, view: dict[str, Any]) -> None:
        view.update(self.changed)
        for key, tail in self.appended.items():
            view[key] = view[key] + tail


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
class Hint(ToClient):
    """The picks make a whole answer, from the question's first menu."""

    question: int
    picks: list[Pick]
    move: Phrase
    why: Phrase


@dataclass
class Closed(ToClient):
    """The question has been answered, or its time is up."""

    question: int


@dataclass
class GameEnded(ToClient):
    winners: list[int]
    replay: str = ""
    """Its id, unless none was kept."""


@dataclass
class ReplayFile(ToClient):
    id: str
    file: bytes


@dataclass
class Said(ToClient):
    name: str
    seat: int
    text: str
    channel: str = ""

    def as_phrase(self) -> Phrase:
        return Phrase(f"talk.{self.channel or 'said'}", vars(self))


@dataclass
class Notice(ToClient):
    phrase: Phrase


@dataclass
class Refused(ToClient):
    why: Phrase


@dataclass
class Goodbye(ToClient):
    why: Phrase
