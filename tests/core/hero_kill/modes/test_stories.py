"""What the modes with a fixed cast share: the deal, starting equipment and chosen parts."""

import pytest

from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import RefusedError
from shaguan.core.hero_kill.card import labels
from shaguan.tui.words import Words
from support.modes import HERO_KILL, dealt, set_up
from support.stories import by_hero, stories
from support.tables import DECK_SIZE, LIBRARY, start

CASTS = {
    "assassin": {
        "ying_zheng": ("lord", "overlord_bow H5", "jade_ruyi", "red_hare HK"),
        "shang_yang": ("loyalist", "hualiu C5"),
        "jing_ke": ("rebel",),
        "lian_po": ("rebel",),
        "xi_shi": ("rebel", "renwang_shield C2"),
        "gou_jian": ("renegade",),
    },
    "chu_han": {
        "xiang_yu": ("lord", "reed_spear CQ", "renwang_shield C2", "red_hare HK"),
        "fan_zeng": ("loyalist",),
        "yu_ji": ("loyalist",),
        "liu_bang": ("rebel", "jade_ruyi", "flying_lightning H5"),
        "han_xin": ("rebel", "silver_lion CA", "hualiu C5"),
        "chen_sheng": ("rebel", "bolang_hammer D5"),
        "wu_guang": ("rebel", "wolf_tooth_mace HQ"),
        "zhang_han": ("renegade",),
    },
}
STORIES = [*CASTS, "couples"]


def hero_of(table, entrant=0):
    return set_up(table).seat(table.seating[entrant]).hero.id


@pytest.mark.parametrize("mode", CASTS)
def test_a1_u1_the_cast_its_roles_and_its_equipment(mode):
    table = set_up(dealt(mode, packs="tiger", banned="xi_shi,yu_ji"))
    assert by_hero(table).keys() == CASTS[mode].keys()
    for seat in table.seats:
        role, *worn = CASTS[mode][seat.hero.id]
        assert table.snapshot(0)[f"seat.{seat.number}"]["role"] == role
        assert len(seat.worn) == len(worn)
        assert all(map(str.startswith, labels(seat.worn), worn))


@pytest.mark.parametrize("mode", STORIES)
def test_a2_u2_p2_the_lord_moves_first_with_one_more_hp_and_nobody_picks_a_hero(mode):
    table = dealt(mode)
    assert [(one.seat, one.form) for one in start(table).open.values()] == [(1, "play")]
    lord, *others = table.seats
    assert (lord.role, lord.hp, bool(lord.lord_skill)) == ("lord", lord.hero.hp + 1, mode in CASTS)
    assert all((seat.hp, len(seat.hand)) == (seat.hero.hp, 4) for seat in others)
    assert stories(table) == [mode]


@pytest.mark.parametrize(
    ("mode", "decks", "added"),
    [
        ("assassin", "standard", 1),
        ("assassin", "classic", 0),
        ("chu_han", "standard", 10),
        ("chu_han", "classic", 9),
        ("couples", "standard", 0),
    ],
)
def test_a3_u3_only_what_the_deck_lacks_is_added(mode, decks, added):
    table = set_up(dealt(mode, decks=decks))
    table.check()
    more = len(LIBRARY.decks[decks]) * (decks != "standard")
    assert len(table.every_card()) == DECK_SIZE + more + added


def test_hualiu_is_the_soul_fight_horse_when_that_deck_plays():
    table = set_up(dealt("assassin", decks="douhun"))
    assert labels(by_hero(table)["shang_yang"].worn) == ("hualiu DK",)
    assert "defence_horse DK" not in labels(table.every_card())


@pytest.mark.parametrize("mode", STORIES)
def test_parts_and_seats_go_by_lot_and_an_unoffered_wish_is_ignored(mode):
    tables = [dealt(mode, seed, [Entrant("xi_shi")]) for seed in range(12)]
    assert len({hero_of(table) for table in tables}) > 3
    assert len({table.seat(2).hero.id for table in tables}) > 3


@pytest.mark.parametrize("mode", CASTS)
def test_a_chosen_part_is_had_in_a_random_seat_and_a_clash_goes_by_lot(mode):
    *_, rebel, renegade = CASTS[mode]
    wishes = [Entrant(renegade), Entrant(rebel), Entrant(rebel)]
    tables = [dealt(mode, seed, wishes, parts="chosen") for seed in range(10)]
    assert {hero_of(table) for table in tables} == {renegade}
    assert len({table.seating[0] for table in tables}) > 2
    assert {table.seating.index(by_hero(table)[rebel].number) for table in tables} == {1, 2}
    offered = HERO_KILL[mode].roles(tables[0].values)
    assert [*offered] == [*CASTS[mode]]
    assert all(Words("zh").has(f"role.{part}") for part in offered)


@pytest.mark.parametrize(
    ("mode", "hero"), [("assassin", "jing_ke"), ("chu_han", "xiang_yu"), ("couples", "bao_si")]
)
def test_a_named_hero_is_that_part_and_must_be_in_the_cast(mode, hero):
    assert {hero_of(dealt(mode, seed, [Entrant(character=hero)])) for seed in range(5)} == {hero}
    with pytest.raises(RefusedError, match="not_in_cast"):
        dealt(mode, 1, [Entrant(character="yue_fei")])
