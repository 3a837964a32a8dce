"""Hulao Pass's setup, options and bots. Positions are in tests/scenes/modes/hulao."""

import pytest

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.events import seen_by
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import RefusedError
from shaguan.core.files import BadFileError, Fields
from shaguan.core.hero_kill import told
from shaguan.core.scenes.script import Script
from support.modes import HERO_KILL, dealt, requests_of, set_up

MODE = HERO_KILL["hulao"]
HEROES = MODE.library.heroes
LV_BU = {"hero": "god_lv_bu_1"}


def offers(**options):
    requests = requests_of(dealt("hulao", **options))
    return {one.seat: one.items for one in [next(requests) for _ in range(3)]}


def test_only_the_allies_choose_and_from_the_classic_pack():
    offered = offers(packs="all")
    assert {seat: len(heroes) for seat, heroes in offered.items()} == {2: 5, 3: 5, 4: 5}
    assert {HEROES[hero].pack for heroes in offered.values() for hero in heroes} == {"classic"}
    assert len(MODE.hero_pool(dealt("hulao").values)) == 33


def test_the_deal():
    table = dealt("hulao", decks="all")
    assert sorted(table.pile, key=id) == sorted(MODE.library.decks["classic"], key=id)
    table.play = lambda: MODE.set_up(table)
    list(requests_of(table))
    boss = table.seats[0]
    assert (boss.hero.id, boss.hp, boss.max_hp) == ("god_lv_bu_1", 8, 8)
    assert [len(seat.hand) for seat in table.seats] == [8, 3, 4, 5]
    assert [seat.lord_skill for seat in table.seats] == [""] * 4


def test_the_vanguard_moves_first():
    table = set_up(dealt("hulao"))
    assert next(one for one in table.events if isinstance(one, told.TurnBegan)) == (2, 1)


def test_the_hero_kill_set_has_the_rooms_packs_and_no_bomb():
    offered = offers(set="hero_kill", packs="standard")
    assert {HEROES[hero].pack for heroes in offered.values() for hero in heroes} == {"standard"}
    pile = dealt("hulao", set="hero_kill", decks="all").pile
    assert len(pile) == 104 and all(card.id != "bomb" for card in pile)


def test_whoever_names_a_hero_sits_on_its_side():
    named = [Entrant(character="classic_zhao_yun"), Entrant(character="god_lv_bu_1")]
    for seed in range(5):
        table = set_up(dealt("hulao", seed, named))
        heroes = [table.seat(number).hero.id for number in table.seating[:2]]
        assert heroes == ["classic_zhao_yun", "god_lv_bu_1"]
        assert dealt("hulao", seed, [Entrant(appointed=True)], boss="named").seating[0] == 1


def test_the_boss_cannot_be_another_hero():
    with pytest.raises(RefusedError, match="hulao_boss"):
        dealt("hulao", entrants=[Entrant(character="xiang_yu", appointed=True)], boss="named")


def test_the_second_time_that_the_pile_runs_out_is_a_draw():
    table = dealt("hulao")
    driver = Driver(table)
    driver.start()
    while driver.open:
        for seat, request in list(driver.open.items()):
            driver.answer(seat, request.default())
    assert (table.outcome.winners, table.reshuffles) == ([], 1)
    assert table.events[-1].reason == "reshuffles"


def staged(*seats, **scene):
    return MODE.stage(Fields({"seat": list(seats), **scene}, ""))


def test_one_who_regroups_is_not_out_and_draws_in_secret():
    away = {"alive": False, "regrouping": 2, "hp": 4}
    stage = staged(LV_BU, {}, away, {}, after=4, step=[{"seat": 1, "do": "end"}])
    table = stage.game
    table.on_event = lambda event: table.check()
    Script(stage).run()

    def faces(viewer):
        seen = (seen_by(event, viewer) for event in table.events)
        return [len(one.cards) for one in seen if isinstance(one, told.Drew) and one.seat == 3]

    assert [faces(viewer) for viewer in (0, 1, 2, 3)] == [[0], [0], [0], [1]]
    assert not table.is_out(3)
    twin = MODE.restore(table.checkpoint())
    assert twin.snapshot(3) == table.snapshot(3) and len(twin.snapshot(3)["hand"]) == 1


def first_move(*seats, **scene):
    table = staged(*seats, **scene).game
    driver = Driver(table)
    driver.start()
    ((seat, request),) = driver.open.items()
    answer = MODE.bots(table, {seat: "normal"}, 1)[seat].decide(request)
    driver.close()
    return answer


def test_lv_bu_wears_all_three_down_and_then_finishes_them():
    boss = {**LV_BU, "hand": ["slash"]}
    assert first_move(boss, {"hp": 1}, {"hp": 2}, {}).seats == (4,)
    assert first_move(boss, {"hp": 1}, {"alive": False}, {}).seats == (2,)


def test_lv_bu_keeps_his_medicine_for_stage_two_once_an_ally_is_away():
    boss = {**LV_BU, "hp": 6, "hand": ["medicine"]}
    assert first_move(boss, {}, {}, {}).option == "card"
    assert not first_move(boss, {"alive": False}, {}, {}).option


def test_lv_bu_recasts_a_weapon_that_an_ally_would_wear():
    armed = {"hand": ["overlord_bow"]}
    assert first_move({**LV_BU, **armed}, {}, {}, {}).option == "recast"
    assert first_move(LV_BU, armed, {}, {}, turn=2).option == "card"


def test_liu_bei_gives_what_he_may():
    answer = first_move(LV_BU, {"hero": "classic_liu_bei", "hand": ["dodge"] * 8}, {}, {}, turn=2)
    assert (answer.option, len(answer.items)) == ("ren_de_classic", 2)


@pytest.mark.parametrize(
    ("allies", "why"), [([{}] * 4, "hulao_seats"), ([{"regrouping": 2}], "hulao_regrouping")]
)
def test_a_scene_that_makes_no_sense_is_refused(allies, why):
    with pytest.raises(BadFileError, match=why):
        staged(LV_BU, *allies)
