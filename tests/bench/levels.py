"""How often one level of Hero Kill bot beats another, with all packs.

    python tests/bench/levels.py casual_3v3 hard,normal --games 600

Each deal is played twice, with the sides swapped. Only this benchmark has the levels `told`, a
normal bot that knows every role, and `hard-play`, a hard bot that picks heroes as normal does.
"""

import argparse
import statistics
import time
from functools import partial
from multiprocessing import Pool

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.settings import read_values
from shaguan.core.hero_kill.bots.convictions import knowing_all
from shaguan.core.hero_kill.bots.normal import NormalBot
from shaguan.core.hero_kill.view import View
from shaguan.core.modes import find_mode
from shaguan.core.sim.play import play_out

FIRST_UNTUNED_SEED = 1_000_000
BASED_ON = {"told": "normal", "hard-play": "hard"}


class ToldBeliefs:
    def __init__(self, table, seat):
        self.table, self.seat, self.state = table, seat, None

    def __getattr__(self, name):
        table = self.table
        state = [(seat.alive, seat.hp, len(seat.hand)) for seat in table.seats]
        if state != self.state:
            self.state, self.now = state, knowing_all(table)[self.seat]
        return getattr(self.now, name)


class Timed:
    def __init__(self, bot, level):
        self.bot, self.level, self.seconds = bot, level, []

    def decide(self, request):
        if self.level == "hard-play" and request.form == "hero":
            return NormalBot.decide(self.bot, request)
        started = time.process_time()
        answer = self.bot.decide(request)
        if request.form == "play":
            self.seconds.append(time.process_time() - started)
        return answer


def play(mode_id, options, pair, first_seed, number):
    """The score of the first level, whether it had the first side, and its times for a move."""
    mode, seed, is_first = find_mode(mode_id), first_seed + number // 2, number % 2 == 0
    values = read_values(mode.settings(), {"packs": "all", **options})
    table = mode.deal(values, [Entrant()] * mode.capacity(values), seed)
    ours = {seat for seat in table.seating if (seat in table.first_side()) == is_first}
    levels = {seat: pair[seat not in ours] for seat in sorted(table.seating)}
    bots = mode.bots(table, {seat: BASED_ON.get(one, one) for seat, one in levels.items()}, seed)
    for seat in [seat for seat, level in levels.items() if level == "told"]:
        bots[seat] = NormalBot(View(table, seat), ToldBeliefs(table, seat), seed + seat)
    timed = {seat: Timed(bot, levels[seat]) for seat, bot in bots.items()}
    play_out(Driver(table), timed)
    winners = table.outcome.winners
    score = len(ours.intersection(winners)) / len(winners) if winners else None
    return score, is_first, [one for seat in ours for one in timed[seat].seconds]


def report(pair, results):
    """A draw is not a win. The interval is over deals, since the two games of one are related."""
    wins = [score or 0 for score, _, _ in results]
    deals = [(one + other) / 2 for one, other in zip(wins[::2], wins[1::2], strict=True)]
    margin = 1.96 * statistics.stdev(deals) / len(deals) ** 0.5
    draws = sum(score is None for score, _, _ in results)
    first, second = statistics.mean(wins[::2]), statistics.mean(wins[1::2])
    print(
        f"{pair[0]} beats {pair[1]} in {statistics.mean(wins):.1%} ± {margin:.1%} of {len(wins)}"
        f" games: {first:.1%} as the first side, {second:.1%} as the other; {draws} drawn"
    )
    times = sorted(one * 1000 for _, _, seconds in results for one in seconds)
    print(
        f"CPU for a play-phase move of {pair[0]}: mean {statistics.mean(times):.1f} ms,"
        f" p99 {times[len(times) * 99 // 100]:.1f} ms, most {times[-1]:.1f} ms;"
        f" {sum(times) / len(wins) / 1000:.2f} s a game"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode")
    parser.add_argument("levels", metavar="A,B", type=lambda text: text.split(","))
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=FIRST_UNTUNED_SEED)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    args = parser.parse_args()
    known = (*find_mode(args.mode).bot_levels, *BASED_ON)
    if len(args.levels) != 2 or not set(args.levels) <= set(known):
        parser.error(f"give two of {', '.join(known)}")
    if args.games < 4 or args.games % 2 or args.jobs < 1:
        parser.error("--games must be even and at least 4, and --jobs at least 1")
    options = dict(one.partition("=")[::2] for one in args.option)
    one_game = partial(play, args.mode, options, args.levels, args.seed)
    with Pool(args.jobs) as pool:
        report(args.levels, pool.map(one_game, range(args.games), 2))


if __name__ == "__main__":
    main()
