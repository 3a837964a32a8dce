"""Fits the hard bot's weights to self-play. It needs numpy, from the `bench` extra.

    python tests/bench/tune.py play casual_3v3 /tmp/teams.games --games 8000
    python tests/bench/tune.py play identity /tmp/roles.games --games 2000 --seed 50000
    python tests/bench/tune.py fit /tmp/teams.games /tmp/roles.games

`play` notes the traits of the table before every turn. `fit` finds the weights by which those
best foretell the result, and rewrites data/hero_kill/tuning/standing.toml.
"""

import argparse
import pickle
import random
from array import array
from collections import Counter, defaultdict
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import numpy as np

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.random_bot import RandomBot
from shaguan.core.engine.requests import DECLINE
from shaguan.core.engine.settings import read_values
from shaguan.core.files import DATA
from shaguan.core.hero_kill.bots.convictions import knowing_all
from shaguan.core.hero_kill.bots.imagining import TURN_OPENINGS
from shaguan.core.hero_kill.bots.standing import FORMAT, WEIGHTS_FILE, table_traits
from shaguan.core.modes import find_mode
from shaguan.core.sim.play import play_out

LAST_TUNING_SEED = 100_000
STOPS_EARLY = 0.03
FORESIGHT = 0.75
"""The lambda of TD learning: lower trusts the next turn's estimate more, and luck less."""
RIDGE = {"skill": 15.0, "spent": 1.0, "mark": 30.0, "worn": 30.0, "card": 10.0, "spare": 10.0}
ROUNDS = 60


class Explorer:
    """A normal bot with any hero, which now and then keeps what it would have played."""

    def __init__(self, bot, seed):
        self.bot, self.blind, self.rng = bot, RandomBot(seed), random.Random(seed)

    def decide(self, request):
        if request.form == "hero":
            return self.blind.decide(request)
        stops = request.form == "play" and self.rng.random() < STOPS_EARLY
        return DECLINE if stops else self.bot.decide(request)


def play(mode_id, seed):
    mode = find_mode(mode_id)
    options = {"packs": "all", "decks": "all" if seed % 3 == 0 else "standard"}
    values = read_values(mode.settings(), options)
    table = mode.deal(values, [Entrant()] * mode.capacity(values), seed)
    viewer, stakes, keys = min(table.first_side()), {}, {}
    rows, held, unseen = [], Counter(), Counter()

    def note(event):
        if type(event) not in TURN_OPENINGS:
            return
        if (living := len(table.order)) not in stakes:
            stakes[living] = knowing_all(table)[viewer].stakes({})
        row = defaultdict(float, {("mode", mode_id): 1})
        for share, traits in table_traits(table, stakes[living]):
            for key, amount in traits:
                row[key] += share * amount
        columns = array("H", [keys.setdefault(key, len(keys)) for key in row])
        rows.append((columns, array("f", row.values())))
        if len(rows) % 4 == 0:
            hands = [card.family for seat in table.order[1:] for card in seat.hand]
            held.update(hands)
            heap = hands + [card.family for card in table.pile]
            for family, count in Counter(heap).items():
                unseen[family] += count * len(hands) / len(heap)

    table.on_event = note
    bots = mode.bots(table, dict.fromkeys(table.seating, "normal"), seed)
    play_out(Driver(table), {seat: Explorer(bot, seed * 16 + seat) for seat, bot in bots.items()})
    winners = table.outcome.winners
    return list(keys), rows, float(viewer in winners) if winners else 0.5, held, unseen


