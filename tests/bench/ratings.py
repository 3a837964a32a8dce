"""Measures the ratings that ship: `python tests/bench/ratings.py [--games N] [MODE...]`.

With no mode named, those that have a file already. Run it when heroes or bots have changed.
"""

import argparse
import sys

from shaguan.core.engine.settings import read_values
from shaguan.core.files import DATA
from shaguan.core.lab.experiment import GAMES_A_DEAL, design
from shaguan.core.lab.ratings import SHIPPED, as_toml, shipped_sheets
from shaguan.core.lab.run import Run
from shaguan.core.modes import find_mode
from shaguan.core.sim.play import Plan
from shaguan.core.sim.run import all_cores
from shaguan.tui.cli.report import with_progress

SEED = 7_000_000
"""Far from the seeds on which bots are tuned or measured."""


def measure(mode, games, jobs):
    values = read_values(mode.settings(), {"packs": "all"})
    run = Run(design(Plan(mode.id, values, ("normal",), SEED)), games)
    for deal in with_progress(run.play(jobs), run.planned, mode.id, GAMES_A_DEAL):
        if deal.error:
            print(f"{mode.id}, seed {deal.seed}: {deal.error}", file=sys.stderr)
    path = DATA / SHIPPED / f"{mode.id}.toml"
    path.write_text(as_toml(run.sheet()), encoding="utf-8")
    print(f"{path}: {run.sheet().games} games, {run.errors} deals left out for errors")
    return run.errors


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*")
    parser.add_argument("--games", type=int, default=20_000, help="in each mode")
    parser.add_argument("--jobs", type=int, default=all_cores())
    asked = parser.parse_args()
    modes = [find_mode(name) for name in asked.modes or [one.mode for one in shipped_sheets()]]
    errors = [measure(mode, asked.games, asked.jobs) for mode in modes]
    sys.exit(any(errors))
