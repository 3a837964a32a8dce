"""Many games between bots, in one process or several, and their totals."""

import hashlib
import os
import signal
from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterator
from functools import partial
from itertools import chain
from multiprocessing import Pool
from pathlib import Path
from typing import Any, TypeVar

from shaguan.core.packs.installed import install, installed
from shaguan.core.sim.careers import careers_in, follow_career, play_career
from shaguan.core.sim.play import Plan, Record, play_game

T = TypeVar("T")
_LARGEST_CHUNK = 10
"""Enough to make the parent's work slight, and few enough that no job waits long at the end."""


def play_games(plan: Plan, games: int, jobs: int = 1) -> Iterator[Record]:
    if careers := careers_in(plan, games):
        if jobs == 1:
            return chain.from_iterable(follow_career(plan, numbers) for numbers in careers)
        play = partial(play_career, plan, careers)
        return chain.from_iterable(share_out(play, len(careers), jobs))
    return share_out(partial(play_game, plan), games, jobs)


def share_out(play: Callable[[int], T], count: int, jobs: int) -> Generator[T, None, None]:
    """The results in the order of their numbers, however many jobs work them out."""
    jobs = min(jobs, count)
    if jobs <= 1:
        yield from map(play, range(count))
        return
    with Pool(jobs, _start_worker, (list(installed().folders.values()),)) as pool:
        chunk = max(1, min(_LARGEST_CHUNK, count // (jobs * 16)))
        yield from pool.imap(play, range(count), chunk)


def all_cores() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _start_worker(packs: list[Path]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if list(installed().folders.values()) != packs:  # A forked worker has them already.
        install(packs)


class Totals:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._counts: Counter[str] = Counter()
        self._cpu_seconds = 0.0
        self._digest = hashlib.sha256()
        self._wins: Counter[str] = Counter()
        self._level_wins = Counter(dict.fromkeys(plan.levels, 0))
        self._heroes: dict[str, Counter[str]] = defaultdict(lambda: Counter(games=0, wins=0))
        self._tallies: dict[str, Counter[str]] = {"skills": Counter(), "cards": Counter()}

    def add(self, record: Record) -> None:
        self._counts.update(games=1, decisions=record.decisions)
        self._cpu_seconds += record.cpu_seconds
        self._digest.update(record.digest)
        outcome = record.outcome
        if outcome is None:
            self._counts["errors"] += 1
            return
        self._counts.update(finished=1, draws=int(not outcome.winners), capped=int(outcome.capped))
        self._wins.update(dict.fromkeys(outcome.sides.values(), 0))
        self._wins.update({outcome.sides[seat] for seat in outcome.winners})
        self._level_wins.update({record.levels[seat] for seat in outcome.winners})
        for seat, hero in record.cast.items():
            self._heroes[hero].update(games=1, wins=int(seat in outcome.winners))
        for heading, counts in record.tallies.items():
            self._tallies[heading].update(counts)

    def report(self) -> dict[str, Any]:
        plan = self._plan
        counted = ("finished", "draws", "errors", "capped", "decisions")
        return {
            "mode": plan.mode,
            "players": plan.values["players"],
            "games": self._counts["games"],
            "seed": plan.seed,
            **{name: self._counts[name] for name in counted},
            "cpu_seconds": round(self._cpu_seconds, 4),
            "digest": self._digest.hexdigest(),
            "wins": dict(sorted(self._wins.items())),
            "level_wins": dict(self._level_wins),
            "heroes": {hero: dict(counts) for hero, counts in sorted(self._heroes.items())},
            **{name: dict(sorted(counts.items())) for name, counts in self._tallies.items()},
        }
