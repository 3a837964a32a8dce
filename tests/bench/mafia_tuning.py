"""Tunes Mafia's hard bot by self-play, and prints its style for `core/mafia/bots/styles.py`.

`python tests/bench/mafia_tuning.py [GAMES [ROUNDS [SEED]]]` starts from the present style. A round
is GAMES on each side against normal bots. Every weight and habit is drawn afresh for each game, so
that each game says something about all of them, and the values that won most are kept.
"""

import random
import sys
from collections import defaultdict
from math import sqrt
from statistics import fmean

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.settings import read_values
from shaguan.core.mafia.bots.beliefs import Evidence
from shaguan.core.mafia.bots.normal import NormalBot
from shaguan.core.mafia.bots.styles import HARD, NO_SIGN, NORMAL, Style, Weights
from shaguan.core.mafia.view import View
from shaguan.core.modes import find_mode
from shaguan.core.sim.play import play_out

MODE = find_mode("mafia")
SIZES = (6, 7, 8, 8, 8, 8, 9, 10, 11)
LAST_SEED = 99_999
TOWN = {
    "naming": ((1.12, 1.1, 0.5), (1.12, 1.1, 0.25), (1.35, 1.1, 0.4)),
    "vote": ((1.15, 1.15, 0.4), (1.0, 1.15, 0.3)),
    "runoff_vote": (NO_SIGN, (1.1, 1.1, 0.6)),
    "silenced_accuser": (1.2, 1.7),
    "bluff": (0.02, 0.05),
    "herding": (0.1, 0.3),
    "alarm": (1.8, 2.5),
    "decoys": (0.15, 0.3),
    "news": (0.35, 0.6),
    "impostor": (0.45, 0.7),
    "last_stand": (0, 5, 7),
    "checks_up_to": (0.4, 2),
}
# Nothing here makes it certain to lie, or people would soon read it.
KILLERS = {
    "killers_whim": (0.03, 0.08),
    "killers_herding": (0.1, 0.5, 1.5),
    "protects": (0, 0.2, 0.7),
    "turns_on_a_fellow": (0.12, 0.5),
    "lost_cause": (0.45, 0.75),
    "counter_claims": (0.2, 0.55),
    "bluffs": (0.05, 0.3),
    "bluffs_in_danger": (0.25, 0.8),
    "frames": (0.2, 0.6, 1),
    "true_aim": (1.2, 1.6, 2.5),
    "friendly_fire": (0.1, 0.4),
    "plain_claim": (0.1, 1),
}


def wins(seed, style, as_town):
    if seed > LAST_SEED:
        sys.exit(f"Seeds above {LAST_SEED} are kept for measuring the result.")
    size = SIZES[seed % len(SIZES)]
    game = MODE.deal(read_values(MODE.settings(), {"players": size}), [Entrant()] * size, seed)
    ours = {seat for seat in game.seating if (seat in game.first_side()) == as_town}
    bots = {}
    for one, seats in ((style, ours), (NORMAL, set(game.seating) - ours)):
        evidence = Evidence(game.record, one.weights)
        for seat in seats:
            bots[seat] = NormalBot(View(game, seat), evidence, seed * 100 + seat, one)
    play_out(Driver(game), bots)
    return set(game.outcome.winners) == ours


def flattened(style):
    return style.weights._asdict() | {name: getattr(style, name) for name in Style._fields[1:]}


def style_of(numbers):
    weights = Weights(*(numbers[name] for name in Weights._fields))
    return Style(weights, *(numbers[name] for name in Style._fields[1:]))


def improved(present, choices, seeds):
    """A value replaces the present one if it won more by a standard error."""
    rng, results, kept = random.Random(seeds[0]), defaultdict(list), dict(present)
    for seed in seeds:
        # The present value comes up most, so that the others are tried in its company.
        drawn = {name: rng.choice([*values, present[name]]) for name, values in choices.items()}
        won = wins(seed, style_of(present | drawn), as_town=choices is TOWN)
        for pair in drawn.items():
            results[pair].append(won)
    for name in choices:
        tried = {value: won for (one, value), won in results.items() if one == name}
        rates = {value: fmean(won) for value, won in sorted(tried.items())}
        print(name, *(f"{value}: {rate:.0%}" for value, rate in rates.items()), sep="  ")
        best, now = max(rates, key=rates.get), present[name]
        if now in rates and rates[best] - rates[now] > sqrt(
            0.25 / len(tried[best]) + 0.25 / len(tried[now])
        ):
            kept[name] = best
    return kept


def tune(games=2000, rounds=2, seed=1):
    numbers, usual = flattened(HARD), flattened(NORMAL)
    for start in range(seed, seed + rounds * 2 * games, 2 * games):
        numbers = improved(numbers, TOWN, range(start, start + games))
        numbers = improved(numbers, KILLERS, range(start + games, start + 2 * games))
        weights, habits = (
            ", ".join(f"{name}={numbers[name]}" for name in names if numbers[name] != usual[name])
            for names in (Weights._fields, Style._fields[1:])
        )
        print(f"HARD = Style(Weights({weights}), {habits})", flush=True)


if __name__ == "__main__":
    tune(*map(int, sys.argv[1:]))
