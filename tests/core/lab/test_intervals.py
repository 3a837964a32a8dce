"""The intervals against a truth that is known, because the games are made up."""

import random
from collections import defaultdict

import pytest

from shaguan.core.lab import intervals
from shaguan.core.lab.ratings import OVERALL
from shaguan.core.lab.tally import Comparison, Seat, Survey

USUAL = {"lord": 0.4, "rebel": 0.55, "renegade": 0.02}
ROLES = ["lord", "rebel", "rebel", "renegade"]
EDGES = {f"hero{number}": (number - 19.5) / 200 for number in range(40)}


def edge(hero, role):
    return EDGES[hero] * (0.1 if role == "renegade" else 1)


def made_up_survey(rng, deals, alike):
    """In a share `alike` of deals, the second game repeats the first: it is no new evidence."""
    survey = Survey()

    def game(heroes):
        return [
            Seat(hero, role, rng.random() < USUAL[role] + edge(hero, role))
            for hero, role in zip(heroes, ROLES, strict=True)
        ]

    for _ in range(deals):
        heroes = rng.sample(list(EDGES), len(ROLES))
        first = game(heroes)
        survey.add(first, first if rng.random() < alike else game(heroes[1:] + heroes[:1]))
    return survey.ratings()


@pytest.mark.parametrize(("deals", "alike"), [(150, 0), (600, 0), (600, 0.8)])
def test_a_surveys_intervals_cover_the_truth_95_times_in_100(deals, alike):
    rng, covered = random.Random(1), defaultdict(list)
    for _ in range(30):
        ratings = made_up_survey(rng, deals, alike)
        by_role = [one for one in ratings if one.role != OVERALL]
        overall = defaultdict(float)
        for one in by_role:
            overall[one.hero] += one.games * edge(one.hero, one.role)
        for one in ratings:
            truth = overall[one.hero] / one.games if one.role == OVERALL else edge(*one[:2])
            covered[one.role].append(one.low <= truth <= one.high)
    shares = {role: sum(hits) / len(hits) for role, hits in covered.items()}
    print(shares)
    assert shares.pop("renegade") > 0.93
    assert all(0.93 < share < 0.98 for share in shares.values()), shares


@pytest.mark.parametrize("deals", [30, 200])
def test_a_comparisons_interval_covers_the_truth_95_times_in_100(deals):
    rng, hits = random.Random(2), 0
    for _ in range(600):
        comparison = Comparison()
        for _ in range(deals):
            luck = rng.random()
            rival_luck = luck if rng.random() < 0.3 else rng.random()
            comparison.add([Seat("a", "lord", luck < 0.5)], [Seat("b", "lord", rival_luck < 0.4)])
        overall = comparison.ratings()[0]
        hits += overall.low <= 0.1 <= overall.high
    print(hits / 600)
    assert 0.93 < hits / 600 < 0.98


def test_the_interval_of_a_rate_is_wilsons():
    assert intervals.of_rate(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert intervals.of_rate(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_one_lucky_win_proves_nothing():
    assert intervals.of_rate(1, 10)[0] < 0.01


def test_a_hero_gets_no_credit_for_drawing_the_easy_role():
    survey = Survey()
    for number in range(100):
        easy, hard = "lucky" if number % 5 else "plain", "plain" if number % 5 else "lucky"
        game = [Seat(easy, "rebel", True), Seat(hard, "lord", False)]
        survey.add(game, game)
    overall = {one.hero: one for one in survey.ratings() if one.role == OVERALL}
    assert (overall["lucky"].rate, overall["lucky"].edge, overall["plain"].edge) == (0.8, 0, 0)
