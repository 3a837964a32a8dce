"""The deal (M4 to M6) and the judge's seat (M48)."""

from collections import Counter

import pytest

from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import RefusedError
from shaguan.core.mafia import told
from support.mafia import EVERY_ROLE, deal, seen, start

KILLERS = (1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4)
SIMPLE_CIVILIANS = (5, 6, 6, 7, 8, 8, 9, 10, 11, 11, 12)
POLICE_CIVILIANS = (4, 5, 4, 5, 6, 5, 6, 7, 8, 7, 8)
BOT, PERSON = Entrant(), Entrant(is_person=True)


def counts(**options):
    return Counter(deal(**options).roles.values())


@pytest.mark.parametrize("players", range(6, 17))
def test_the_table_of_roles(players):
    killers, simple, police = (
        row[players - 6] for row in (KILLERS, SIMPLE_CIVILIANS, POLICE_CIVILIANS)
    )
    assert counts(players=players, rules="simple") == {"killer": killers, "civilian": simple}
    assert counts(players=players) == {"killer": killers, "police": killers, "civilian": police}


@pytest.mark.parametrize("rules", ["simple", "police"])
@pytest.mark.parametrize("role", ["doctor", "sniper"])
def test_an_option_turns_one_civilian(rules, role):
    expected = counts(players=10, rules=rules) + Counter([role]) - Counter(["civilian"])
    assert counts(players=10, rules=rules, **{role: True}) == expected


@pytest.mark.parametrize(
    "options", [{"players": 5}, {"players": 17}, {"players": 9, "sniper": True}]
)
def test_a_table_that_cannot_be_dealt(options):
    with pytest.raises(RefusedError):
        deal(**options)


def test_roles_and_seats_are_shuffled():
    games = [deal(seed, players=6) for seed in range(60)]
    assert {game.living("killer")[0] for game in games} == set(range(1, 7))
    assert {game.seating[0] for game in games} == set(range(1, 7))


def test_only_killers_and_police_learn_their_fellows():
    game = deal(**EVERY_ROLE)
    start(game)
    for seat, role in game.roles.items():
        team = game.living(role) if role in ("killer", "police") else [seat]
        fellows = tuple(other for other in team if other != seat)
        assert seen(game, seat, told.RoleGiven) == [(role, fellows)]
        assert game.snapshot(seat)["roles"] == [role * (other in team) for other in game.roles]


def judges(entrants):
    games = [deal(seed, entrants, players=6, judge="human") for seed in range(30)]
    assert all(sorted(game.seating) == [1, 2, 3, 4, 5, 6, 7] for game in games)
    assert all(7 not in game.roles for game in games)
    return {game.seating.index(7) for game in games}


def test_the_owner_may_appoint_the_judge():
    assert judges([PERSON, Entrant(is_person=True, appointed=True), PERSON, *[BOT] * 4]) == {1}


def test_the_lot_for_judge_is_among_people():
    assert judges([PERSON, BOT, PERSON, BOT, BOT, PERSON, BOT]) == {0, 2, 5}


@pytest.mark.parametrize("free", [True, False])
def test_a_wish_for_a_role_counts_only_where_the_room_allows_it(free):
    entrants = [Entrant(role="killer"), *[BOT] * 7]
    games = [deal(seed, entrants, free_role=free) for seed in range(10)]
    assert all(game.roles[game.seating[0]] == "killer" for game in games) == free
