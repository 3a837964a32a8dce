"""What rooms, scenes and simulations need from a game, whichever game it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Coroutine, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import TYPE_CHECKING, Any, Protocol

from shaguan.core.engine.camera import Camera
from shaguan.core.engine.career import Career, Saved
from shaguan.core.engine.events import SPECTATOR, Event
from shaguan.core.engine.hints import Coach
from shaguan.core.engine.requests import Answer
from shaguan.core.engine.settings import Setting, Values

if TYPE_CHECKING:
    from shaguan.core.engine.stage import Stage
    from shaguan.core.files import Fields


TABLE, TEAM = "", "team"
"""The channel that everyone hears, and the one that a public team shares."""


class Unwind(Exception):
    """Drops everything that is resolving: the game has ended, or a mode breaks in."""


class BrokenInvariantError(Exception):
    """The state is one that the rules can never reach. Always our fault."""


@dataclass(frozen=True)
class Entrant:
    """What one player asked for before the deal."""

    role: str = ""
    character: str = ""
    is_person: bool = False
    appointed: bool = False
    """The room's owner wants this one for the mode's post, such as referee."""
    design: Mapping[str, Any] | None = None
    """What `character` is, if the player made it."""
    career: Saved | None = None
    """What the mode remembers of this player. A bot has one only in a simulation."""


@dataclass
class Outcome:
    winners: list[int]
    """Empty for a draw."""
    capped: bool = False
    sides: dict[int, str] = field(default_factory=dict)
    """Each seat's role, team or faction."""


class Bot(Protocol):
    def decide(self, request: Any) -> Answer: ...


class Game(ABC):
    referee = 0
    """A seat outside the game, from which a person may keep order, or 0."""
    forgiving = False
    """People are playing it, so a faulty part of a DIY pack is switched off and it goes on."""
    unwatched = False
    """Only bots play it, so the rules may pass over a seat that could only decline."""
    passed_over = 0
    """How often they have. Each is a decision all the same."""

    director: Callable[[Coroutine[Any, Any, None]], Coroutine[Any, Any, None]] | None = None
    """Stands between the rules and whoever answers them, as a lesson's guide does."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.on_event: Callable[[Event], None] | None = None
        """Called while the state is just as the event left it."""
        self.outcome: Outcome | None = None
        self.seating: list[int] = []
        """The seat of each entrant."""

    def tell(self, event: Event) -> None:
        self.events.append(event)
        if self.on_event is not None:
            self.on_event(event)

    @abstractmethod
    def play(self) -> Coroutine[Any, Any, None]:
        """The rules, from where the state stands to the end of the game."""

    @abstractmethod
    def snapshot(self, viewer: int) -> dict[str, Any]:
        """Everything that this seat may see now, as plain data."""

    @abstractmethod
    def checkpoint(self) -> dict[str, Any]:
        """The whole state as plain data. Only meaningful at a resting point."""

    @abstractmethod
    def camera(self) -> Camera: ...

    @abstractmethod
    def check(self) -> None:
        """Raises BrokenInvariantError if the state is impossible."""

    @abstractmethod
    def beat(self, event: Event) -> float:
        """How long a table should linger on an event, where an ordinary move is 1."""

    @abstractmethod
    def is_out(self, seat: int) -> bool:
        """Whether this seat will take no more part in the game."""

    def teammates(self, seat: int) -> Collection[int]:
        """The seats that everyone knows to be on this one's team. They share a channel."""
        return ()

    def channels(self, seat: int) -> Sequence[str]:
        """Where this seat may write now."""
        return (TABLE, TEAM) if seat and self.teammates(seat) else (TABLE,)

    def hearers(self, seat: int, channel: str) -> Collection[int]:
        """The seats that hear what this one writes there, the spectators' included."""
        return (seat, *self.teammates(seat)) if channel else (SPECTATOR, *self.seating)

    @property
    def in_open_session(self) -> bool:
        """Whether the referee may step in now."""
        return False

    @abstractmethod
    def first_side(self) -> set[int]:
        """The seats that the first level plays when two levels of bot are compared."""

    def tallies(self) -> Mapping[str, Mapping[str, int]]:
        """Counts for the statistics of a simulation, by heading."""
        return {}

    def cast(self) -> Mapping[int, str]:
        """The character that each seat played, if the game has characters."""
        return {}


class Mode(ABC):
    """One entry in the list of things to play."""

    id: str
    game: str
    """Which screen shows it."""
    bot_levels: Sequence[str]
    event_types: Mapping[str, Any]
    """Every class of event that its games tell, by name."""
    stand_in_seconds: float
    """How long a seat waits for a lost connection before a bot plays it. It may be infinite."""
    minutes_to_return: float = inf
    """How long a game that nobody is connected to is kept, where the host's limit is longer."""
    idle_limit = 0
    """So many deadlines missed in a row give the seat to a bot. With 0, none do."""
    guards_talk = False
    """What is said decides the game, so its players have no way round its channels."""
    career: Career | None = None

    @abstractmethod
    def settings(self) -> Sequence[Setting]: ...

    def usual(self, career: Saved) -> Values:
        """The options for someone with this career who has named none."""
        return {}

    def has_referee(self, values: Values) -> bool:
        return False

    def times_one_alone(self, values: Values) -> bool:
        """Whether these options give deadlines to someone who has no company."""
        return False

    def post(self, values: Values) -> str:
        """The setting, if any, under which a room's owner may appoint one of the players."""
        return "judge" if self.has_referee(values) else ""

    def capacity(self, values: Values) -> int:
        """How many entrants a deal takes."""
        return int(values["players"]) + self.has_referee(values)

    @abstractmethod
    def roles(self, values: Values) -> Sequence[str]:
        """The roles that players may ask for in a room with these settings."""

    @abstractmethod
    def vet(self, values: Values, entrants: Sequence[Entrant] = ()) -> None:
        """Raises RefusedError for a combination that cannot be played."""

    @abstractmethod
    def deal(self, values: Values, entrants: Sequence[Entrant], seed: int) -> Game: ...

    @abstractmethod
    def restore(self, checkpoint: Mapping[str, Any]) -> Game: ...

    @abstractmethod
    def stage(self, scene: "Fields") -> "Stage":
        """Lays out a scene. Raises BadFileError if it cannot be played."""

    @abstractmethod
    def as_scene(self, game: Game) -> dict[str, Any]:
        """The position as `stage` reads it, secrets and all. Raises RefusedError mid-move."""

    @abstractmethod
    def bots(self, game: Game, levels: Mapping[int, str], seed: int) -> dict[int, Bot]:
        """A bot of the given level for each of these seats."""

    @abstractmethod
    def coach(self, game: Game, seat: int) -> Coach:
        """One who suggests moves to the person in this seat."""
