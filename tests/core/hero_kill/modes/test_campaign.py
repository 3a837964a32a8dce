"""The campaign's setup, shop, save and bots. Positions are in tests/scenes/modes/campaign."""

from copy import deepcopy

import msgpack
import pytest

from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import RefusedError
from shaguan.core.engine.settings import read_values
from shaguan.core.hero_kill.modes.campaign.road import LESSONS, PRICES, STAGES, resale
from shaguan.core.hero_kill.rules import caps
from shaguan.core.scenes.run import run_scene
from shaguan.core.sim.play import Plan
from shaguan.core.sim.run import play_games
from shaguan.tui.words import LANGUAGES, Words, plain
from support.campaign import CAREER, MIGHTY, MODE, changed, opened, played, save_of, stage_of
from support.modes import dealt, requests_of, set_up

HEROES = MODE.library.heroes
ENEMIES = (
    "步兵 弓箭手 谋士, 剑卫 骑兵 剑卫, 侍卫 弓箭手 剑卫, 剑卫 谋士 忍者, 侍卫 *嬴政 剑卫, "
    "弓箭手 朱元璋 步兵, 骑兵 荆轲 骑兵, 剑卫 岳飞 侍卫, 剑卫 韩信 剑卫, 谋士 *宇文化及 侍卫, "
    "侍卫 陈胜 骑兵, 忍者 赵匡胤 忍者, 侍卫 花木兰 勾践, 刘伯温 诸葛亮 弓箭手, "
    "武松 *远古魔镜 李逵, 朱元璋 商鞅 谋士, 虞姬 嬴政 赵飞燕, 韩信 刘邦 廉颇, "
    "岳飞 宋江 杨延昭, 项羽 *苏妲己 陈圆圆"
)


def own(saved, fight="campaign"):
    return CAREER.show(saved)["fights"][fight]


def refusal(saved, *change, **more):
    before = deepcopy(saved)
    with pytest.raises(RefusedError) as refused:
        changed(saved, *change, **more)
    assert saved == before
    return refused.value.why.key


def test_a_newcomer_chooses_a_sex_a_faction_and_a_master_of_both():
    table = stage_of({}, packs="serpent")
    requests = requests_of(table)
    asked = [next(requests) for _ in range(3)]
    assert [one.prompt.key[13:] for one in asked] == ["sex", "faction", "master"]
    assert len({(HEROES[one].gender, HEROES[one].faction) for one in asked[2].items}) == 1
    pool = MODE.hero_pool(table.values)
    assert pool and not {"su_daji", "yuwen_huaji"} & {*pool, *CAREER.show({})["masters"]}


def test_only_choices_that_leave_a_master_are_offered():
    others = [one for one in MODE.hero_pool(dealt("campaign").values) if one != "xi_shi"]
    banned = [one for one in others if HEROES[one].offered]
    requests = requests_of(stage_of({}, banned=banned))
    sex, faction, master = (next(requests) for _ in range(3))
    assert list(sex.options[0].choices(())) == ["be_female"]
    assert list(faction.options[0].choices(())) == [f"be_{HEROES['xi_shi'].faction}"]
    assert list(master.items) == ["xi_shi"]


@pytest.mark.parametrize("hero", ["su_daji", "soul_xiang_yu", "classic_ma_chao", "bu_bing"])
def test_not_everyone_takes_disciples(hero):
    assert refusal({}, "create", hero) == "campaign.bad_change"
    with pytest.raises(RefusedError, match="hero_not_here"):
        dealt("campaign", entrants=[Entrant(character=hero)])


@pytest.mark.parametrize("master", ["xi_shi", "cao_cao", "lu_zhishen"])
def test_a_stage_starts_fresh_with_the_masters_skills_and_five_hp(master):
    saved = changed({}, "create", master)
    new = own(saved)
    assert [new[key] for key in ("lap", "stage", "experience", "ingots")] == [1, 1, 0, 0]
    table = opened(stage_of(saved))
    me = table.seat(1)
    assert (me.role, me.hp, me.max_hp, me.lord_skill, me.marks) == ("lord", 5, 5, "", {})
    assert (tuple(me.skills), me.gender) == (HEROES[master].skills, HEROES[master].gender)
    assert [(len(seat.hand), seat.role_shown) for seat in table.seats] == [(4, True)] * 4
    assert table.current is me and table.values["reshuffles"] == "none"


