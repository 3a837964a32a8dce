import random
from collections import Counter
from itertools import permutations
from math import prod

import pytest

from shaguan.core.engine.events import SPECTATOR
from shaguan.core.hero_kill.bots.evidence import Evidence
from shaguan.core.hero_kill.bots.role_beliefs import RoleBeliefs
from shaguan.core.hero_kill.bots.worlds import FreeWorlds, Worlds
from shaguan.core.hero_kill.view import View
from support.tables import deal

PLACES = {"a": 2, "b": 4, "c": 1}
SEATS = range(2, 9)


def weighed():
    rng, worlds = random.Random(1), Worlds(SEATS, PLACES)
    fits = {seat: {side: rng.uniform(0.1, 1) for side in PLACES} for seat in SEATS}
    for seat, fit in fits.items():
        worlds.weigh(seat, list(fit.values()))
    return worlds, fits


def by_hand(fits, seat, known):
    totals = Counter()
    for sides in set(permutations("aabbbbc")):
        world = dict(zip(SEATS, sides, strict=True))
        if known.items() <= world.items():
            totals[world[seat]] += prod(fits[one][side] for one, side in world.items())
    return [totals[side] / totals.total() for side in PLACES]


def test_odds_are_exact_over_all_105_worlds_and_after_a_side_is_shown():
    worlds, fits = weighed()
    assert len(worlds) == 105
    assert worlds.odds(4) == pytest.approx(by_hand(fits, 4, {}))
    worlds.reveal(5, "a")
    assert len(worlds) == 30
    assert worlds.odds(4, (8, "c")) == pytest.approx(by_hand(fits, 4, {5: "a", 8: "c"}))


def test_samples_follow_the_odds_and_fill_the_places():
    (worlds, _), rng = weighed(), random.Random(2)
    drawn = [worlds.sample(rng, {3: "b"}) for _ in range(2000)]
    assert all(Counter(one.values()) == PLACES and one[3] == "b" for one in drawn)
    shares = [sum(one[6] == side for one in drawn) / 2000 for side in PLACES]
    assert shares == pytest.approx(worlds.odds(6, (3, "b")), abs=0.04)


def test_no_run_of_deeds_rules_a_side_out_for_good():
    worlds = Worlds([1, 2], {"a": 1, "b": 1})
    for likelihoods in [[1, 0.03]] * 500 + [[0.03, 1]] * 3:
        worlds.weigh(1, likelihoods)
    assert worlds.odds(1)[1] > 0.9


def test_with_no_places_to_fill_one_seat_says_nothing_of_another():
    worlds = FreeWorlds([1, 2], "abc")
    worlds.weigh(1, [0.5, 0.25, 0.25])
    assert worlds.odds(1) == [0.5, 0.25, 0.25]
    assert worlds.odds(2, (1, "a")) == pytest.approx([1 / 3] * 3)
    assert worlds.sample(random.Random(0), {1: "c"})[1] == "c"


def test_a_seat_counts_its_own_role_and_the_lords():
    table = deal(1)
    me = next(seat.number for seat in table.seats if seat.role == "renegade")
    beliefs = RoleBeliefs(View(table, me), Evidence(View(table, SPECTATOR)))
    odds = {"lord": 0, "loyalist": 1 / 3, "rebel": 2 / 3, "renegade": 0}
    assert beliefs.odds(2 if me != 2 else 3) == pytest.approx(odds)
    world = beliefs.sample(random.Random(0))
    assert (world[1], world[me]) == ("lord", "renegade")
    assert Counter(world.values()) == Counter(seat.role for seat in table.seats)
