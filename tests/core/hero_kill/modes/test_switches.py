"""The setup of dual, hidden and nations, and what a hidden hero must not give away."""

import copy
import random

import pytest

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import RefusedError
from shaguan.core.engine.requests import DECLINE, Answer
from shaguan.core.engine.saving import save_answer
from shaguan.core.files import Fields
from shaguan.core.hero_kill.framework.pairs import may_pair
from shaguan.core.hero_kill.rules.states import set_faction
from shaguan.core.hero_kill.view import View
from shaguan.net.host.feed import Feed
from support.modes import HERO_KILL, MIXES, dealt, requests_of, set_up
from support.tables import LIBRARY, start, time_out

HEROES = LIBRARY.heroes
HIDDEN_MIXES = [mix for mix in MIXES if "hidden" in mix or "nations" in mix]


def offers(driver):
    return {seat: list(one.items) for seat, one in driver.open.items() if one.form == "hero"}


@pytest.mark.parametrize("seed", range(10))
def test_seconds_come_from_fresh_offers_that_respect_the_bans(seed):
    driver = start(table := dealt("dual", seed, packs="all"))
    while next(iter(driver.open.values())).prompt.key != "ask.second_hero":
        time_out(driver)
    mains, offered = {seat.hero.id for seat in table.seats}, offers(driver)
    every = [hero for offer in offered.values() for hero in offer]
    assert len(set(every)) == 40 and not (mains | {"hua_mulan", "yuwen_huaji"}) & set(every)
    for seat, offer in offered.items():
        assert all(may_pair(table.values, table.seat(seat).hero, HEROES[one]) for one in offer)
    time_out(driver)
    lord, other = table.seats[:2]
    assert other.max_hp == other.hero.hp + other.second.hp - 3
    assert lord.max_hp == lord.hero.hp + lord.second.hp - 3 + lord.bonus_hp


@pytest.mark.parametrize(
    ("main", "second", "allowed"),
    [
        ("guan_yu", "yue_fei", False),
        ("yue_fei", "guan_yu", False),
        ("yue_fei", "bian_que", False),
        ("bian_que", "yue_fei", True),
        ("yue_fei", "soul_cao_cao", False),
    ],
)
def test_banned_pairs(main, second, allowed):
    assert may_pair({"dual_bans": True}, HEROES[main], HEROES[second]) == allowed
    assert may_pair({"dual_bans": False}, HEROES[main], HEROES[second])


def test_a_seat_with_nothing_allowed_still_gets_a_second():
    keep = ("guan_yu", "yue_fei", "bian_que", "bao_si")
    banned = [
        hero for hero in HERO_KILL["dual"].hero_pool(dealt("dual").values) if hero not in keep
    ]
    table = set_up(dealt("dual", players=2, banned=banned))
    assert {hero.id for seat in table.seats for hero in (seat.hero, seat.second)} == set(keep)


def test_heroes_that_cannot_hide_are_neither_offered_nor_taken_by_name():
    pool = HERO_KILL["hidden"].hero_pool(dealt("hidden", packs="all").values)
    assert not [one for one in pool if one.startswith(("soul_", "mu_guiying", "robin_hood"))]
    with pytest.raises(RefusedError, match="hero_not_here"):
        dealt("hidden", entrants=[Entrant(character="soul_cao_cao")])


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"nations": True, "hidden": False}, "nations_hidden"),
        ({"nations": True, "free_role": True}, "nations_roles"),
        ({"nations": True, "players": 3}, "nations_seats"),
        ({"nations": True, "dual": True, "hero_choices": 3}, "nations_offer"),
        ({"nations": True, "dual": True, "packs": "standard", "players": 9}, "few_heroes"),
    ],
)
def test_a_mix_that_cannot_be_played_is_refused_with_the_reason(options, why):
    with pytest.raises(RefusedError, match=why):
        dealt("identity", **options)


@pytest.mark.parametrize("seed", range(10))
def test_a_pair_in_nations_is_of_one_faction_and_from_one_offer(seed):
    driver = start(table := dealt("nations+dual", seed, packs="all"))
    first = offers(driver)
    for seat, offer in first.items():
        factions = [HEROES[hero].faction for hero in offer]
        for hero in offer:
            is_lone = factions.count(HEROES[hero].faction) == 1
            assert bool(driver.open[seat].refusal(Answer("pick", (hero,)))) == is_lone
    time_out(driver)
    second = offers(driver)
    time_out(driver)
    for seat in table.seats:
        main = HEROES[seat.veiled[0]]
        others = {
            hero for number, offer in first.items() if number != seat.number for hero in offer
        }
        assert not others & set(second[seat.number])
        for hero in map(HEROES.get, second[seat.number]):
            assert hero.faction == main.faction and may_pair(table.values, main, hero)
        assert (seat.role, seat.bonus_hp) == ("", 0)


