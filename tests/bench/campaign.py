"""How far bots get in the campaign, shopping as they go, against enemies of the normal level.

`python tests/bench/campaign.py [LEVEL...]` plays careers as `shaguan sim` does, each until it has
won stage 20 or used up its games. It exits 1 after an error, or if no career wins.
"""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass, field
from statistics import mean, median

from shaguan.core.engine.settings import read_values
from shaguan.core.lab.intervals import of_rate
from shaguan.core.modes import find_mode
from shaguan.core.sim.careers import follow_career
from shaguan.core.sim.play import Plan

MODE = find_mode("campaign")
GAMES, LAST_STAGE = MODE.career.bot_games, 20


@dataclass
class Run:
    tries: Counter = field(default_factory=Counter)
    cleared: int = 0
    master: str = ""
    last_seed: int = 0
    cpu_seconds: float = 0

    @property
    def before_a_loss(self):
        lost_at = (stage for stage, tries in self.tries.items() if tries > 1)
        return min(next(lost_at, LAST_STAGE + 1) - 1, self.cleared)


def run_career(level, number):
    plan = Plan(MODE.id, read_values(MODE.settings(), {}), (level, "normal"), 1 + number * GAMES)
    run = Run()
    for record in follow_career(plan, range(0, 2 * GAMES, 2)):
        if record.error:
            sys.exit(f"seed {record.seed}: {record.error}")
        run.tries[run.cleared + 1] += 1
        run.cleared += record.outcome.winners == [1]
        run.master, run.last_seed = record.career["campaign"]["master"], record.seed
        run.cpu_seconds += record.cpu_seconds
        if run.cleared == LAST_STAGE:
            break
    return run


def report(level, runs):
    won = [run for run in runs if run.cleared == LAST_STAGE]
    tries = sum((run.tries for run in runs), Counter())
    low, high = of_rate(len(won), len(runs))
    print(f"{level}: {len(runs)} careers, {sum(run.cpu_seconds for run in runs):.0f} CPU seconds")
    print(f"  games won: {sum(run.cleared for run in runs) / tries.total():.0%} of {tries.total()}")
    print(f"  stages before the first loss: median {median(run.before_a_loss for run in runs)}")
    print(f"  stages cleared in {GAMES} games: mean {mean(run.cleared for run in runs):.1f}")
    print(f"  won stage {LAST_STAGE}: {len(won)} (95% interval {low:.0%} to {high:.0%})")
    wins = {stage: sum(run.cleared >= stage for run in runs) for stage in sorted(tries)}
    print("  tries won, by stage:", *(f"{n}:{wins[n] / tries[n]:.0%}" for n in wins))
    if won:
        print(f"  games that it took: median {median(run.tries.total() for run in won)}")
        print(
            f"  {won[0].master} wins it in: shaguan sim --mode campaign"
            f" --bots {level},normal --seed {won[0].last_seed} --games 1"
        )
    return bool(won)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", default=["normal", "hard"])
    parser.add_argument("--careers", type=int, default=10)
    asked = parser.parse_args()
    careers = range(asked.careers)
    has_won = [report(one, [run_career(one, n) for n in careers]) for one in asked.levels]
    return int(not any(has_won))


if __name__ == "__main__":
    sys.exit(main())
