"""The results and achievements of Hero Kill (K1, K5, K6)."""

from datetime import date

from shaguan.core.engine.game import Game
from shaguan.core.hero_kill.card import DODGE, MEDICINE, NULLIFY
from shaguan.core.hero_kill.framework.options import NATIONS
from shaguan.core.hero_kill.library import FEMALE, MALE
from shaguan.core.hero_kill.roles import LORD, LOYALIST, REBEL, RENEGADE
from shaguan.core.hero_kill.table import Table
from shaguan.core.records.achievement import Achievement, group_of, met_by, result_of
from shaguan.core.records.hero_kill_facts import Facts
from shaguan.core.records.hero_kill_tally import Reading
from shaguan.core.records.shapes import Row, Sheet

_FULL_TABLE = 5
_IDENTITY_MODES = ("identity", "dual", "hidden")
_LEGENDS = ("yuwen_huaji", "su_daji")
_LAST_STAGE = 20
_SCENES = tuple(f"scene {number}" for number in (*range(1, 19), 21))


def _drew_first_blood(me: Facts) -> bool:
    is_full = len(me.table.seats) >= _FULL_TABLE
    return is_full and bool(me.did.kills) and me.did.kills[0] is me.reading.deaths[0]


def _was_left_alone(me: Facts) -> bool:
    return any(
        death.role == LOYALIST and not living[LOYALIST] and living[REBEL] + living[RENEGADE] >= 3
        for death, living in me.deaths()
    )


def _was_the_last_rebel(me: Facts) -> bool:
    return me.seat.alive and any(
        living[REBEL] == 1 and living[LORD] and living[LOYALIST] >= 2 for _, living in me.deaths()
    )


def _unmasked_a_renegade(me: Facts) -> bool:
    return any(
        death.role == RENEGADE and death.source == me.seat.number and living[REBEL]
        for death, living in me.deaths()
    )


def _stayed_married(me: Facts) -> bool:
    return me.seat.alive and (spouse := me.first_spouse) is not None and spouse.alive


def _met_a_legend(me: Facts) -> bool:
    return any(one.hero.id in _LEGENDS and one is not me.seat for one in me.table.seats)


def _cleared_the_campaign(me: Facts) -> bool:
    return (me.table.values["fight"], me.table.notes.get("stage")) == ("campaign", _LAST_STAGE)


