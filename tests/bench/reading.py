"""How well normal bots read the table: identity, eight seats, all packs, from round 3 on.

A guess is taken at each play phase's first request: that seat's likeliest side (the lord's, the
rebels' or the renegade's) for every other living seat whose role is hidden. A harm is a hostile
card or a harmful skill that a seat chose to aim at one other seat.
"""

import argparse
from collections import Counter
from math import sqrt
from multiprocessing import Pool

from rich.progress import track

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.requests import Purpose
from shaguan.core.engine.settings import read_values
from shaguan.core.hero_kill.roles import LORD, LOYALIST, RENEGADE
from shaguan.core.modes import find_mode

MODE = find_mode("identity")
VALUES = read_values(MODE.settings(), {"players": 8, "packs": "all"})
FROM_ROUND = 3
FIGURES = {
    "best guess at a side is right": ("right", "guesses"),
    "harm that falls on one's own side": ("own", "harms"),
    "harms to enemies a turn": ("enemy", "turns"),
    "the lord's side wins": ("lord", "games"),
    "the rebels win": ("rebel", "games"),
    "the renegade wins": ("renegade", "games"),
}


def side(role):
    return LORD if role == LOYALIST else role


def harmed(table, request, answer):
    """The one seat that this answer chooses to harm, if there is one."""
    if len(answer.seats) != 1 or answer.seats[0] == request.seat:
        return None
    option, target = request.option(answer.option), table.seat(answer.seats[0])
    if not hasattr(option, "face"):
        return target if (option.purpose or request.purpose) is Purpose.HARM else None
    advice = table.library.card_advice.get(option.face(answer.items, answer.choice).id)
    robs = advice and advice.lifts_delayed and not target.delayed
    return target if robs or (advice and advice.hostility > 0) else None


def count_guesses(table, me, beliefs, counts):
    for seat in table.order:
        if seat is not me and not seat.role_shown:
            odds = beliefs.odds(seat.number)
            counts.update(guesses=1, right=side(max(odds, key=odds.get)) == side(seat.role))


def watch(seed):
    table = MODE.deal(VALUES, [Entrant()] * 8, seed)
    bots = MODE.bots(table, dict.fromkeys(table.seating, "normal"), seed)
    counts, driver, last_turn = Counter(games=1), Driver(table), 0
    driver.start()
    while driver.open:
        for number, request in list(driver.open.items()):
            me, answer = table.seat(number), bots[number].decide(request)
            if table.round >= FROM_ROUND:
                if request.form == "play" and last_turn != table.turns:
                    last_turn = table.turns
                    counts["turns"] += me.role != RENEGADE
                    count_guesses(table, me, bots[number].beliefs, counts)
                if me.role != RENEGADE and (target := harmed(table, request, answer)):
                    is_own = side(target.role) == side(me.role)
                    counts.update(["harms", "own" if is_own else "enemy"])
            driver.answer(number, answer)
    counts.update({side(table.seat(number).role) for number in table.outcome.winners})
    return counts


def ratio(games, top, bottom):
    """And its 95% margin. Games are independent, but what happens within one is not."""
    total = sum(game[bottom] for game in games) or 1
    value = sum(game[top] for game in games) / total
    spread = sum((game[top] - value * game[bottom]) ** 2 for game in games)
    return value, 1.96 * sqrt(spread) / total


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1_000_000, help="tune below 100000")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    if args.games < 1 or args.jobs < 1:
        parser.error("--games and --jobs must be 1 or more")
    with Pool(args.jobs) as pool:
        played = pool.imap(watch, range(args.seed, args.seed + args.games), 20)
        games = list(track(played, "games", args.games, transient=True))
    for name, (top, bottom) in FIGURES.items():
        value, margin = ratio(games, top, bottom)
        form = ".3f" if bottom == "turns" else ".1%"
        print(f"{name:36}{value:7{form}} ± {margin:{form}}")


if __name__ == "__main__":
    main()
