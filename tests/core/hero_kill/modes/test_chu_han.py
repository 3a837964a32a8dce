"""Chu against Han: its fire cards, its banner, the Raid's Famines, and bots that bring it on."""

from shaguan.core.hero_kill.card import labels
from shaguan.core.scenes.script import Script
from shaguan.tui.words import Words, plain
from support.modes import dealt
from support.stories import after_a_bots_turn, played, staged, stories
from support.tables import step

FIRE = {"xiang_yu": {}, "liu_bang": {"hand": ["fire_slash H4"]}, "zhang_han": {}, "yu_ji": {}}
BURN = [step(2, card="fire_slash", targets=[3])]


def test_u3_eight_fire_cards():
    fire = sorted(one for one in labels(dealt("chu_han").pile) if one.startswith("fire_"))
    assert [one.split()[1] for one in fire] == ["DQ", "H2", "H3", "D4", "D5", "H10", "H4", "H7"]
    assert sum(one.startswith("fire_attack") for one in fire) == 3


def test_u4_each_event_is_told_and_shows_in_a_spectators_banner():
    def banner(table):
        return [plain(Words("en").inked(one)) for one in table.snapshot(0)["banner"]]

    table = played("chu_han", FIRE, turn=2, step=BURN)
    assert (stories(table), banner(table)) == (["raid"], ["○ Crossing", "● Raid", "○ Farewell"])
    table = played("chu_han", FIRE, turn=2, step=BURN, events=["crossing"])
    assert stories(table) == ["raid", "farewell"]


def test_u9_the_discard_pile_serves_when_the_pile_cannot_and_then_nobody_starves():
    stage = staged("chu_han", FIRE, turn=2, step=BURN)
    table, card = stage.game, stage.game.library.card
    table.pile = [card("dodge D2")]
    table.discard = [card("duel SA"), card("jade_ruyi S2"), card("slash H6")]
    Script(stage).run()
    assert [[face.label for face in seat.delayed] for seat in table.seats] == [
        ["famine S2"],
        [],
        [],
        [],
    ]


def test_a_raider_turns_fire_on_zhang_han_and_afterwards_on_the_lord():
    def hurt(**scene):
        cast = {"xiang_yu": {}, "chen_sheng": FIRE["liu_bang"], "zhang_han": {}}
        table = after_a_bots_turn("chu_han", cast, turn=2, **scene)
        return [seat.hero.id for seat in table.seats if seat.wounded]

    assert (hurt(), hurt(events=["raid"])) == (["zhang_han"], ["xiang_yu"])


def test_he_pays_even_a_medicine_to_light_a_fire_attack():
    raider = {"hand": ["fire_attack H2", "medicine H3"]}
    cast = {"xiang_yu": {}, "chen_sheng": raider, "zhang_han": {"hand": ["dodge H2"]}}
    assert stories(after_a_bots_turn("chu_han", cast, turn=2)) == ["raid"]


def test_han_xin_crosses_with_a_high_card_only():
    def crosses(card):
        cast = {"xiang_yu": {}, "han_xin": {"hand": [card]}, "zhang_han": {"hand": ["dodge D7"]}}
        return stories(after_a_bots_turn("chu_han", {**cast, "yu_ji": {}}, turn=2))

    assert (crosses("dodge HK"), crosses("dodge D2")) == (["crossing"], [])
