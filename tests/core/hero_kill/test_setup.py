"""Roles, the choice of heroes and the deal (C2 to C8)."""

from collections import Counter
from dataclasses import replace

import pytest

from shaguan.core.engine.events import SPECTATOR, seen_by
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import RefusedError
from shaguan.core.engine.requests import Answer
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.kit import always
from shaguan.core.hero_kill.modes.identity import Identity
from shaguan.core.hero_kill.timing import CARDS_GAINED, GAME_STARTS
from support.tables import (
    DECK_SIZE,
    LIBRARY,
    MODE,
    deal,
    events,
    mode_with,
    start,
    time_out,
    time_out_until_play,
)

STANDARD = [hero.id for hero in LIBRARY.heroes.values() if hero.pack == "standard"]


def role_counts(table):
    counts = Counter(seat.role for seat in table.seats)
    return tuple(counts[role] for role in ("lord", "loyalist", "rebel", "renegade"))


def only(heroes):
    """The options that leave this many heroes in the pool."""
    return {"packs": ["standard"], "banned": STANDARD[heroes:]}


def offers(driver):
    return {seat: list(request.items) for seat, request in driver.open.items()}


def pick(driver, seat, hero):
    driver.answer(seat, Answer("pick", (hero,)))


def led_by(hero, players, mode=MODE):
    entrants = [Entrant("lord", hero), *[Entrant()] * (players - 1)]
    table = deal(entrants=entrants, mode=mode, players=players, free_role=True)
    time_out_until_play(start(table))
    return table


@pytest.mark.parametrize(
    ("players", "renegades", "roles"),
    [
        (2, 1, (1, 0, 1, 0)),
        (3, 1, (1, 0, 1, 1)),
        (4, 1, (1, 0, 2, 1)),
        (5, 1, (1, 1, 2, 1)),
        (6, 1, (1, 1, 3, 1)),
        (7, 1, (1, 2, 3, 1)),
        (8, 1, (1, 2, 4, 1)),
        (9, 1, (1, 3, 4, 1)),
        (10, 1, (1, 3, 5, 1)),
        (6, 2, (1, 1, 2, 2)),
        (8, 2, (1, 2, 3, 2)),
        (10, 2, (1, 3, 4, 2)),
        (8, 0, (1, 3, 4, 0)),
        (10, 0, (1, 4, 5, 0)),
    ],
)
def test_the_role_table(players, renegades, roles):
    table = deal(players=players, renegades=renegades)
    assert role_counts(table) == roles
    assert table.seat(1).role == "lord"
    assert [seat.number for seat in table.seats if seat.role_shown] == [1]
    assert sorted(table.seating) == list(range(1, players + 1))


@pytest.mark.parametrize(
    "options",
    [
        *({"players": players, "renegades": 2} for players in (2, 3, 4, 5, 7, 9)),
        *({"players": players, "renegades": 0} for players in (2, 3, 4, 5, 6, 7, 9)),
        {"players": 1},
        {"players": 11},
        {"hero_choices": 2},
        {"hero_choices": 11},
        {"reshuffles": 0},
        {"reshuffles": 21},
    ],
    ids=str,
)
def test_options_outside_the_rules_are_refused(options):
    with pytest.raises(RefusedError):
        deal(**options)


def test_any_player_may_get_any_role_and_any_seat_any_hidden_one():
    tables = [deal(seed, players=5) for seed in range(40)]
    assert len({table.seat(table.seating[0]).role for table in tables}) == 4
    assert {table.seat(2).role for table in tables} == {"loyalist", "rebel", "renegade"}


def test_a_role_is_told_to_its_own_seat_only():
    table = deal(players=4)
    start(table)
    for viewer in range(5):
        seen = [seen_by(event, viewer) for event in table.events]
        seats = [event.seat for event in seen if isinstance(event, told.RoleDealt)]
        assert seats == ([] if viewer == SPECTATOR else [viewer])


def test_a_wish_for_a_role_needs_the_option():
    entrants = [Entrant("renegade"), *[Entrant()] * 7]

    def roles_given(**options):
        tables = [deal(seed, entrants, **options) for seed in range(12)]
        return {table.seat(table.seating[0]).role for table in tables}

    assert roles_given(free_role=True) == {"renegade"}
    assert len(roles_given()) > 1


def test_a_clash_of_roles_is_settled_by_lot():
    entrants = [Entrant("lord"), Entrant("lord"), Entrant(), Entrant()]
    tables = [deal(seed, entrants, players=4, free_role=True) for seed in range(12)]
    assert {table.seating.index(1) for table in tables} == {0, 1}
    assert {role_counts(table) for table in tables} == {(1, 0, 2, 1)}


@pytest.mark.parametrize(("options", "each"), [({}, 5), ({"hero_choices": 3}, 3)])
def test_the_lord_picks_first_and_no_hero_is_offered_twice(options, each):
    table = deal(players=5, **options)
    driver = start(table)
    assert {seat: len(heroes) for seat, heroes in offers(driver).items()} == {1: each}
    chosen = offers(driver)[1][1]
    pick(driver, 1, chosen)
    assert events(table, told.HeroShown) == [told.HeroShown(1, chosen)]
    assert [len(heroes) for heroes in offers(driver).values()] == [each] * 4
    offered = {hero for heroes in offers(driver).values() for hero in heroes}
    assert len(offered - {chosen}) == each * 4


