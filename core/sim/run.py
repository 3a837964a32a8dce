"""Many games between bots, in one process or several, and their totals."""

import hashlib
import signal
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from typing import Any

from shaguan.core.packs.installed import install, installed
from shaguan.core.sim.play import Plan, Record, play_game


def play_games(plan: Plan, games: int, jobs: int = 1) -> Iterator[Record]:
    """In the order of their numbers, however many jobs play them."""
    if jobs == 1:
        yield from (play_game(plan, number) for number in range(games))
        return
    with Pool(jobs, _start_worker, (list(installed().folders.values()),)) as pool:
        chunk = max(1, min(25, games // (jobs * 4)))
        yield from pool.imap(partial(play_game, plan), range(games), chunk)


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