@pytest.mark.parametrize("free_hero", [False, True])
def test_a_named_hero_gets_a_partner_of_its_faction(free_hero):
    named = [Entrant(character="yue_fei")]
    table = dealt("nations+dual", entrants=named, free_hero=free_hero, players=4)
    next(one for one in requests_of(table) if one.prompt.key == "ask.reveal_start")
    main, second = table.seat(table.seating[0]).veiled
    assert (main, HEROES[second].faction) == ("yue_fei", "minister")


def nations_scene(*seats, **more):
    return HERO_KILL["nations"].stage(Fields({"seat": list(seats), **more}, "")).game


def test_no_skill_moves_a_declared_faction():
    table = nations_scene({"hero": "liu_bang"}, {"hero": "yue_fei"})
    set_faction(table.seat(1), "minister")
    assert table.seat(1).faction == "ruler"


def test_bots_take_one_who_stays_hidden_for_kin_of_the_full_faction():
    hidden = {"hero": "cao_cao", "hidden": True}
    seats = [hidden, {"hero": "liu_bang"}, {"hero": "li_shimin"}, {"hero": "yue_fei"}]
    table = nations_scene(*seats, phase="start")
    beliefs = table.mode.beliefs(table, {2: View(table, 2)})[2]
    assert beliefs.attitudes()[1] < 0
    driver = start(table)
    while table.current.number == 1:
        time_out(driver)
    assert beliefs.attitudes()[1] > 0.25


@pytest.mark.parametrize(("hero", "reveals"), [("yue_fei", True), ("ying_zheng", False)])
def test_a_bot_keeps_a_purely_defensive_hero_hidden_in_its_own_turn(hero, reveals):
    seats = [{"hero": hero, "hidden": True, "role": "rebel"}, {"role": "lord"}]
    table = HERO_KILL["hidden"].stage(Fields({"seat": seats, "phase": "start"}, "")).game
    assert set_up(table).seat(1).veiled == ([] if reveals else [hero])


def what_reaches(mode, saved, viewer):
    """Nobody else reveals, and the stretch ends before any death would show a hero."""
    table, received = mode.restore(saved), []
    feed = Feed(table, viewer)
    received.append(copy.deepcopy(feed.whole("", [])))
    table.on_event = lambda event: received.append(feed.update(event))
    bots, driver = mode.bots(table, dict.fromkeys(table.seating, "normal"), 1), Driver(table)
    driver.start()
    for _ in range(150):
        if not driver.open or any(seat.dying for seat in table.seats):
            break
        received.append([(one.prompt, one.seconds, one.telling) for one in driver.open.values()])
        for seat, request in list(driver.open.items()):
            answer = bots[seat].decide(request) if seat == viewer else request.default()
            received.append(save_answer(request, answer))
            driver.answer(seat, answer)
    driver.close()
    return received


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("mix", HIDDEN_MIXES)
def test_other_heroes_under_the_veils_change_nothing_for_a_seat_or_its_bot(mix, seed):
    table, mode = dealt(mix, seed, packs="all"), HERO_KILL[MIXES[mix][0]]
    set_up(table)
    saved, viewer = table.checkpoint(), seed * 2
    twin = mode.restore(saved)
    twin.mode.guess_secrets(twin, viewer, random.Random(seed))
    assert twin.checkpoint() != saved
    assert what_reaches(mode, saved, viewer) == what_reaches(mode, twin.checkpoint(), viewer)


@pytest.mark.parametrize("mix", HIDDEN_MIXES)
def test_a_spectator_of_the_draft_hears_of_no_hero(mix):
    table, heard = dealt(mix, 4), []
    feed = Feed(table, 0)
    table.on_event = lambda event: heard.append(repr(feed.update(event)))
    next(one for one in requests_of(table) if one.prompt.key == "ask.reveal_start")
    picked = [hero for seat in table.seats for hero in seat.veiled]
    assert picked and not [hero for hero in picked if f"'{hero}'" in "".join(heard)]


def test_one_who_may_not_declare_is_asked_all_the_same():
    seats = [{"hero": "cao_cao", "hidden": True}, {"hero": "liu_bang"}, {"hero": "li_shimin"}]
    request = start(nations_scene(*seats, phase="start")).open[1]
    assert (request.prompt.key, request.telling) == ("ask.reveal_start", True)
    assert request.only_declines() and request.default() is DECLINE
