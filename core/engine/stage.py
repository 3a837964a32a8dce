"""What the scene runner needs from a game: a position, and the meaning of its steps."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from shaguan.core.engine.game import Game
from shaguan.core.engine.phrase import Phrase, RefusedError
from shaguan.core.engine.requests import Answer, Request
from shaguan.core.engine.settings import Setting, Values, read_values
from shaguan.core.files import BadFileError, Fields


@dataclass(frozen=True)
class Step:
    number: int
    seat: int
    refused: bool
    left_over: bool
    """What an earlier step named ahead of time. It may go unused."""


class Reading(NamedTuple):
    answer: Answer
    steps: int = 1
    """How many written steps made up this one decision."""
    left_over: Step | None = None


class Stage(ABC):
    game: Game
    steps: Sequence[Step]

    @abstractmethod
    def read(self, step: Any, following: Any, request: Request) -> Reading | Phrase:
        """A step as a legal answer to this request, or the reason why it is not one."""

    @abstractmethod
    def needs_a_step(self, request: Request) -> bool:
        """Whether the run stops here instead of taking the default."""

    def may_stop(self, request: Request) -> bool:
        """Whether the run stops here if no step is left."""
        return False

    def same(self, request: Request, one: Answer, other: Answer) -> bool:
        """Whether two answers come to the same, as far as a step could tell them apart."""
        return one == other

    @abstractmethod
    def open_to_people(self) -> None:
        """It will be played and not run. Raises BadFileError if it is too much for a host."""

    @abstractmethod
    def state(self) -> dict[str, Any]:
        """The whole state, hidden parts included."""

    @abstractmethod
    def matches(self, key: str, place: str, expected: Any, actual: Any) -> bool:
        """Compares one value of the state. Raises BadFileError if `expected` makes no sense."""


SCENE_KEYS = (
    *("format", "title", "mode", "seed", "options", "seat", "step", "expect"),
    *("player", "say", "then"),
)
"""The keys of every scene file. A game adds its own."""
STEP_KEYS = ("seat", "targets", "choice", "refused", "say")
MAX_STEPS = 10_000


def read_options(scene: Fields, settings: Sequence[Setting], **fixed: Any) -> Values:
    try:
        return read_values(settings, {**scene.table("options").values, **fixed})
    except RefusedError as error:
        raise BadFileError("options", error.why) from None


def read_seed(scene: Fields) -> int:
    return scene.number("seed", 0, -(2**63), 2**63 - 1)
