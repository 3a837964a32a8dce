"""Every mode and allowed mix between bots, with each invariant checked after each event.

`python tests/bench/modes.py [MIX...]` plays half its games with normal bots and half with random
ones, all packs. It prints each side's share of the normal games. Any error or cap exits 1.
"""

import argparse
import sys
from collections import Counter
from multiprocessing import Pool
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from shaguan.core.engine.settings import read_values
from shaguan.core.sim.play import Plan, play_game
from support.modes import HERO_KILL, MIXES


def play(job):
    mix, seed = job
    mode, switches = MIXES[mix]
    values = read_values(HERO_KILL[mode].settings(), {"packs": "all", **switches})
    level = "random" if seed % 2 else "normal"
    record = play_game(Plan(mode, values, (level,), seed, check=True), 0)
    return level, record.seed, record.error, record.outcome


def soak(pool, mix, seeds):
    faults, wins = Counter(errors=0, capped=0), Counter()
    for level, seed, error, outcome in pool.imap(play, [(mix, seed) for seed in seeds], 20):
        if outcome is None or outcome.capped:
            faults["capped" if outcome else "errors"] += 1
            print(f"  {mix} --bots {level} --seed {seed}: {error or 'capped'}", flush=True)
        if outcome and level == "normal":
            wins.update(dict.fromkeys(outcome.sides.values(), 0), games=1, draw=not outcome.winners)
            wins.update({outcome.sides[seat] for seat in outcome.winners})
    games = max(wins.pop("games", 0), 1)
    shares = ", ".join(f"{side} {count / games:.1%}" for side, count in sorted(wins.items()))
    print(f"{mix}: {len(seeds)} games, {dict(faults)}; {shares}", flush=True)
    return faults.total()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mixes", nargs="*", metavar="MIX", default=list(MIXES))
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    seeds = range(asked.seed, asked.seed + asked.games)
    with Pool(asked.jobs) as pool:
        return int(sum(soak(pool, mix, seeds) for mix in asked.mixes) > 0)


if __name__ == "__main__":
    sys.exit(main())
