"""Whole games at every table size and bot level, with each invariant checked after each event.

`python tests/bench/soak.py` plays what `shaguan sim --check --packs all --decks all` does, and
lists any skill that never acted. Any error exits 1.
"""

import argparse
import sys
from collections import Counter
from itertools import product
from multiprocessing import Pool

from rich.console import Console
from rich.progress import track

from shaguan.core.engine.settings import read_values
from shaguan.core.hero_kill.loader import shipped_library
from shaguan.core.modes import find_mode
from shaguan.core.sim.play import Plan, play_game

TABLES = list(product(("normal", "random"), range(2, 11)))
COLUMNS = ("games", "errors", "capped", "draws")


def play(seed):
    """The tables take turns, so that no two share a deal."""
    level, players = table = TABLES[seed % len(TABLES)]
    options = {"players": players, "packs": "all", "decks": "all"}
    values = read_values(find_mode("identity").settings(), options)
    return table, play_game(Plan("identity", values, (level,), seed, check=True), 0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    counts, acted = {table: Counter() for table in TABLES}, set()
    with Pool() as pool:
        played = pool.imap_unordered(play, range(asked.seed, asked.seed + asked.games), 20)
        for table, record in track(played, "Playing", asked.games, console=Console(stderr=True)):
            outcome, flags = record.outcome, f"--players {table[1]} --bots {table[0]}"
            counts[table].update(games=1, errors=outcome is None)
            if outcome:
                counts[table].update(capped=outcome.capped, draws=not outcome.winners)
                acted.update(skill for skill, times in record.tallies["skills"].items() if times)
            if outcome is None or outcome.capped:
                print(f"{flags} --seed {record.seed}: {record.error or 'capped'}", flush=True)
    total = sum(counts.values(), Counter())
    row = "{:8}{:>8}" + "{:>8}" * len(COLUMNS)
    print(row.format("bots", "players", *COLUMNS))
    for table, count in [*counts.items(), (("all", ""), total)]:
        print(row.format(*table, *(int(count[name]) for name in COLUMNS)))
    library = shipped_library()
    offered = [skill.id for skill in library.skills.values() if skill.pack in library.packs]
    idle = [skill for skill in offered if skill not in acted]
    print(f"{len(offered) - len(idle)} of {len(offered)} skills acted; never: {idle}")
    return 1 if total["errors"] else 0


if __name__ == "__main__":
    sys.exit(main())
