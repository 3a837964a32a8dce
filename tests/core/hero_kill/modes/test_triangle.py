"""Three Powers: the deck of hero cards, what stays secret, and the bots' sense."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from shaguan.core.engine.events import seen_by
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import RefusedError
from shaguan.core.engine.requests import DECLINE, Answer
from shaguan.core.files import BadFileError, Fields
from shaguan.core.hero_kill.kit import GAME_STARTS, always
from shaguan.core.hero_kill.modes.triangle.deck import area, buried, discarded, scatter
from shaguan.core.hero_kill.modes.triangle.heroes import card_of
from shaguan.core.hero_kill.rules import caps
from shaguan.core.hero_kill.rules.piles import peek
from shaguan.core.scenes.script import Script
from support.modes import HERO_KILL, dealt, requests_of
from support.tables import mode_with, start, time_out, time_out_until_play

MODE = HERO_KILL["triangle"]


def stage(seats, steps=(), **scene):
    seats = [seats.get(number, {}) for number in (1, 2, 3)]
    return MODE.stage(Fields({"seat": seats, "step": list(steps), **scene}, ""))


def hero_cards(table):
    held = [hero for seat in table.seats for hero in (*area(seat), card_of(seat)) if hero]
    return sorted([*held, *discarded(table), *(hero for _, hero in buried(table))])


def started(seed=1, **options):
    table = dealt("triangle", seed, **options)
    return table, start(table)


def decision(seats, seat=1, **scene):
    table = stage(seats, **scene).game
    return MODE.bots(table, {seat: "normal"}, 0)[seat].decide(start(table).open[seat])


@pytest.mark.parametrize(
    ("options", "count"),
    [({}, 36), ({"hero_cards": 12}, 12), ({"hero_cards": 60, "packs": "tiger"}, 10)],
)
def test_the_deck_has_as_many_hero_cards_as_asked_or_as_there_are(options, count):
    table, _ = started(**options)
    assert len(set(hero_cards(table))) == len(hero_cards(table)) == count
    assert table.snapshot(0)["pile"] == len(table.pile) + len(buried(table))


def test_some_heroes_have_no_card():
    table = dealt("triangle", packs="all")
    heroes = table.library.heroes
    offered = {hero.id for hero in heroes.values() if hero.offered and hero.pack != "classic"}
    assert offered - set(MODE.hero_pool(table.values)) == {
        *("wu_zetian", "wu_guang", "huo_qubing", "zhang_jiao"),
        *("mu_guiying_minister", "sp_mu_guiying"),
    }
    assert {heroes[hero].pack for hero in MODE.hero_pool(table.values)} & {
        "boss",
        "classic",
    } == set()


@pytest.mark.parametrize("option", ["free_hero", "free_role", "reshuffles"])
def test_options_that_do_not_apply_are_refused(option):
    with pytest.raises(RefusedError):
        dealt("triangle", **{option: "6" if option == "reshuffles" else "on"})


@pytest.mark.parametrize("seed", range(4))
def test_each_is_dealt_four_and_those_with_a_hero_card_may_equip_in_turn(seed):
    table, driver = started(seed, hero_cards=60, packs="all")
    assert [len(seat.hand) + len(area(seat)) for seat in table.seats] == [4, 4, 4]
    assert {(seat.hero.id, seat.hp, seat.gender) for seat in table.seats} == {("", 4, "")}
    holders = [seat for seat in table.seats if area(seat)]
    for seat in holders:
        hero = area(seat)[0]
        assert driver.open[seat.number].default() == DECLINE
        driver.answer(seat.number, Answer("pick", choice=hero))
        assert seat.hero.id == hero
    assert holders


def test_a_shuffle_favours_no_place():
    rng = random.Random(0)
    depths = Counter(scatter(["guan_yu"], 3, rng)[0][0] for _ in range(2000))
    assert sorted(depths) == [0, 1, 2, 3]
    assert all(420 < count < 580 for count in depths.values())


@pytest.mark.parametrize("level", ["normal", "random"])
def test_no_hero_card_is_ever_lost_or_doubled(level):
    for seed in range(4):
        table = dealt("triangle", seed, packs="all", snatch_hero=True)
        seen = {tuple(hero_cards(table)) for one in requests_of(table, level) if one.at_rest}
        assert [len(set(cards)) for cards in seen] == [36]


def test_discarded_hero_cards_are_reshuffled_and_turning_stops_at_them():
    table = stage({}).game
    table.discard, table.pile = table.pile[:2], []
    discarded(table).extend(["guan_yu", "cao_cao"])
    assert len(peek(table, 5)) == 2
    table.pile = []
    assert peek(table, 1) == []
    assert MODE.pile.deal_to(table.seat(1), 3) == []
    assert sorted(area(table.seat(1))) == ["cao_cao", "guan_yu"]


def test_nobody_else_is_told_what_is_in_a_hero_area():
    table = dealt("triangle", 4)
    secrets = 0
    for request in requests_of(table):
        if table.reshuffles:
            break
        for viewer in range(4) if request.at_rest else ():
            told = repr([table.snapshot(viewer), [seen_by(one, viewer) for one in table.events]])
            unseen = [hero for seat in table.seats if seat.number != viewer for hero in area(seat)]
            secrets += len(unseen)
            unseen += [hero for _, hero in buried(table)]
            assert [hero for hero in unseen if repr(hero) in told] == []
    assert secrets


def test_a_bots_guess_owes_nothing_to_the_truth():
    def guess(theirs, in_the_pile):
        seats = {1: {"hero_area": ["yue_fei"]}, 2: {"hero_area": [theirs]}}
        table = stage(seats, pile_heroes=in_the_pile).game
        MODE.guess_secrets(table, 1, random.Random(0))
        return table.notes

    assert guess("guan_yu", {"cao_cao": 0}) == guess("yu_ji", {"liu_bang": 9})
    assert guess("guan_yu", {})["area"][0] == ["yue_fei"]


def come_back_to(hero, seat, steps, **scene):
    """Seat 1 loses the hero after the steps, and equips it again in its next turn."""
    steps = [*steps, {"seat": 1, "skill": "equip_hero", "choice": "guan_yu"}]
    staged = stage(
        {
            1: {"hero": hero, "hero_area": ["guan_yu"], **seat},
            2: {"hero": "cao_cao"},
            3: {"hero": "yue_fei"},
        },
        steps,
        **scene,
    )
    Script(staged).run()
    table = MODE.restore(staged.game.checkpoint())
    area(table.seat(1)).append(discarded(table).pop())
    table.seat(1).used.clear()
    driver = start(table)
    driver.answer(1, Answer("equip_hero", choice=hero))
    return table.seat(1), driver.open[1]


def test_a_once_a_game_skill_stays_spent():
    _, request = come_back_to("diao_chan", {}, [{"seat": 1, "skill": "li_jian"}])
    assert request.option("li_jian").bar().key == "why.spent"


def test_an_awakening_stays_spent_and_its_gifts_are_gone():
    soldiers = {"piles": {"soldiers": ["duel"] * 3}}
    me, _ = come_back_to("sanada_yukimura", soldiers, [], phase="start")
    assert (me.skills, me.hp, me.max_hp) == ([], 3, 4)


@pytest.mark.parametrize("game_start", [False, True])
def test_what_a_hero_does_at_the_start_it_does_once_on_being_equipped(game_start):
    calls = []

    @always(GAME_STARTS)
    async def dawn(me, phase):
        calls.append(me.number)

    library = mode_with(dawn=dawn).library
    heroes = {name: replace(hero, skills=("dawn",)) for name, hero in library.heroes.items()}
    mode = type(MODE)(replace(library, heroes=heroes))
    table = mode.deal(dealt("triangle", hero_cards=60).values, [Entrant()] * 3, 1)
    driver = start(table)
    me = table.seat(*driver.open)
    hero = area(me)[0]
    driver.answer(me.number, Answer("pick", choice=hero) if game_start else DECLINE)
    while time_out_until_play(driver).seat != me.number:
        time_out(driver)
    for _ in range(2):
        area(me)[:], me.used = [hero], {}
        driver.answer(me.number, Answer("equip_hero", choice=hero))
    assert calls == [me.number]


def test_at_the_turn_cap_the_weakest_dies_with_no_rescue():
    table = stage({2: {"hp": 3}, 3: {"hp": 2, "hand": ["medicine"]}}).game
    table.turns = caps.TURNS - 1
    driver = start(table)
    time_out(driver)
    assert not driver.open
    assert (table.outcome.winners, table.outcome.capped) == ([2], True)


def test_each_seat_sees_its_own_prey_and_hunter():
    view = stage({}).game.snapshot(3)
    assert view["seat.1"]["title"].words.key == "triangle.prey"
    assert view["seat.2"]["title"].words.key == "triangle.hunter"
    assert view["seat.3"]["title"] is None


def test_a_bot_strikes_its_prey_and_never_its_hunter():
    assert decision({1: {"hand": ["slash"]}, 3: {"hp": 1}}).seats == (2,)
    out_of_reach = {"equipment": ["defence_horse"]}
    assert decision({1: {"hand": ["slash"]}, 2: out_of_reach}) == DECLINE


@pytest.mark.parametrize(("hunters_hp", "uses"), [(4, True), (1, False)])
def test_a_bot_spares_a_weak_hunter_from_a_volley(hunters_hp, uses):
    answer = decision({1: {"hand": ["arrow_volley"]}, 3: {"hp": hunters_hp}})
    assert bool(answer.option) == uses


@pytest.mark.parametrize(("dying", "saves"), [(3, True), (2, False)])
def test_a_bot_saves_its_hunter_and_not_its_prey(dying, saves):
    attacker = 5 - dying
    seats = {1: {"hand": ["medicine"]}, dying: {"hp": 1}, attacker: {"hand": ["slash"]}}
    table = stage(seats, turn=attacker).game
    bot, driver = MODE.bots(table, {1: "normal"}, 0)[1], start(table)
    driver.answer(attacker, Answer("card", tuple(table.seat(attacker).hand), seats=(dying,)))
    time_out(driver)
    assert bool(bot.decide(driver.open[1]).option) == saves


def test_a_bot_equips_its_best_hero_card_and_swaps_the_other():
    table = stage({}, phase="draw", pile_heroes={"guan_yu": 0, "yue_fei": 0}).game
    bot, driver = MODE.bots(table, {1: "normal"}, 0)[1], start(table)
    moves = []
    for _ in range(2):
        moves.append(bot.decide(time_out_until_play(driver)))
        driver.answer(1, moves[-1])
    assert [move.option for move in moves] == ["swap_hero", "equip_hero"]


def test_a_bot_dismantles_the_hero_of_a_prey_with_no_cards():
    seats = {1: {"hand": ["dismantle"], "hero": "yue_fei", "hero_area": ["guan_yu", "cao_cao"]}}
    table = stage(seats | {2: {"hero": "liu_bang"}, 3: {"hero": "yu_ji"}}).game
    for request in requests_of(table):
        if request.seat != 1 and request.at_rest:
            break
    assert [seat.hero.id for seat in table.seats[1:]] == ["", "yu_ji"]


@pytest.mark.parametrize(
    ("seats", "why"),
    [
        ({2: {"alive": False}}, "first_death_ends"),
        ({1: {"hero": "guan_yu"}, 2: {"hero_area": ["guan_yu"]}}, "hero_card_twice"),
    ],
)
def test_a_scene_that_makes_no_game_is_refused(seats, why):
    with pytest.raises(BadFileError) as refused:
        stage(seats)
    assert refused.value.why.key == f"bad.{why}"
