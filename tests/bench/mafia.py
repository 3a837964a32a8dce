"""Mafia's figures: `python tests/bench/mafia.py soak`, `strength`, `levels` or `thinking`."""

import random
import sys
import time
from collections import Counter
from multiprocessing import Pool
from statistics import fmean, stdev

from rich.progress import track

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.settings import read_values
from shaguan.core.mafia.shapes import EVIL, GOOD, I_AM, I_CHECKED, I_TRUST, REASON, camp_of
from shaguan.core.modes import find_mode
from shaguan.core.sim.play import Plan, play_game, play_out

MODE = find_mode("mafia")
SIZES = range(6, 17)
PAIRS = (("random", "random"), ("normal", "random"), ("random", "normal"), ("normal", "normal"))
"""The town's level, and the killer camp's."""
RUNGS = (("normal", "random"), ("normal", "easy"), ("hard", "normal"))
UNTUNED = 1_000_000
"""No seed from here on is used for tuning."""


def any_table(seed):
    """What `shaguan sim --mode mafia --check` plays, with options and levels drawn by the seed."""
    rng = random.Random(seed)
    values = {one.id: rng.choice(one.allowed) for one in MODE.settings()}
    values["sniper"] &= values["players"] >= 10
    return play_game(
        Plan(MODE.id, values, tuple(rng.choices(MODE.bot_levels, k=2)), seed, check=True), 0
    )


def soak(games=10_000):
    counts = Counter()
    with Pool() as pool:
        for record in track(pool.imap(any_table, range(1, games + 1), 20), "games", games):
            counts.update(games=1, errors=bool(record.error))
            counts["draws"] += bool(record.outcome) and not record.outcome.winners
            if record.error:
                print(f"seed {record.seed}: {record.error}")
    print(dict(counts))
    sys.exit(bool(counts["errors"]))


class Silent:
    """A random bot that makes no claims, and so cannot be caught in a lie."""

    def __init__(self, bot):
        self.bot = bot

    def decide(self, request):
        while (answer := self.bot.decide(request)).option in (I_AM, I_CHECKED, I_TRUST, REASON):
            pass
        return answer


def winner(plan):
    game = MODE.deal(plan.values, [Entrant()] * plan.values["players"], plan.seed)
    town = game.first_side()
    levels = {seat: plan.levels[seat not in town] for seat in game.seating}
    plain = {seat: level.replace("silent", "random") for seat, level in levels.items()}
    bots = MODE.bots(game, plain, plan.seed)
    silent = {seat: Silent(bots[seat]) for seat in bots if levels[seat] == "silent"}
    play_out(Driver(game), bots | silent)
    outcome = game.outcome
    return camp_of(outcome.sides[outcome.winners[0]]) if outcome.winners else ""


def strength(deals=200, rules="police"):
    pairs = (*PAIRS, ("random", "silent"), ("normal", "silent"))
    print("town : killers wins, % | " + " | ".join(f"{a} v {b}" for a, b in pairs))
    totals = {pair: Counter() for pair in pairs}

    def shares(won):
        town, killers = won[GOOD], won.total() - won[GOOD] - won[""]
        return f"{100 * town / won.total():.0f} : {100 * killers / won.total():.0f}"

    with Pool() as pool:
        for size in SIZES:
            values, row = read_values(MODE.settings(), {"players": size, "rules": rules}), []
            for pair in pairs:
                plans = [Plan(MODE.id, values, pair, seed) for seed in range(1, deals + 1)]
                won = Counter(pool.map(winner, plans))
                totals[pair] += won
                row.append(shares(won))
            print(size, *row, sep=" | ", flush=True)
    print("all", *map(shares, totals.values()), sep=" | ")


def levels(deals=500, deals_a_size=20):
    """Each deal is played twice, with the sides swapped. A draw is no win."""
    for title, sizes, count in (("8 seats", [8], deals), ("6 to 16 seats", SIZES, deals_a_size)):
        tables = [
            (read_values(MODE.settings(), {"players": size}), UNTUNED * size + number)
            for size in sizes
            for number in range(count)
        ]
        for pair in RUNGS if len(tables) > 1 else ():
            town = [winner(Plan(MODE.id, one, pair, seed)) == GOOD for one, seed in tables]
            killers = [winner(Plan(MODE.id, one, pair[::-1], seed)) == EVIL for one, seed in tables]
            both = list(map(fmean, zip(town, killers, strict=True)))
            print(
                f"{title}, {' v '.join(pair)}, {len(tables)} deals: {with_interval(both)};",
                f"as town {with_interval(town)}, as killers {with_interval(killers)}",
                flush=True,
            )


def with_interval(scores):
    return f"{fmean(scores):.1%} ± {196 * stdev(map(float, scores)) / len(scores) ** 0.5:.1f}"


class Timed:
    def __init__(self, bot, times):
        self.bot, self.times = bot, times

    def decide(self, request):
        started = time.perf_counter()
        answer = self.bot.decide(request)
        self.times.append((time.perf_counter() - started) * 1000)
        return answer


def thinking(games=100, level="normal"):
    """At the largest table. In every other game half are random, and make a great many claims."""
    values = read_values(MODE.settings(), {"players": 16, "doctor": True, "sniper": True})
    times = []
    for seed in track(range(1, games + 1), "games", transient=True):
        game = MODE.deal(values, [Entrant()] * 16, seed)
        levels = {seat: "random" if seed % 2 and seat % 2 else level for seat in game.seating}
        bots = MODE.bots(game, levels, seed)
        timed = {seat: Timed(bots[seat], times) for seat in bots if levels[seat] == level}
        play_out(Driver(game), bots | timed)
    times.sort()
    middle, high = times[len(times) // 2], times[len(times) * 99 // 100]
    print(f"{len(times)} decisions: median {middle:.1f} ms, p99 {high:.1f}, most {times[-1]:.1f}")


if __name__ == "__main__":
    name, *rest = sys.argv[1:]
    run = {"soak": soak, "strength": strength, "levels": levels, "thinking": thinking}[name]
    run(*(int(word) if word.isdecimal() else word for word in rest))