class Positions:
    """Every noted table, as one sparse matrix."""

    def __init__(self, games):
        self.keys, columns, amounts, sizes = {}, [], [], []
        for keys, rows, *_ in games:
            place = np.array([self.keys.setdefault(key, len(self.keys)) for key in keys], "int16")
            columns.append(place[np.concatenate([row[0] for row in rows])])
            amounts.append(np.concatenate([row[1] for row in rows]))
            sizes += [len(row[0]) for row in rows]
        self.columns, self.amounts = np.concatenate(columns), np.concatenate(amounts)
        self.rows = np.repeat(np.arange(len(sizes), dtype="int32"), sizes)
        self.starts = np.cumsum([0, *sizes])
        lengths = [len(game[1]) for game in games]
        self.results = np.repeat([game[2] for game in games], lengths)
        left = np.concatenate([np.arange(length)[::-1] for length in lengths])
        self.by_turns_left = [np.flatnonzero(left == turns) for turns in range(1, max(lengths))]

    def chances(self, weights):
        log_odds = np.add.reduceat(
            weights.astype("f")[self.columns] * self.amounts, self.starts[:-1]
        )
        return 0.5 + 0.5 * np.tanh(log_odds / 2)

    def gram(self):
        total = np.zeros((len(self.keys), len(self.keys)))
        for first in range(0, len(self.results), 5000):
            last = min(first + 5000, len(self.results))
            part = slice(self.starts[first], self.starts[last])
            block = np.zeros((last - first, len(self.keys)), "f")
            block[self.rows[part] - first, self.columns[part]] = self.amounts[part]
            total += block.T @ block
        return total

    def targets(self, chances):
        targets = self.results.copy()
        for now in self.by_turns_left:
            targets[now] = FORESIGHT * targets[now + 1] + (1 - FORESIGHT) * chances[now + 1]
        return targets


def fit(games):
    positions = Positions([game for game in games if game[1]])
    ridge = np.array([RIDGE.get(group, 5.0) for group, _ in positions.keys])
    step = np.linalg.inv(positions.gram() * 0.2 + np.diag(ridge))
    weights = np.zeros(len(ridge))
    for _ in range(ROUNDS):
        chances = positions.chances(weights)
        errors = (positions.targets(chances) - chances).astype("f")
        slope = np.bincount(positions.columns, positions.amounts * errors[positions.rows])
        weights += step @ (slope - ridge * weights)
    error = np.mean((positions.chances(weights) - positions.results) ** 2)
    print(f"{len(games)} games, {len(positions.results)} turns, Brier score {error:.4f}")
    return dict(zip(positions.keys, weights, strict=True))


def how_often_kept(games):
    held, unseen = Counter(), Counter()
    for game in games:
        held.update(game[3])
        unseen.update(game[4])
    return {("kept", family): (held[family] + 1) / (fair + 1) for family, fair in unseen.items()}


def write(weights, games):
    lines = [f"# Fitted to {games} games by tests/bench/tune.py.", f"format = {FORMAT}"]
    for group in sorted({group for group, _ in weights} - {"mode"}):
        named = sorted((name, one) for (its, name), one in weights.items() if its == group)
        lines += ["", f"[{group}]", *[f"{name} = {weight:.3f}" for name, weight in named]]
    (DATA / WEIGHTS_FILE).write_text("\n".join(lines) + "\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    playing = commands.add_parser("play")
    playing.add_argument("mode")
    playing.add_argument("file", type=Path)
    playing.add_argument("--games", type=int, default=8000)
    playing.add_argument("--seed", type=int, default=1)
    playing.add_argument("--jobs", type=int, default=1)
    commands.add_parser("fit").add_argument("files", type=Path, nargs="+")
    args = parser.parse_args()
    if args.command == "fit":
        games = [game for file in args.files for game in pickle.loads(file.read_bytes())]
        write(fit(games) | how_often_kept(games), len(games))
    elif args.seed + args.games > LAST_TUNING_SEED:
        parser.error(f"seeds from {LAST_TUNING_SEED} are kept for measuring")
    else:
        seeds = range(args.seed, args.seed + args.games)
        with Pool(args.jobs) as pool:
            args.file.write_bytes(pickle.dumps(pool.map(partial(play, args.mode), seeds, 20)))


if __name__ == "__main__":
    main()
