"""For each achievement: a game in which the first seat earns it, and games that just miss."""

from contextlib import suppress
from datetime import date
from functools import partial

import pytest

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Entrant, Unwind
from shaguan.core.engine.settings import read_values
from shaguan.core.hero_kill.rules.ending import end_game
from shaguan.core.modes import find_mode
from shaguan.core.records.scoring import all_achievements
from shaguan.core.records.shapes import PastGame
from shaguan.net.host.records import Entry, Records
from shaguan.net.store.accounts import Accounts
from shaguan.net.store.database import Database
from shaguan.tui.words import catalogue
from support.mafia import Town
from support.scored import hero_kill, rows_of
from support.tables import time_out_until_play

TALLY = {"equipment": ["tiger_tally"]}
DUD, BLAST, HEART = ["dodge S10"], ["dodge S5"], ["dodge H5"]
A_ROUND = "1 end, 2 end,"
WOMEN = ("xi_shi", "yu_ji", "li_shishi")


def game(*script, seat=1, **scene):
    return lambda: hero_kill(*script, **scene)[seat].achievements


def at(least, play):
    """It takes that many, and one fewer misses."""
    return play(least), play(least - 1)


def duels(seat, *targets):
    return "".join(f"{seat} duel {target}," for target in targets)


def slaughter(count, **scene):
    return game("L4" + " R1" * 6, duels(1, *range(2, 2 + count)), **scene)


def women(count):
    return {f"s{seat}": {"hero": hero} for seat, hero in enumerate(WOMEN[:count], 2)}


def rescues(count):
    return game("L4 R1", "1 duel 2, 1 medicine," * count)


def couples(*heroes, steps):
    seats = {f"s{n}": {"hero": hero} for n, hero in enumerate(heroes, 1)}
    return game("N1 " * len(heroes), steps, "couples", **seats)


def dealt(mode, character="", career=None, winner=1, **options):
    """A game as a room deals it, given to one seat at its first move."""
    rules = find_mode(mode)
    values = read_values(rules.settings(), options)
    entrants = [Entrant(character=character, career=career), *[Entrant()] * 9]
    table = rules.deal(values, entrants[: rules.capacity(values)], 1)
    driver = Driver(table)
    driver.start()
    time_out_until_play(driver)
    driver.close()
    with suppress(Unwind):
        end_game(table, [table.seat(winner)], "turns")
    return rows_of(mode, table)[1]


def stage(number, **how):
    def play():
        career = find_mode("campaign").career
        saved = career.change({}, {"do": "create", "what": "xiang_yu"})
        saved = {**saved, "campaign": {**saved["campaign"], "stage": number}}
        return dealt("campaign", career=saved, **how).achievements

    return play


def legend(fight, **how):
    return lambda: dealt("campaign", "xiang_yu", fight=fight, **how).achievements


def scenes(won, lost=()):
    def play():
        database = Database()
        account, records = Accounts(database).create("ada", "ada", {}).id, Records(database)
        for number in (*won, *lost):
            row = dealt("scenes", scene=str(number), winner=1 + (number in lost))
            past = PastGame(0, 1, "scenes", "", "", row.result, False, 2, 1, {}, [], None, "")
            records.count("hero_kill", [Entry(account, past, row.parts)])
        return list(records.results.honours(account))

    return play


def mafia(initials, *steps, seat=1, **options):
    """A step is a seat, what it does and to whom. The game then runs on with nobody answering."""

    def play():
        town = Town(initials, **options)
        for step in steps:
            step(town) if callable(step) else town.do(*step)
        town.until(lambda: town.game.outcome)
        return rows_of("mafia", town.game)[seat].achievements

    return play


def ballot(town, votes):
    """Every living seat's vote, in seat order. In the speeches, each names the same seat."""
    town.until(lambda: town.game.step in ("accusation", "runoff"))
    living = town.game.record.living[:]
    wanted = dict(zip(living, map(int, votes.split()), strict=True))
    cast = len(town.game.record.votes) + len(living)
    while len(town.game.record.votes) < cast:
        seat, request = next(iter(town.driver.open.items()))
        if request.option("vote"):
            town.do(seat, "vote", wanted[seat])
        elif request.option("name") and not town.game.record.last_named_by(seat):
            town.do(seat, "name", wanted[seat])
        else:
            town.wait()


def votes(*ballots):
    return [partial(ballot, votes=one) for one in ballots]


