"""Tunes Mafia's hard bot by self-play, and prints its style for `core/mafia/bots/styles.py`.

`python tests/bench/mafia_tuning.py [GAMES [ROUNDS [SEED]]]` starts from the present style. Each
round fits the weights of evidence to who the killers really were. It then plays GAMES on each side
against normal bots, with every habit drawn afresh each game, and keeps the values that won most.
"""

import random
import sys
from collections import defaultdict
from math import exp, log, sqrt
from operator import mul
from statistics import fmean

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.settings import read_values
from shaguan.core.mafia import told
from shaguan.core.mafia.bots.beliefs import Evidence
from shaguan.core.mafia.bots.normal import NormalBot
from shaguan.core.mafia.bots.styles import HARD, NORMAL, Weights
from shaguan.core.mafia.bots.worlds import bits
from shaguan.core.mafia.view import View
from shaguan.core.modes import find_mode
from shaguan.core.sim.play import play_out

MODE = find_mode("mafia")
SIZES = (6, 7, 8, 8, 8, 8, 9, 10, 11)
FIRST_UNSEEN_SEED = 100_000
# No habit is offered that would make it certain to lie, or people would soon read it.
TOWN = {
    "whim": (0.02, 0.08),
    "herding": (0.1, 0.3, 0.8),
    "constancy": (0, 0.05),
    "alarm": (1.8, 2.5, 4),
    "decoys": (0, 0.15, 0.3),
    "news": (0, 0.35, 0.6, 0.9),
    "impostor": (0, 0.45, 0.7),
    "last_stand": (0, 5, 7),
    "checks_up_to": (0.4, 2, 6),
}
KILLERS = {
    "killers_herding": (0.1, 0.5, 1.5),
    "protects": (0, 0.2, 0.7),
    "turns_on_a_fellow": (0.12, 0.5),
    "lost_cause": (0.45, 0.75, 1),
    "hunts_by_day": (0, 0.2, 0.6),
    "counter_claims": (0.2, 0.55, 0.9),
    "bluffs": (0.05, 0.3, 0.6),
    "bluffs_in_danger": (0.25, 0.8),
    "seconds_a_bluff": (False, True),
    "frames": (0.2, 0.6, 1),
    "frames_police": (0, 1),
    "shields": (False, True),
    "fears_the_trusted": (0, 0.5),
    "true_aim": (1.6, 2.5, 4),
    "plain_claim": (0.1, 1),
}
FITTED = Weights._fields[:-1]
NUDGE = 0.05
CAUTION = 12.0
"""How hard a fit is held to the normal bot's weights, in positions' worth of evidence."""


def play(seed, town, killers, watch=None):
    """Whether the town won, and whether the killers did."""
    assert seed < FIRST_UNSEEN_SEED
    size = SIZES[seed % len(SIZES)]
    game = MODE.deal(read_values(MODE.settings(), {"players": size}), [Entrant()] * size, seed)
    good, bots = game.first_side(), {}
    for style, seats in ((town, good), (killers, set(game.seating) - good)):
        evidence = Evidence(game.record, style.weights)
        for seat in seats:
            bots[seat] = NormalBot(View(game, seat), evidence, seed * 100 + seat, style)
    game.on_event = watch and (lambda event: watch(game, event))
    play_out(Driver(game), bots)
    winners = set(game.outcome.winners)
    return winners == good, bool(winners - good)


def as_logs(weights):
    parts = (getattr(weights, name) for name in FITTED)
    return [log(one) for part in parts for one in (part if isinstance(part, tuple) else [part])]


def from_logs(logs, like, digits=9):
    numbers = (round(exp(one), digits) for one in logs)

    def refill(part):
        return tuple(next(numbers) for _ in part) if isinstance(part, tuple) else next(numbers)

    return like._replace(**{name: refill(getattr(like, name)) for name in FITTED})


def position(game, weights):
    """For each possible killer camp, its log weight and how that moves with each log number."""
    logs, worlds = as_logs(weights), Evidence(game.record, weights).worlds()
    open_places = [place for place, weight in enumerate(worlds.weights) if weight]
    slopes = []
    for index in range(len(logs)):
        nudged = [one + NUDGE * (place == index) for place, one in enumerate(logs)]
        moved = Evidence(game.record, from_logs(nudged, weights)).worlds().weights
        slopes.append([log(moved[place] / worlds.weights[place]) / NUDGE for place in open_places])
    truth = worlds.groups.index(bits(set(game.seating) - game.first_side()))
    return [worlds.weights[place] for place in open_places], slopes, open_places.index(truth)


def fit_weights(style, seeds):
    """Most likely given the truth, by Newton's steps on one number at a time."""
    positions = []

    def watch(game, event):
        if isinstance(event, told.BallotOpened) and game.ballot == 1:
            positions.append(position(game, style.weights))

    for seed in seeds:
        play(seed, style, style if seed % 4 == 0 else NORMAL, watch)
    logs, usual = as_logs(style.weights), as_logs(NORMAL.weights)
    for index in [*range(len(logs))] * 6:
        slope, bend = CAUTION * (usual[index] - logs[index]), CAUTION
        for weights, slopes, truth in positions:
            total, weighted = sum(weights), list(map(mul, weights, slopes[index]))
            mean = sum(weighted) / total
            slope += slopes[index][truth] - mean
            bend += sum(map(mul, weighted, slopes[index])) / total - mean * mean
        step = max(-0.5, min(0.5, slope / bend))
        logs[index] += step
        for weights, slopes, _ in positions:
            weights[:] = [
                one * exp(step * by) for one, by in zip(weights, slopes[index], strict=True)
            ]
    return style._replace(weights=from_logs(logs, style.weights, 2))


def tune_habits(style, habits, seeds):
    """A value replaces the present one if it won more by a standard error."""
    rng, wins, as_town = random.Random(seeds[0]), defaultdict(list), habits is TOWN
    for seed in seeds:
        # The present value comes up most, so that the others are tried in its company.
        drawn = {
            name: rng.choice([*values, *[getattr(style, name)] * 2])
            for name, values in habits.items()
        }
        trial = style._replace(**drawn)
        won = play(seed, trial, NORMAL)[0] if as_town else play(seed, NORMAL, trial)[1]
        for pair in drawn.items():
            wins[pair].append(won)
    for name, values in habits.items():
        rates = {value: fmean(wins[name, value]) for value in values if wins[name, value]}
        print(name, *(f"{value}: {rate:.0%}" for value, rate in rates.items()), sep="  ")
        best, present = max(rates, key=rates.get), wins[name, getattr(style, name)]
        if rates[best] - fmean(present) > sqrt(0.25 / len(wins[name, best]) + 0.25 / len(present)):
            style = style._replace(**{name: best})
    return style


def changes(record, usual):
    pairs = zip(record._fields, record, usual, strict=True)
    return [f"{name}={value}" for name, value, was in pairs if value != was and name != "weights"]


def tune(games=1500, rounds=2, seed=1):
    style = HARD
    for start in range(seed, seed + rounds * 3 * games, 3 * games):
        style = fit_weights(style, range(start, start + games // 6))
        style = tune_habits(style, TOWN, range(start + games, start + 2 * games))
        style = tune_habits(style, KILLERS, range(start + 2 * games, start + 3 * games))
        weights = ", ".join(changes(style.weights, NORMAL.weights))
        print(f"HARD = Style(Weights({weights}), {', '.join(changes(style, NORMAL))})", flush=True)


if __name__ == "__main__":
    tune(*map(int, sys.argv[1:]))