@pytest.mark.parametrize(("stage", "names"), [*enumerate(ENEMIES.split(", "), 1)])
def test_each_stage_seats_its_enemies_whatever_packs_are_on(stage, names):
    _, *enemies = opened(stage_of(save_of(stage=stage), packs="world")).seats
    marks = {0: "", 2: "*"}
    seen = [marks[one.hp - one.hero.hp] + Words("zh").name("hero", one.hero.id) for one in enemies]
    assert seen == names.split()
    assert all(one.role == "rebel" and one.hero.pack != "classic" for one in enemies)


@pytest.mark.parametrize(("lap", "more"), [(2, 1), (3, 2), (4, 2), (5, 3), (8, 3), (9, 4), (99, 4)])
def test_later_laps_have_sturdier_enemies_as_the_map_says(lap, more):
    saved = save_of(stage=15, lap=lap)
    hp = [seat.max_hp for seat in opened(stage_of(saved)).seats]
    assert hp == [5, 4 + more, 6 + more, 4 + more]
    assert [one["hp"] for one in own(saved)["stages"][14]["enemies"]] == hp[1:]


def test_a_position_saved_as_a_scene_keeps_its_lap_boss_and_items():
    table = set_up(stage_of(save_of(**MIGHTY, stage=15, lap=3)))
    state = run_scene(MODE.as_scene(table)).state
    assert (state["lap"], state["seats"][0]["marks"]) == (3, MIGHTY["items"])
    assert [seat["boss"] for seat in state["seats"]] == [False, False, True, False]


def states(seats, step, runs):
    scene = {"mode": "campaign", "seat": seats, "step": [{"seat": 1, **step}]}
    return [run_scene(scene | {"seed": seed}).state for seed in range(runs)]


@pytest.mark.parametrize(
    ("enemy", "least", "most"),
    [({"hero": "bu_bing"}, 2, 6), ({"hero": "yue_fei"}, 4, 12), ({"boss": True}, 8, 24)],
)
def test_experience_and_ingots_are_rolled_apart(enemy, least, most):
    seats = [{"hand": ["slash"]}, {**enemy, "hp": 1}]
    after = states(seats, {"card": "slash", "targets": [2]}, 90)
    for kind in ("experience", "ingots"):
        assert {one[kind] for one in after} == set(range(least, most + 1))
    assert any(one["experience"] != one["ingots"] for one in after)


@pytest.mark.parametrize(("skill", "share"), [("qiang_hua", 0.15), ("qiang_hua_2", 0.3)])
def test_a_chance_comes_up_about_as_often_as_it_says(skill, share):
    seats = [{"hand": ["slash"], "skills": [skill]}, {}]
    after = states(seats, {"card": "slash", "targets": [2]}, 200)
    assert sum(one["seats"][1]["hp"] == 2 for one in after) / 200 == pytest.approx(share, abs=0.06)


def test_the_prices_are_the_rulebooks():
    costs = [15, 15, 20, 30, 70, 30, 80, 30, 80, 40, 60, 50, 70, 70]
    assert [lesson.cost for lesson in LESSONS.values()] == costs
    assert list(PRICES.values()) == [30, 50, 50, 70, 100, 150]
    assert list(map(resale, PRICES)) == [18, 30, 30, 42, 60, 90]


def test_a_level_two_needs_its_level_one_and_replaces_it():
    saved = save_of(experience=139)
    assert refusal(saved, "learn", "shen_qiang_2") == "campaign.needs_lower"
    saved = changed(changed(saved, "learn", "shen_qiang"), "learn", "shen_qiang_2")
    assert (own(saved)["learnt"], own(saved)["experience"]) == (["shen_qiang_2"], 39)
    assert refusal(saved, "learn", "shen_qiang") == "campaign.known_already"
    assert refusal(saved, "learn", "er_dao_liu") == "campaign.short_of_experience"
    assert refusal(saved, "sell", "shen_qiang_2") == "campaign.bad_change"
    table = stage_of(saved)
    next(one for one in requests_of(table) if one.form == "play")
    assert (table.seat(1).hp, table.seat(1).max_hp) == (7, 7)


def test_a_skill_that_the_master_gives_is_not_offered():
    saved = save_of(master="bo_le", experience=99)
    assert {one["id"] for one in own(saved)["lessons"]} == LESSONS.keys() - {"xiang_ma"}
    assert refusal(saved, "learn", "xiang_ma") == "campaign.known_already"