def test_the_other_picks_are_secret_until_all_are_in():
    table = deal(players=4, packs="standard")
    driver = start(table)
    time_out(driver)
    before = table.snapshot(SPECTATOR)
    last = {seat: heroes[-1] for seat, heroes in offers(driver).items()}
    pick(driver, 3, last[3])
    pick(driver, 2, last[2])
    assert table.snapshot(SPECTATOR) == before
    assert len(events(table, told.HeroShown)) == 1
    pick(driver, 4, last[4])
    assert events(table, told.HeroShown)[1:] == [told.HeroShown(*pick) for pick in last.items()]


@pytest.mark.parametrize(("pool", "each"), [(4, 1), (6, 1), (7, 2), (15, 4), (16, 5)])
def test_a_small_pool_is_shared_out_with_the_lords_leftovers(pool, each):
    driver = start(deal(players=4, **only(pool)))
    assert len(offers(driver)[1]) == min(pool, 5)
    time_out(driver)
    assert [len(heroes) for heroes in offers(driver).values()] == [each] * 3
    assert {hero for heroes in offers(driver).values() for hero in heroes} < set(STANDARD[:pool])


def test_fewer_heroes_than_seats_make_no_game():
    with pytest.raises(RefusedError) as refused:
        deal(players=4, **only(3))
    assert refused.value.why.key == "bad.few_heroes"


def test_a_free_choice_offers_every_hero_and_settles_a_clash_by_lot():
    winners = set()
    for seed in range(10):
        table = deal(seed, players=3, free_hero=True, packs=["standard"])
        driver = start(table)
        assert offers(driver) == {1: STANDARD}
        pick(driver, 1, "cao_cao")
        assert "cao_cao" not in offers(driver)[2]
        pick(driver, 2, "yue_fei")
        pick(driver, 3, "yue_fei")
        ((loser, left),) = offers(driver).items()
        assert set(left) == set(STANDARD) - {"cao_cao", "yue_fei"}
        pick(driver, loser, "xi_shi")
        assert table.cast() == {1: "cao_cao", loser: "xi_shi", 5 - loser: "yue_fei"}
        winners.add(5 - loser)
    assert winners == {2, 3}


def test_a_hero_named_beforehand_is_offered_to_nobody():
    entrants = [Entrant("rebel", STANDARD[0]), Entrant()]
    table = deal(entrants=entrants, players=2, free_role=True, **only(2))
    driver = start(table)
    assert offers(driver) == {1: [STANDARD[1]]}
    time_out(driver)
    assert table.cast() == {1: STANDARD[1], 2: STANDARD[0]}


@pytest.mark.parametrize(
    ("hero", "players", "hp"),
    [("xiang_yu", 4, 4), ("xiang_yu", 5, 5), ("bian_que", 10, 4), ("lu_zhishen", 8, 4)],
)
def test_only_the_lord_of_five_or_more_has_extra_hp(hero, players, hp):
    first, *others = led_by(hero, players).seats
    assert (first.hp, first.max_hp) == (hp, hp)
    for seat in others:
        assert seat.hp == seat.max_hp == seat.hero.hp
        assert (seat.faction, seat.gender) == (seat.hero.faction, seat.hero.gender)


@pytest.mark.parametrize("players", [2, 8])
@pytest.mark.parametrize(
    ("hero", "skill"), [("xiang_yu", "ji_jiang"), ("yue_fei", "hu_zhu"), ("li_kui", "jiu_yuan")]
)
def test_the_lord_alone_has_its_factions_skill(hero, skill, players):
    assert [seat.lord_skill for seat in led_by(hero, players).seats] == [skill] + [""] * (
        players - 1
    )


def test_everyone_is_dealt_four_and_the_lord_starts():
    table = led_by("xiang_yu", 6)
    assert [len(seat.hand) for seat in table.seats] == [6, 4, 4, 4, 4, 4]
    assert len(table.pile) == DECK_SIZE - 26
    assert (table.current.number, table.round, table.reshuffles) == (1, 1, 0)
    table.check()


def test_the_pile_is_the_standard_deck_shuffled_by_the_seed():
    def pile(seed):
        return [card.label for card in deal(seed).pile]

    assert sorted(pile(1)) == sorted(card.label for card in LIBRARY.decks["standard"])
    assert pile(1) == pile(1) != pile(2)


def test_the_game_starts_after_a_deal_that_is_not_a_draw():
    log = []

    @always(GAME_STARTS)
    async def greet(me, moment):
        log.append(("starts", len(me.hand), len(events(me.table, told.TurnBegan))))

    @always(CARDS_GAINED)
    async def count(me, move):
        log.append(("gained", len(move.cards)))

    library = mode_with(watch=(greet, count)).library
    hero = replace(library.heroes["xiang_yu"], skills=("watch",))
    led_by(hero.id, 3, Identity(replace(library, heroes=library.heroes | {hero.id: hero})))
    assert log == [("starts", 4, 0), ("gained", 2)]
