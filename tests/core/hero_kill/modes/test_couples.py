"""Couples: who is drawn, what the seats show, and bots that follow their marriages."""

import pytest

from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import RefusedError
from shaguan.core.files import BadFileError
from shaguan.core.hero_kill.modes.couples import WIVES, spouse
from shaguan.core.hero_kill.view import View
from shaguan.core.scenes.script import Script
from shaguan.tui.words import Words, plain
from support.modes import dealt, set_up
from support.stories import after_a_bots_turn, by_hero, staged, stories
from support.tables import step

FOUR = {"song_jiang", "liu_bang", "han_xin", "xiang_yu"}


def husbands(seed=1, entrants=(), **options):
    cast = by_hero(set_up(dealt("couples", seed, entrants, **options)))
    drawn = cast.keys() & WIVES.keys()
    assert len(drawn) == 4 and spouse(cast["pan_an"]) is None
    assert all(spouse(cast[husband]) is cast[WIVES[husband]] for husband in drawn)
    assert [hero for hero, seat in cast.items() if seat.role != "renegade"] == ["pan_an"]
    return drawn


def test_p1_any_of_the_nine_couples_may_be_drawn():
    assert set().union(*(husbands(seed, couples="random") for seed in range(15))) == WIVES.keys()


def test_the_owners_couples_play_and_the_lot_adds_the_rest():
    assert husbands(couples=",".join(FOUR)) == FOUR
    draws = [husbands(seed, couples="li_zicheng") for seed in range(8)]
    assert set.intersection(*draws) == {"li_zicheng"}


def test_there_is_no_room_for_a_fifth_couple():
    with pytest.raises(RefusedError, match="many_couples"):
        dealt("couples", couples=",".join([*FOUR, "li_shimin"]))
    with pytest.raises(RefusedError, match="not_in_cast"):
        dealt("couples", 1, [Entrant(character="bao_si")], couples=",".join(FOUR))
    with pytest.raises(RefusedError, match="many_couples"):
        dealt("couples", 1, [Entrant(character=hero) for hero in WIVES])


def test_a_wedding_is_told_and_changes_the_seats_the_channel_and_the_bots():
    cast = {"pan_an": {}, "liu_bang": {"hand": ["duel SA"]}, "han_xin": {"hp": 1}, "xi_shi": {}}
    stage = staged("couples", cast, turn=2, step=[step(2, card="duel", targets=[3])])
    table, words = stage.game, Words("en")
    beliefs = table.mode.beliefs(table, {4: View(table, 4)})[4]

    def seen():
        view = table.snapshot(0)
        titles = [plain(words.inked(view[f"seat.{seat}"]["title"])) for seat in (1, 3, 4)]
        liked = [seat for seat in (1, 2, 3) if beliefs.attitudes()[seat] > 0]
        return titles, liked, table.teammates(4)

    assert seen() == (["Unwed", "♥4", "♥3"], [3], [3])
    Script(stage).run()
    assert seen() == (["♥4", "Unwed", "♥1"], [1], [1])
    assert stories(table) == ["wedding"]


def test_a_free_pan_an_goes_for_the_husband_and_others_for_the_wife():
    def hurt(turn):
        armed = {"hand": ["slash S7"], "hp": 3, "max_hp": 3}
        cast = {"pan_an": armed, "han_xin": {"max_hp": 3}, "liu_bang": armed, "xi_shi": {}}
        table = after_a_bots_turn("couples", cast, turn=turn)
        return [seat.hero.id for seat in table.seats if seat.wounded]

    assert (hurt(1), hurt(3)) == (["han_xin"], ["xi_shi"])


def test_pan_an_weds_the_stronger_widow():
    cast = {
        "pan_an": {},
        "song_jiang": {"hand": ["slash S7"]},
        "yu_ji": {"role": "loyalist", "hp": 1},
        "xi_shi": {"hp": 2},
        "bao_si": {"hp": 3},
        "han_xin": {"alive": False},
        "zhao_kuangyin": {"alive": False},
    }
    table = after_a_bots_turn("couples", cast, turn=2)
    assert spouse(table.seat(1)).hero.id == "bao_si"


def test_a_scene_cannot_give_pan_an_two_wives():
    wife = {"role": "loyalist"}
    with pytest.raises(BadFileError, match="two_wives"):
        staged("couples", {"pan_an": {}, "yu_ji": wife, "xi_shi": wife})