def test_items_are_bought_up_to_nine_and_sold_at_a_loss():
    saved = changed(save_of(ingots=79, items={"jin_chuang_yao": 8}), "buy", "jin_chuang_yao")
    assert refusal(saved, "buy", "jin_chuang_yao") == "campaign.bag_full"
    assert refusal(saved, "buy", "da_li_wan") == "campaign.short_of_ingots"
    assert refusal(saved, "sell", "da_li_wan") == "campaign.none_to_sell"
    saved = changed(saved, "sell", "jin_chuang_yao")
    assert (own(saved)["ingots"], own(saved)["items"]) == (67, {"jin_chuang_yao": 8})


@pytest.mark.parametrize(
    "wanted",
    [
        {},
        {"do": "buy"},
        {"do": "win"},
        {"do": "buy", "what": ["da_li_wan"]},
        {"do": "create", "what": "yue_fei", "ingots": "999"},
        {"do": "buy", "what": "da_li_wan", "count": -5},
        {"do": "buy", "what": "da_li_wan", "fight": "format"},
        {"do": "learn", "what": "tian_lang"},
        {"do": "buy", "what": "da_li_wan", "fight": "su_daji"},
    ],
)
def test_a_change_that_makes_no_sense_is_refused_in_words(wanted):
    with pytest.raises(RefusedError) as refused:
        CAREER.change(save_of(experience=500, ingots=500), wanted)
    for words in map(Words, LANGUAGES):
        assert words.has(refused.value.why.key) and plain(words.phrase(refused.value.why))


def test_a_cleared_stage_keeps_its_gains_and_costs_the_items_used():
    saved = save_of(**MIGHTY, stage=7, experience=1, ingots=2)
    table = played(stage_of(saved))
    gains, after = MODE.scene_state(table), own(CAREER.after(saved, table, 1))
    assert (after["stage"], table.events[-1].reason) == (8, "campaign_cleared")
    assert (after["experience"], after["ingots"]) == (1 + gains["experience"], 2 + gains["ingots"])
    used = sum(table.skill_tally[item] for item in PRICES)
    assert 0 < used == 18 - sum(after["items"].values())


def test_a_lost_stage_changes_nothing():
    saved = changed(save_of(stage=20, lap=9, ingots=60), "buy", "da_li_wan")
    table = played(stage_of(saved))
    assert table.outcome.winners == [2, 3, 4] and CAREER.after(saved, table, 1) == saved


def test_running_out_of_turns_is_a_loss(monkeypatch):
    monkeypatch.setattr(caps, "TURNS", 2)
    table = played(stage_of(save_of()))
    assert (table.outcome.winners, table.events[-1].reason) == ([2, 3, 4], "campaign_turns")


def test_a_win_counts_only_for_the_save_that_it_was_dealt_from():
    saved = save_of(**MIGHTY)
    table = played(stage_of(saved))
    after = CAREER.after(saved, table, 1)
    assert own(after)["stage"] == 2
    for other in (after, {}, save_of(stage=19), {"format": 2}):
        assert CAREER.after(other, table, 1) == other


def test_a_character_made_at_the_table_is_kept_win_or_lose():
    table = played(stage_of({}))
    assert own(CAREER.after({}, table, 1))["master"] == table.seat(1).hero.id


def test_stage_twenty_leads_to_a_new_lap():
    saved = save_of(**MIGHTY, stage=20, experience=400, ingots=7, has_returned=True)
    table = played(stage_of(saved))
    after = own(CAREER.after(saved, table, 1))
    assert table.events[-1].reason == "campaign_won"
    facts = [after[key] for key in ("master", "lap", "stage", "experience", "learnt")]
    assert facts == ["lu_zhishen", 2, 1, 50, []]
    assert after["ingots"] > 7 and after["items"] and not after["has_returned"]


def test_second_life_is_spent_for_the_lap_once_its_stage_is_cleared():
    saved = save_of(master="yu_ji", stage=3, learnt=["campaign_zhe_xian"])
    tables = (played(stage_of(saved, seed)) for seed in range(60))
    table = next(t for t in tables if t.skill_tally["campaign_zhe_xian"] and t.seat(1).alive)
    after = CAREER.after(saved, table, 1)
    after["campaign"] |= {"stage": 20, "lap": 9}
    lost = played(stage_of(after))
    assert not lost.seat(1).alive and not lost.skill_tally["campaign_zhe_xian"]


