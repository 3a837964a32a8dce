"""Jing Ke's Attempt: what the table is told, and what bots do with the story skills."""

from shaguan.core.engine.events import seen_by
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.view import View
from support.modes import HERO_KILL
from support.stories import after_a_bots_turn, played, staged, stories
from support.tables import hps, step


def test_a4_everyone_sees_the_gift():
    cast = {"ying_zheng": {}, "xi_shi": {"hand": ["dodge D2"]}, "jing_ke": {}}
    gift = step(2, skill="huan_sha", cards=["dodge"], targets=[3])
    table = played("assassin", cast, turn=2, step=[gift])
    assert told.Gave(2, 3, 1, ("dodge D2",)) in [seen_by(event, 0) for event in table.events]


def test_the_dagger_is_a_story_only_the_first_time():
    strikes = [step(2, skill="tu_qiong_bi_xian")] * 2
    table = played("assassin", {"ying_zheng": {}, "jing_ke": {}}, turn=2, step=strikes)
    assert stories(table) == ["dagger"]


def test_shang_yang_slashes_the_king_to_heal_him_and_the_king_lets_him():
    king = {"hp": 2, "hand": ["dodge D2"], "equipment": ["jade_ruyi S2"]}
    cast = {"ying_zheng": king, "shang_yang": {"hand": ["slash S7"]}, "jing_ke": {}}
    table = after_a_bots_turn("assassin", cast, turn=2, pile=["dodge D3", "dodge D4"])
    assert hps(table) == [3, 3, 3]


def test_he_does_not_risk_the_kings_last_point():
    cast = {"ying_zheng": {"hp": 1}, "shang_yang": {"hand": ["slash S7"]}, "jing_ke": {}}
    assert hps(after_a_bots_turn("assassin", cast, turn=2)) == [1, 3, 2]


def test_the_king_still_dodges_a_rebel():
    cast = {"ying_zheng": {"hp": 2, "hand": ["dodge D2"]}, "xi_shi": {"hand": ["slash S7"]}}
    table = after_a_bots_turn("assassin", cast, turn=2)
    assert (table.seat(1).hp, table.card_tally["dodge"]) == (2, 1)


def test_jing_ke_draws_the_dagger_only_on_a_king_whom_he_can_beat():
    def strikes(hand):
        cast = {"ying_zheng": {"hand": hand}, "gou_jian": {}, "jing_ke": {}, "lian_po": {}}
        return stories(after_a_bots_turn("assassin", cast, turn=3))

    assert (strikes([]), strikes(["dodge D2"] * 4)) == (["dagger"], [])


def test_xi_shi_hands_jing_ke_a_slash_that_she_cannot_use():
    beauty = {"hand": ["slash S7"]}
    cast = {"ying_zheng": {}, "lian_po": {}, "xi_shi": beauty, "jing_ke": {}}
    assert [card.id for card in after_a_bots_turn("assassin", cast, turn=3).seat(4).hand][:1] == [
        "slash"
    ]


def test_the_king_burns_the_books_when_it_costs_the_rebels_more():
    def burns(**rebels):
        cast = {"ying_zheng": {"hand": ["slash S7", "slash S8", "slash S9"]}, **rebels}
        return stories(after_a_bots_turn("assassin", cast))

    assert burns(jing_ke={}, lian_po={}, xi_shi={}) == ["burning"]
    assert burns(lian_po={}) == []


def test_gou_jian_sides_with_the_rebels_until_the_king_is_in_danger():
    def likes_jing_ke(king_hp):
        cast = {"ying_zheng": {"hp": king_hp}, "shang_yang": {}, "jing_ke": {}, "gou_jian": {}}
        table = staged("assassin", cast).game
        return HERO_KILL["assassin"].beliefs(table, {4: View(table, 4)})[4].attitudes()[3] > 0

    assert (likes_jing_ke(4), likes_jing_ke(1)) == (True, False)