_ANY_GAME: list[Achievement[Facts]] = group_of(
    "hero_kill",
    zhi_ye_sha_shou=lambda me: me["kills"] >= 3,
    sha_ren_ru_ma=lambda me: me["kills"] >= 5,
    shi_xue_ru_ming=lambda me: me["damage"] >= 15,
    chong_feng_xian_zhen=_drew_first_blood,
    la_shou_cui_hua=lambda me: me.killed(FEMALE) >= 2,
    jin_guo_ying_xiong=lambda me: me.killed(MALE, while_being=FEMALE) >= 3,
    da_jia_wang=lambda me: len(me.did.reach_of("duel")) >= 3,
    yi_nu_san_shi=lambda me: me.did.longest_volley >= 3,
    xi_zhu_hou=lambda me: max(me.did.reach_of("beacon_fire"), default=0) >= 4,
    dao_sheng=lambda me: me.did.snatched >= 5,
    lao_bu_ke_po=lambda me: me.did.imprisoned >= 3,
    jiao_di_mo_you=lambda me: me.did.cards[DODGE] >= 10,
    ming_cha_qiu_hao=lambda me: me.did.cards[NULLIFY] >= 4,
    yao_wang=lambda me: me.did.used[MEDICINE] >= 6,
    xuan_hu_ji_shi=lambda me: me["saves"] >= 3,
    da_ci_da_bei=lambda me: me["healed"] >= 6,
    jie_da_huan_xi=lambda me: max(me.did.reach_of("recuperate"), default=0) >= 4,
    ning_si_bu_qu=lambda me: me.did.survivals >= 3,
    xue_ran_huang_sha=lambda me: me["taken"] >= 10,
    mei_yun_dang_tou=lambda me: me.did.hurt_by["bomb"],
    ren_pin_tai_cha=lambda me: me.did.hurt_by["bomb"] >= 2,
    ming_zhong_zhu_ding=lambda me: me.did.died_of_own_bomb,
    fu_xing_gao_zhao=lambda me: me.did.judged["bomb"] >= 3 and not me.did.hurt_by["bomb"],
    han_hen_er_wang=lambda me: me.did.died_unplayed,
    si_bu_ming_mu=lambda me: any(death.held >= 6 for death in me.did.deaths),
    jiang_you_wang=lambda me: me.won and not (me["damage"] or me["healed"] or me["kills"]),
    jue_jing_feng_sheng=lambda me: (
        me.won and me.seat.alive and me.seat.hp == 1 and me.did.survivals
    ),
    wan_shi_ru_yi=lambda me: me.did.lucky["jade_ruyi"] >= 5,
    xin_nian_kuai_le=lambda me: (me.day.month, me.day.day) == (1, 1),
)
_IDENTITY: list[Achievement[Facts]] = group_of(
    "identity",
    zhu_gong_wei_wu=lambda me: me.won_as(LORD) and me["kills"] >= 3 and not me.slain[LOYALIST],
    hong_qi_bu_dao=lambda me: me.won_as(LORD) and me.all_live(LOYALIST),
    gu_jun_fen_zhan=lambda me: me.won_as(LORD) and _was_left_alone(me),
    zhong_gan_yi_dan=lambda me: me.is_a(LOYALIST) and me.slain[REBEL] + me.slain[RENEGADE] >= 2,
    chi_dan_zhong_xin=lambda me: (
        me.won_as(LOYALIST) and any(lord.number in me.did.saved for lord in me.with_role(LORD))
    ),
    luo_cao_wei_kou=lambda me: me.won_as(REBEL) and me.all_live(REBEL),
    qin_zei_qin_wang=lambda me: me.is_a(REBEL) and me.slain[LORD],
    luan_chen_zei_zi=lambda me: me.is_a(REBEL) and me.slain[LORD] and me.slain[LOYALIST],
    wan_mei_ni_xi=lambda me: me.won_as(REBEL) and _was_the_last_rebel(me),
    lao_mou_shen_suan=lambda me: me.won_as(RENEGADE),
    wei_wo_du_zun=lambda me: me.won_as(RENEGADE) and {LORD, LOYALIST, REBEL} <= set(me.slain),
    po_an_gao_shou=lambda me: me.is_a(LORD, LOYALIST) and _unmasked_a_renegade(me),
    shen_tan_title=lambda me: (
        me.won_as(LORD, LOYALIST) and me["damage"] >= 5 and not me.hurt_the_throne
    ),
)
_OTHER_MODES: list[Achievement[Facts]] = group_of(
    "modes",
    ward_keeper=lambda me: me.won_in("zombie") and me.seat.alive and me.is_a(LORD, LOYALIST),
    impasse_boss=lambda me: me.won_in("impasse") and me.is_a(LORD),
    hulao_allies=lambda me: me.won_in("hulao") and me.is_a(REBEL) and not me.ever_died(REBEL),
    together=lambda me: me.won_in("couples") and _stayed_married(me),
    legend=lambda me: me.won_in("campaign") and _met_a_legend(me),
    campaign_clear=lambda me: me.won_in("campaign") and _cleared_the_campaign(me),
)
ACHIEVEMENTS = (
    *_ANY_GAME,
    *_IDENTITY,
    *_OTHER_MODES,
    Achievement[Facts]("all_scenes", "modes", parts=_SCENES),
)


def score(table: Game, day: date) -> Sheet:
    assert isinstance(table, Table)
    reading = Reading(table)
    rows = [_row(Facts(seat, reading, day)) for seat in table.seats]
    return Sheet(table.round, rows, competitive=not (_is_scene(table) or table.mode.career))


def _row(me: Facts) -> Row:
    seat, table, outcome = me.seat, me.table, me.table.outcome
    assert outcome is not None
    side, scene = outcome.sides[seat.number], f"scene {table.values.get('scene')}"
    return Row(
        seat.number,
        role="" if side.isdecimal() else side,
        hero=me.did.first_hero or seat.hero.id,
        result=result_of(seat.number, outcome.winners),
        counters=me.did.counters,
        fell_at=None if seat.alive else me.did.fell_at,
        achievements=met_by(me, _at_stake(table)),
        parts=[scene] if me.won and seat.number == 1 and scene in _SCENES else [],
    )


def _is_scene(table: Table) -> bool:
    return "scene" in table.values


def _at_stake(table: Table) -> list[Achievement[Facts]]:
    if _is_scene(table):
        return []
    has_roles = table.mode.id in _IDENTITY_MODES and not table.values.get(NATIONS)
    is_identity = has_roles and len(table.seats) >= _FULL_TABLE
    return [*_ANY_GAME, *_IDENTITY * is_identity, *_OTHER_MODES]
