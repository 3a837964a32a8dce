"""How `sim` and `lab` scale with jobs and with games: `python tests/bench/sim_scaling.py`.

It needs two idle cores. Times are of the whole command, with its start-up.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time

# A child's peak memory starts at its parent's, so this script imports nothing large.
SHAGUAN = [sys.executable, "-c", "from shaguan.tui.cli.main import main; main()"]
LEAST_SPEED_UP, MOST_GROWTH = 1.8, 1.05


def measure(command, games, jobs):
    """Seconds on the clock, and the peak memory of its largest process in MB."""
    with tempfile.TemporaryDirectory() as folder:
        flags = f"{command} --packs standard --games {games} --jobs {jobs} --json".split()
        started = time.perf_counter()
        process = subprocess.Popen(
            [*SHAGUAN, *flags, "--data-dir", folder], stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    if status:
        sys.exit(f"shaguan {' '.join(flags)} failed")
    return seconds, usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)


def meets_targets(command, games, rounds):
    """One job and two take turns, so that both meet the same state of the machine."""
    pairs = [(measure(command, games, 1), measure(command, games, 2)) for _ in range(rounds)]
    speed_up = statistics.median(one[0] / two[0] for one, two in pairs)
    print(f"{command}: two jobs are {speed_up:.2f} times as fast as one, on {games} games")
    few, many = pairs[-1][1][1], measure(command, games * 10, 2)[1]
    print(f"{command}: {few:.1f} MB for {games} games, {many:.1f} MB for {games * 10}")
    return speed_up >= LEAST_SPEED_UP and many <= few * MOST_GROWTH


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commands", nargs="*", default=["sim"], help="sim, lab or both")
    parser.add_argument(
        "--games", type=int, default=1000, help="memory is compared at ten times this"
    )
    parser.add_argument("--rounds", type=int, default=3)
    asked = parser.parse_args()
    met = [meets_targets(command, asked.games, asked.rounds) for command in asked.commands]
    sys.exit(not all(met))
