"""A running game and its copy in the database. An answer is written before it takes effect."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Game, Mode
from shaguan.core.engine.requests import Answer, Request
from shaguan.core.engine.saving import load_event, replay, save_answer, save_event
from shaguan.core.replay.format import Reel
from shaguan.core.replay.recorder import Recorder
from shaguan.net.host.transcript import Transcript
from shaguan.net.store.database import StoreError
from shaguan.net.store.games import Games, SavedGame

_ANSWERS_BETWEEN_CHECKPOINTS = 40


def _driver_for(game: Game) -> Driver:
    game.forgiving = True
    return Driver(game)


class Journal:
    def __init__(self, games: Games, code: str, mode: Mode, game: Game) -> None:
        """For a game that has been dealt and not started."""
        self.code = code
        self.mode = mode
        self.driver = _driver_for(game)
        self.recorder = Recorder(game)
        self.started = False
        self.transcript = Transcript(games, code)
        self.describe_room: Callable[[], dict[str, Any]] = dict
        self.room_changed = True
        self._games = games
        self._afresh = True
        self._checkpoint: dict[str, Any] | None = game.checkpoint()
        self._events: list[Any] = []
        self._answers: list[Any] = []
        self._reels: list[Reel] = []
        """These four are what is still to be written."""
        self._events_kept = 0
        self._answers_since = 0
        self._due = False

    @classmethod
    def resume(
        cls,
        games: Games,
        code: str,
        mode: Mode,
        saved: SavedGame,
        on_fault: Callable[[Exception], None],
    ) -> "Journal":
        journal = cls(games, code, mode, mode.restore(saved.checkpoint))
        journal.transcript.load()
        try:
            journal._rebuild(saved)
        except Exception as error:  # The answers may be what leads to the fault.
            journal.fall_back(saved)
            on_fault(error)
        return journal

    @property
    def game(self) -> Game:
        return self.driver.game

    def start(self) -> None:
        if not self.started:
            self.started = True
            self.recorder.begin()
            self.driver.start()

    def reels(self) -> list[Reel]:
        """Every frame so far. Raises StoreError."""
        return [*self._games.reels(self.code), *self._reels, *self.recorder.pending()]

    def note(self, request: Request, answer: Answer, *, by_person: bool) -> None:
        self._answers.append(save_answer(request, answer))
        self._answers_since += 1
        self._due = self._due or by_person or self._answers_since > _ANSWERS_BETWEEN_CHECKPOINTS

    def write_now(self, request: Request, answer: Answer) -> None:
        """Raises StoreError, and then the answer was never given."""
        self.note(request, answer, by_person=True)
        try:
            self.flush()
        except StoreError:
            self._answers.pop()
            raise

    def rest(self) -> None:
        """The game is at a resting point. A fault from here on loses nothing that a person did."""
        if self._due:
            events = self.game.events
            self._events += map(save_event, events[self._events_kept :])
            self._reels.append(self.recorder.take())
            self._checkpoint, self._answers = self.game.checkpoint(), []
            self._events_kept, self._answers_since, self._due = len(events), 0, False

    def flush(self) -> None:
        """Raises StoreError, and can then be tried again."""
        if self.room_changed or self._checkpoint or self._answers:
            self._games.write(
                self.code,
                room=self.describe_room() if self.room_changed else None,
                checkpoint=self._checkpoint,
                events=self._events,
                answers=self._answers,
                reels=self._reels,
                afresh=self._afresh,
            )
            self._afresh = self.room_changed = False
            self._checkpoint, self._events, self._answers, self._reels = None, [], [], []

    def save_room(self) -> None:
        self.room_changed = True
        # If this fails, so will the game's next write, which is tried until it works.
        with suppress(StoreError):
            self.flush()

    def saved(self) -> SavedGame:
        self.flush()
        return self._games.load(self.code)

    def fall_back(self, saved: SavedGame) -> None:
        """To the last checkpoint, without the answers that led from it to a fault."""
        self.driver = _driver_for(self.mode.restore(saved.checkpoint))
        self._rebuild(SavedGame(saved.room, saved.checkpoint, saved.events, []))
        self._checkpoint = saved.checkpoint

    def discard(self) -> None:
        self._games.delete(self.code)

    def _rebuild(self, saved: SavedGame) -> None:
        self.game.events = [load_event(one, self.mode.event_types) for one in saved.events]
        self._events_kept = len(self.game.events)
        # The frames since the checkpoint were never written, and are made again.
        self.recorder = Recorder(self.game)
        if not self._games.has_reels(self.code):
            self.recorder.begin()
        self.game.on_event = self.recorder.note
        taken = self._answers_since = replay(self.driver, saved.answers)
        self.started, self._afresh, self._checkpoint, self._answers = True, False, None, []
        if taken < len(saved.answers):
            self._checkpoint, self._answers = saved.checkpoint, saved.answers[:taken]