@pytest.mark.parametrize(
    ("saved", "named"),
    [
        (save_of(master="nobody"), "nobody"),
        (save_of(learnt=["flying"]), "flying"),
        (save_of(items={"lamp": 1}), "lamp"),
        (save_of(items={"da_li_wan": 10}), "items.da_li_wan"),
        (save_of(stage="far"), "far"),
        ({"format": 1, "campaign": 7}, "7"),
        ({"format": 2, "campaign": {}}, "newer release"),
    ],
)
def test_a_save_that_cannot_be_read_is_reported_and_left_alone(saved, named):
    assert named in plain(Words("en").phrase(own(saved)["fault"]))
    assert refusal(saved, "buy", "da_li_wan") == "campaign.unreadable"
    with pytest.raises(RefusedError, match="unreadable"):
        stage_of(saved)
    if saved["format"] == 1:
        assert changed(saved, "create", "xi_shi", "su_daji")["campaign"] == saved["campaign"]
    else:
        assert refusal(saved, "create", "xi_shi", fight="su_daji") == "campaign.unreadable"
    assert own(changed(saved, "create", "xi_shi"))["master"] == "xi_shi"
    assert own(changed(saved, "delete"))["fault"] is None


def test_a_save_of_format_1_keeps_opening():
    facts = {"master": "bo_le", "lap": 2, "stage": 13, "experience": 21, "ingots": 34}
    facts |= {"learnt": ["ma_shu", "jing_que_2"], "has_returned": True, "items": {"da_li_wan": 2}}
    facts |= {"last_experience": 9, "last_ingots": 11}
    shown = own(msgpack.unpackb(msgpack.packb({"format": 1, "campaign": facts})))
    assert {key: shown[key] for key in facts} == facts


@pytest.mark.parametrize(
    ("boss", "stage", "purse"), [("yuwen_huaji", 10, 130), ("su_daji", 20, 350)]
)
def test_a_legend_has_its_own_purse_and_carries_nothing_over(boss, stage, purse):
    saved = changed(save_of(lap=3), "create", "lu_zhishen", boss)
    assert (own(saved, boss)["experience"], own(saved, boss)["ingots"]) == (purse, purse)
    saved = changed(changed(saved, "learn", "er_dao_liu", boss), "buy", "da_li_wan", boss)
    me, *enemies = opened(stage_of(saved, fight=boss)).seats
    assert [one.hero.id for one in enemies] == [one.hero for one in STAGES[stage]]
    assert (enemies[1].hp, me.marks) == (HEROES[boss].hp + 2, {"da_li_wan": 1})
    assert "er_dao_liu" in me.skills
    assert CAREER.after(saved, played(stage_of(saved, fight=boss)), 1) == saved


def test_one_who_comes_to_a_legend_unprepared_shops_at_the_table():
    table = opened(stage_of({}, fight="yuwen_huaji"))
    me = table.seat(1)
    assert me.skills[-4:] == ["ma_shu", "fen_jin", "shen_qiang", "er_dao_liu"]
    assert me.marks == {"da_huan_dan": 1}


def test_a_named_master_must_be_the_saved_one():
    with pytest.raises(RefusedError, match="other_master"):
        dealt("campaign", entrants=[Entrant(character="xi_shi", career=save_of())])


def test_a_bot_shops_as_it_goes_and_any_of_its_games_can_be_repeated():
    values = read_values(MODE.settings(), {})
    records = list(play_games(Plan("campaign", values, ("normal",), 1), 20))
    saves = [record.career["campaign"] for record in records]
    assert saves[-1]["stage"] > 2 and saves[-1]["learnt"]
    (again,) = play_games(Plan("campaign", values, ("normal",), 5), 1)
    assert again.digest == records[4].digest


def test_the_digest_is_the_same_in_any_number_of_jobs(monkeypatch):
    monkeypatch.setattr(type(CAREER), "bot_games", 3)
    plan = Plan("campaign", read_values(MODE.settings(), {}), ("normal", "easy"), 2)
    alone, shared = ([one.digest for one in play_games(plan, 9, jobs)] for jobs in (1, 2))
    assert alone == shared and len(set(alone)) == 9


def test_a_bot_saves_up_for_its_next_skill_and_buys_what_heals():
    after = own(CAREER.prepare(save_of(experience=69, ingots=199)))
    assert (after["learnt"], after["experience"]) == (["ma_shu", "fen_jin"], 39)
    assert (after["items"], after["ingots"]) == ({"da_li_wan": 1, "da_huan_dan": 1}, 49)
