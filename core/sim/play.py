"""One game between bots."""

import gc
import hashlib
import time
import traceback
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import msgpack

from shaguan.core.engine.career import Saved
from shaguan.core.engine.driver import Driver
from shaguan.core.engine.events import Event, Secret
from shaguan.core.engine.game import Bot, BrokenInvariantError, Entrant, Game, Outcome
from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.modes import all_modes
from shaguan.core.packs.faults import blame
from shaguan.core.replay.format import seal
from shaguan.core.replay.recorder import Recorder

MOST_DECISIONS = 2_000_000
"""Far past what the rules' own caps allow: a game that gets here would never end."""
_ALLOCATIONS_PER_SWEEP = 20_000
"""About a game's worth. Sweeping sooner finds nothing, for a game keeps what it makes."""


@dataclass(frozen=True)
class Plan:
    mode: str
    values: Mapping[str, Any]
    levels: tuple[str, ...]
    seed: int
    check: bool = False
    cast: tuple[str, ...] = ()
    """Heroes that are in every game."""
    is_recorded: bool = False
    career: Saved | None = None
    """The first entrant's, before the game."""

    def seed_of(self, number: int) -> int:
        """Counts up from `seed`, so that any one game can be repeated alone."""
        return self.seed + number // len(self.levels)


@dataclass
class Record:
    seed: int
    cpu_seconds: float = 0
    decisions: int = 0
    digest: bytes = b""
    error: Phrase | None = None
    outcome: Outcome | None = None
    levels: Mapping[int, str] = field(default_factory=dict)
    cast: Mapping[int, str] = field(default_factory=dict)
    seated: Mapping[int, str] = field(default_factory=dict)
    """The plan's own cast by seat, less any for whom the mode put in another hero."""
    tallies: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    replay: bytes = b""
    career: Saved | None = None


def play_out(driver: Driver, bots: Mapping[int, Bot]) -> None:
    driver.start()
    while driver.open:
        driver.answer_all(bots)
        if driver.decisions > MOST_DECISIONS:
            raise BrokenInvariantError("the game does not end")


def play_game(plan: Plan, number: int) -> Record:
    started = time.process_time()
    record, thresholds = Record(plan.seed_of(number)), gc.get_threshold()
    gc.set_threshold(_ALLOCATIONS_PER_SWEEP)
    try:
        _play(plan, plan.levels[::-1] if number % 2 else plan.levels, record)
    except Exception as error:  # One faulty game must not hide what the others show.
        frame = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{error!r} in {frame.name}, line {frame.lineno}"
        record.error, record.outcome = blame(error) or phrase("packs.raised", cause=cause), None
    finally:
        gc.set_threshold(*thresholds)
    record.cpu_seconds = time.process_time() - started
    return record


def _play(plan: Plan, levels: tuple[str, ...], record: Record) -> None:
    mode = all_modes()[plan.mode]
    entrants = [Entrant(character=hero) for hero in plan.cast]
    entrants += [Entrant()] * (mode.capacity(plan.values) - len(entrants))
    entrants[0] = replace(entrants[0], career=plan.career)
    game = mode.deal(plan.values, entrants, record.seed)
    first_side = game.first_side()
    record.levels = {seat: levels[0 if seat in first_side else -1] for seat in sorted(game.seating)}
    if plan.check:
        game.on_event = lambda event: game.check()
    recorder = _record(game) if plan.is_recorded else None
    opening = _opening_cast(game) if plan.cast else {}
    # A check takes the path that hosts do. A random bot draws lots even when it can only decline.
    game.unwatched = not plan.check and "random" not in levels
    driver = Driver(game)
    try:
        play_out(driver, mode.bots(game, record.levels, record.seed))
    finally:
        record.decisions, record.outcome = driver.decisions + game.passed_over, game.outcome
        record.cast, record.tallies = game.cast(), game.tallies()
    record.digest = _digest(game)
    if mode.career and plan.career is not None:
        record.career = mode.career.after(plan.career, game, game.seating[0])
    if recorder:
        record.replay = seal(recorder.heading(mode), recorder.pending(), recorder.last_frame())
    named = zip(game.seating, plan.cast, strict=False)
    record.seated = {seat: hero for seat, hero in named if opening.get(seat) == hero}


def _record(game: Game) -> Recorder:
    recorder, listener = Recorder(game), game.on_event

    def note(event: Event) -> None:
        recorder.note(event)
        if listener:
            listener(event)

    recorder.begin()
    game.on_event = note
    return recorder


def _opening_cast(game: Game) -> Mapping[int, str]:
    """Fills as heroes take their seats. By the end of the game, some have turned into others."""
    found: dict[int, str] = {}
    listener = game.on_event

    def look(event: Event) -> None:
        for seat, hero in game.cast().items():
            if hero:
                found.setdefault(seat, hero)
        if len(found) == len(game.seating):
            game.on_event = listener
        if listener:
            listener(event)

    game.on_event = look
    return found


def _digest(game: Game) -> bytes:
    events = [event.event if type(event) is Secret else event for event in game.events]
    names = [type(event).__name__ for event in events]
    return hashlib.sha256(msgpack.packb([names, events])).digest()
