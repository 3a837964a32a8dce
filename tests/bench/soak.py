"""Whole games at every table size and bot level, with each invariant checked after each event.

`python tests/bench/soak.py` plays what `shaguan sim --check --jobs 1` does. Any error exits 1.
"""

import argparse
import sys
from collections import Counter
from itertools import product

from rich.console import Console
from rich.progress import track

from shaguan.core.engine.settings import read_values
from shaguan.core.modes import find_mode
from shaguan.core.sim.play import Plan, play_game

TABLES = list(product(("normal", "random"), range(2, 11)))
COLUMNS = ("games", "errors", "capped", "draws")


def soak(games: int, seed: int) -> dict[tuple[str, int], Counter[str]]:
    """The tables take turns, and game n has seed `seed + n`, so that no two share a deal."""
    settings = find_mode("identity").settings()
    counts = {table: Counter[str]() for table in TABLES}
    for number in track(range(games), "Playing", console=Console(stderr=True)):
        level, players = table = TABLES[number % len(TABLES)]
        values = read_values(settings, {"players": players})
        record = play_game(Plan("identity", values, (level,), seed, check=True), number)
        counts[table]["games"] += 1
        if outcome := record.outcome:
            counts[table].update(capped=int(outcome.capped), draws=int(not outcome.winners))
        else:
            counts[table]["errors"] += 1
            flags = f"--players {players} --bots {level} --seed {record.seed} --games 1"
            print(f"shaguan sim --check {flags}: {record.error}", file=sys.stderr)
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    counts = soak(**vars(parser.parse_args()))
    total = sum(counts.values(), Counter[str]())
    row = "{:8}{:>8}" + "{:>8}" * len(COLUMNS)
    print(row.format("bots", "players", *COLUMNS))
    for table, count in [*counts.items(), (("all", ""), total)]:
        print(row.format(*table, *(count[name] for name in COLUMNS)))
    return 1 if total["errors"] else 0


if __name__ == "__main__":
    sys.exit(main())