SIMPLE = {"rules": "simple", "phase": "day"}
CASES = {
    "zhi_ye_sha_shou": at(3, slaughter),
    "sha_ren_ru_ma": at(5, slaughter),
    "shi_xue_ru_ming": at(15, lambda n: game("L4 R20", "1 duel 2," * n)),
    "chong_feng_xian_zhen": (
        game("L4 R1 R1 R1 R1", "1 duel 2"),
        game("L4 R1 R1 R1", "1 duel 2"),
        game("L4 R1 R1 R1 R1", "5 duel 3, 5 end, 1 duel 2", turn=5),
    ),
    "la_shou_cui_hua": at(2, lambda n: slaughter(3, **women(n))),
    "jin_guo_ying_xiong": (
        slaughter(3, s1={"hero": "xi_shi"}),
        slaughter(3, s1={"hero": "yu_ji"}, **women(1)),
        slaughter(3),
    ),
    "da_jia_wang": (
        game("L9 R9", "2 duel 1, 1 slash, 2 end, 1 duel 2, 1 duel 2", turn=2),
        game("L9 R9", "1 duel 2, 1 duel 2, 1 duel 2, 2 slash"),
    ),
    "yi_nu_san_shi": (
        game("L4 R9", "1 tiger_tally, 1 slash 2, 1 fire_slash 2, 1 slash 2"),
        game("L4 R9", "1 slash 2, 1 tiger_tally, 1 slash 2, 1 slash 2"),
        game("L9 R9", f"1 slash 2, 1 slash 2, {A_ROUND} 1 slash 2", s1=TALLY),
    ),
    "xi_zhu_hou": (
        game("L4 R4 R4 R4 R4", "1 beacon_fire"),
        game("L4 R4 R4 R4 R4", "1 beacon_fire, 2 slash, 1 beacon_fire, 3 slash"),
    ),
    "dao_sheng": (
        game("L4 R4", "1 snatch 2," * 5, s2={"deal": 9}),
        game("L4 R4", "1 snatch 2, 2 nullify," + "1 snatch 2," * 4, s2={"deal": 9}),
    ),
    "lao_bu_ke_po": (
        game("L30 R30", "2 prison 1, 2 end," * 3, turn=2, pile=DUD * 20),
        game("L30 R30", "2 prison 1, 2 end," * 3, turn=2, pile=DUD * 10 + HEART),
    ),
    "jiao_di_mo_you": at(
        10,
        lambda n: game(
            "L4 R4", "2 arrow_volley, 1 dodge," + "2 slash 1, 1 dodge," * (n - 1), turn=2, s2=TALLY
        ),
    ),
    "ming_cha_qiu_hao": at(4, lambda n: game("L4 R4", "2 duel 1, 1 nullify," * n, turn=2)),
    "yao_wang": at(6, lambda n: game("L1 R4", "1 medicine," * n)),
    "xuan_hu_ji_shi": at(3, rescues),
    "da_ci_da_bei": at(6, rescues),
    "jie_da_huan_xi": (
        game("L1 R1 R1 R1 R30", "1 recuperate"),
        game("L1 R1 R1 R30 R30", "1 recuperate, 1 recuperate"),
    ),
    "ning_si_bu_qu": (
        game("L1 R4", "2 duel 1, 1 medicine," * 3, turn=2),
        game("L1 R4", "2 duel 1, 1 medicine," * 2 + "2 duel 1", turn=2),
    ),
    "xue_ran_huang_sha": (
        game("L20 R4", "2 duel 1," * 10, turn=2),
        game("L20 R4", "2 duel 1," * 9 + "2 dark_slash 1", turn=2),
    ),
    "mei_yun_dang_tou": (
        game("L9 R9", "1 bomb," + A_ROUND, pile=BLAST * 9),
        game("L9 R9", "1 bomb," + A_ROUND, pile=DUD * 9),
    ),
    "ren_pin_tai_cha": at(2, lambda n: game("L9 R9", f"1 bomb, {A_ROUND}" * n, pile=BLAST * 20)),
    "ming_zhong_zhu_ding": (
        game("L3 R9", "1 bomb," + A_ROUND, pile=BLAST * 9),
        game("L3 R9", "2 bomb, 2 end," + A_ROUND, turn=2, pile=DUD * 5 + BLAST),
        game("L4 R9", f"1 bomb, {A_ROUND} 1 end, 2 duel 1", pile=BLAST * 9),
    ),
    "fu_xing_gao_zhao": (
        *at(3, lambda n: game("L30 R30", "1 bomb," + A_ROUND * n, pile=DUD * 30)),
        game("L30 R30", "1 bomb," + A_ROUND * 3, pile=DUD * 14 + BLAST),
    ),
    "han_hen_er_wang": (
        game("L1 R4", "2 duel 1", turn=2),
        game("L1 R4", "2 end, 1 end, 2 duel 1", turn=2),
    ),
    "si_bu_ming_mu": at(6, lambda n: game("L1 R4", "2 duel 1", turn=2, s1={"deal": n})),
    "jiang_you_wang": (
        game("Y4 L4 R2", "1 end, 2 duel 3, 2 duel 3"),
        game("Y4 L4 R2", "1 duel 3, 1 end, 2 duel 3"),
        game("Y4 L4 R1", "1 recuperate, 1 end, 2 duel 3, 2 duel 3"),
    ),
    "jue_jing_feng_sheng": (
        game("L1 R1", "2 duel 1, 1 medicine, 2 end, 1 duel 2", turn=2),
        game("L1 R1", "2 duel 1, 1 medicine, 2 end, 1 medicine, 1 duel 2", turn=2),
        game("L1 R1", "1 duel 2"),
    ),
    "wan_shi_ru_yi": at(
        5,
        lambda n: game(
            "L4 R4",
            "2 slash 1, 1 @jade_ruyi," * 5,
            turn=2,
            pile=HEART * n + DUD,
            s1={"equipment": ["jade_ruyi"]},
            s2=TALLY,
        ),
    ),
    "xin_nian_kuai_le": (
        game("L4 R1", "1 duel 2", day=date(2031, 1, 1)),
        game("L4 R1", "1 duel 2", day=date(2030, 12, 31)),
    ),
    "zhu_gong_wei_wu": (
        game("L4 Y1 R1 R1 N1", duels(1, 3, 4, 5)),
        game("L4 Y1 R1 R1 N1", "5 duel 4, 5 end," + duels(1, 3, 5), turn=5),
        game("L4 Y1 R1 R1 Y4 N1", duels(1, 3, 4, 2) + "1 end, 5 duel 6"),
        game("L4 R1 R1 N1", duels(1, 2, 3, 4)),
    ),
    "hong_qi_bu_dao": (
        game("L4 Y1 R1 R1 N1", duels(1, 3, 4, 5)),
        game("L4 Y1 Y1 R1 N1", "5 duel 2, 5 end," + duels(1, 4, 5), turn=5),
    ),
    "gu_jun_fen_zhan": (
        game("L4 Y1 R1 R1 N1", "5 duel 2, 5 end," + duels(1, 3, 4, 5), turn=5),
        game("L4 Y1 R1 R1 N1", duels(5, 3, 2) + "5 end," + duels(1, 4, 5), turn=5),
    ),
    "zhong_gan_yi_dan": (
        game("Y4 L4 R1 R1 N1", duels(1, 3, 5)),
        game("Y4 L4 R1 Y1 N1", duels(1, 3, 4)),
    ),
    "chi_dan_zhong_xin": (
        game("Y4 L1 R1 R1 N1", "5 duel 2, 1 medicine, 5 end," + duels(1, 3, 4, 5), turn=5),
        game("Y4 L1 R1 R1 N1", "5 duel 2, 2 medicine, 5 end," + duels(1, 3, 4, 5), turn=5),
        game("Y4 L1 R1 R1 N1", "5 duel 2, 1 medicine, 5 duel 2", turn=5),
    ),
    "luo_cao_wei_kou": (
        game("R4 L1 Y1 R1 N1", duels(1, 2)),
        game("R4 L1 Y1 R1 N1", duels(1, 4, 2)),
    ),
    "qin_zei_qin_wang": (
        game("R4 L1 Y1 R1 N1", duels(1, 2)),
        game("R4 L1 Y1 R1 N1", duels(4, 2), turn=4),
    ),
    "luan_chen_zei_zi": (
        game("R4 L1 Y1 R1 N1", duels(1, 3, 2)),
        game("R4 L1 Y1 R1 N1", duels(1, 5, 2)),
    ),
    "wan_mei_ni_xi": (
        game("R4 L1 Y1 Y1 R1", duels(1, 5, 3, 2)),
        game("R4 L1 Y1 Y1 R1", duels(1, 3, 5, 2)),
        game("R1 L1 Y1 Y1 R1 N4", duels(6, 5, 1, 2), turn=6),
    ),
    "lao_mou_shen_suan": (
        game("N4 L1 Y1 R1 R1", duels(1, 3, 4, 5, 2)),
        game("N4 L1 Y1 R1 R1", duels(1, 3, 4, 2)),
    ),
    "wei_wo_du_zun": (
        game("N4 L1 Y1 R1 R1", duels(1, 3, 4, 5, 2)),
        game("N4 L1 Y1 R1 R1", "5 duel 3, 5 end," + duels(1, 4, 5, 2), turn=5),
    ),
    "po_an_gao_shou": (
        game("L4 Y1 R1 R1 N1", duels(1, 3, 5)),
        game("L4 Y1 R1 R1 N1", duels(1, 3, 4, 5)),
    ),
    "shen_tan_title": (
        game("L4 Y4 R2 R2 N1", duels(1, 3, 3, 4, 4, 5)),
        game("L4 Y4 R2 R1 N1", duels(1, 3, 3, 4, 5)),
        game("L4 Y4 R2 R2 N1", duels(1, 2, 3, 3, 4, 4, 5)),
    ),
    "ward_keeper": (
        game("Y4 L4 R1", "1 duel 3", "zombie", round=3),
        game("Y1 L4 R1 Y4", duels(4, 1, 3), "zombie", round=3, turn=4),
    ),
    "impasse_boss": (
        game("L9 R1", "1 duel 2", "impasse"),
        game("L1 R9", "2 duel 1", "impasse", turn=2, seat=2),
    ),
    "hulao_allies": tuple(
        game("L1 R4 R1 R4", duels(2, *fallen), "hulao", turn=2, seat=2, s1={"hero": "god_lv_bu_2"})
        for fallen in ([1], [3, 1])
    ),
    "together": (
        couples("xiang_yu", "yu_ji", "song_jiang", steps="1 duel 3"),
        couples(
            "xiang_yu", "yu_ji", "song_jiang", steps="1 end, 2 end, 3 duel 2, 3 duel 1, 1 slash"
        ),
        couples("yu_ji", "xiang_yu", "pan_an", steps="1 duel 2"),
    ),
    "legend": (legend("yuwen_huaji"), legend("su_daji", winner=2), stage(9)),
    "campaign_clear": (stage(20), stage(19), legend("su_daji"), stage(20, winner=2)),
    "all_scenes": (scenes([*range(1, 19), 21]), scenes(range(1, 21), lost=[21])),
    "mafia_clean_hands": (
        mafia("kccc", *votes("2 3 2 2"), (1, "kill", 3), **SIMPLE),
        mafia("kccc", *votes("2 1 2 2"), (1, "kill", 3), **SIMPLE),
    ),
    "mafia_sharp_eye": (
        mafia("ckcc", *votes("2 1 2 1", "2 1 2 1", "2 1 2 2"), **SIMPLE),
        mafia("ckcc", *votes("2 1 2 1", "2 1 2 2"), **SIMPLE),
        mafia("ckcc", *votes("3 3 2 2", "2 3 2 3", "2 3 2 2"), **SIMPLE),
    ),
    "mafia_first_check": (
        mafia("pkcccc", (2, "kill", 6), (1, "check", 2)),
        mafia("pkcccc", (2, "kill", 6), (1, "check", 3), *votes("5 5 5 5 1"), (1, "check", 2)),
    ),
    "mafia_lifesaver": tuple(
        mafia(
            "dkcc",
            *((2, "kill", 3), (1, "inject", 3), *votes("4 4 4 3")),
            *((2, "kill", 3), (1, "inject", patient), *votes("2 1 2") * (patient == 3)),
            rules="simple",
        )
        for patient in (3, 1)
    ),
    "mafia_marksman": tuple(
        mafia(
            "scckccccc",
            *((4, "kill", 5), (1, "snipe", 3), *votes("6 6 6 2 6 6 6"), (4, "kill", 7), *later),
            rules="simple",
        )
        for later in (
            [(1, "snipe", 8)],
            [(1, "snipe", 4)],
            [(1, "snipe", 8), *votes("2 9 2 2"), (1, "snipe", 4)],
        )
    ),
    "mafia_silver_tongue": (
        mafia("ckcc", *votes("2 1 2 1", "2 1 2 2"), **SIMPLE),
        mafia("ckcc", *votes("2 1 2 2"), **SIMPLE),
        mafia("ckcc", *votes("2 1 2 1", "2 1 2 2"), seat=2, **SIMPLE),
    ),
}
IDS = [one.id for one in all_achievements()]


@pytest.mark.parametrize("name", IDS)
def test_it_is_earned(name):
    assert name in CASES[name][0]()


def test_pan_ans_first_spouse_is_the_first_widow_that_he_weds():
    first = couples("pan_an", "xiang_yu", "yu_ji", steps=duels(1, 2))
    second = couples(
        "pan_an",
        "xiang_yu",
        "yu_ji",
        "han_xin",
        "xi_shi",
        steps=duels(1, 2, 4) + "1 end, 3 end, 5 duel 3",
    )
    assert ("together" in first(), "together" in second()) == (True, False)


@pytest.mark.parametrize("name", IDS)
def test_it_is_just_missed(name):
    _, *misses = CASES[name]
    assert [name in miss() for miss in misses] == [False] * max(len(misses), 1)


def test_each_has_its_own_id_and_its_texts():
    assert sorted(IDS) == sorted(CASES)
    named = [key for key in catalogue() if key.startswith("achievement.")]
    assert named == [f"achievement.{name}.{part}" for name in IDS for part in ("name", "text")]
