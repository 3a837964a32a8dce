"""The impasse mode's setup, options and bots. Positions are in tests/scenes/modes/impasse."""

import pytest

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import RefusedError
from shaguan.core.files import BadFileError, Fields
from shaguan.core.hero_kill.modes.impasse.mode import NEVER_GAINED, NEVER_THE_BOSS
from support.modes import HERO_KILL, dealt, requests_of

MODE = HERO_KILL["impasse"]
HEROES, SKILLS = MODE.library.heroes, MODE.library.skills
APPOINTED = Entrant(appointed=True)


def opened(seed=1, entrants=(), **options):
    """Set up, with nothing played yet."""
    table = dealt("impasse", seed, entrants, **options)
    table.play = lambda: MODE.set_up(table)
    list(requests_of(table))
    table.check()
    return table


def test_the_boss_chooses_first_and_moves_first():
    requests = requests_of(dealt("impasse", players=5, packs="standard"))
    assert [next(requests).seat for _ in range(5)] == [1, 2, 3, 4, 5]
    assert next(one for one in requests if one.form == "play").seat == 1


@pytest.mark.parametrize("players", [4, 9])
def test_it_seats_five_to_eight(players):
    with pytest.raises(RefusedError, match="option_value"):
        dealt("impasse", players=players)


@pytest.mark.parametrize(("hero", "hp"), [("xiang_yu", 8), ("xi_shi", 7)])
def test_the_boss_has_its_hp_a_lion_and_no_lord_skill(hero, hp):
    table = opened(entrants=[Entrant(character=hero, appointed=True)], boss="named")
    boss = table.seats[0]
    assert (boss.hero.id, boss.hp, boss.max_hp, boss.lord_skill) == (hero, hp, hp, "")
    assert [card.id for card in boss.worn] == ["silver_lion"]
    assert [card.id for card in table.every_card()].count("silver_lion") == 1
    assert [len(seat.hand) for seat in table.seats] == [4] * 8


@pytest.mark.parametrize("hero", ["wu_zetian", "li_zicheng", "yue_fei", "tantai_ming"])
def test_four_heroes_are_replaced_as_the_boss_but_not_as_a_rebel(hero):
    table = opened(entrants=[Entrant(character=hero, appointed=True)], boss="named")
    boss = table.seats[0]
    assert boss.hero.id not in NEVER_THE_BOSS and not {*HEROES[hero].skills} & {*boss.skills}
    assert len({seat.hero.id for seat in table.seats}) == 8
    table = opened(entrants=[APPOINTED, Entrant(character=hero)], boss="named")
    assert table.seat(table.seating[1]).hero.id == hero


def test_a_room_with_no_hero_to_spare_still_replaces_the_boss():
    kept = ("yue_fei", "xiang_yu", "xi_shi", "han_xin", "guan_yu")
    banned = [hero.id for hero in HEROES.values() if hero.offered and hero.id not in kept]
    boss = Entrant(character="yue_fei", appointed=True)
    table = opened(entrants=[boss], boss="named", players=5, banned=banned)
    assert table.seats[0].hero.id not in kept


def test_the_boss_has_one_set_by_lot_or_by_option():
    def sets(**options):
        bosses = (opened(seed, players=5, **options).seats[0] for seed in range(8))
        return {tuple(boss.skills[-3:-1]) for boss in bosses}

    assert sets() == {("si_lue", "ke_di"), ("ji_shi", "da_ji")}
    assert sets(boss_set="ji_shi") == {("ji_shi", "da_ji")}
    assert sets(boss_set="si_lue") == {("si_lue", "ke_di")}


@pytest.mark.parametrize("packs", ["standard", "all"])
def test_everyone_gains_one_skill_of_a_hero_who_is_not_in_play(packs):
    assert SKILLS.keys() >= NEVER_GAINED
    for seed in range(60):
        table = opened(seed, packs=packs)
        absent = set(MODE.hero_pool(table.values)) - {seat.hero.id for seat in table.seats}
        gained = [seat.skills[-1] for seat in table.seats]
        held = [skill for seat in table.seats for skill in seat.skills]
        assert [len(one.skills) - len(one.hero.skills) for one in table.seats] == [3, *[1] * 7]
        assert set(gained) <= {skill for hero in absent for skill in HEROES[hero].skills}
        assert all(held.count(one) == 1 and SKILLS[one].kind != "lord" for one in gained)
        assert not NEVER_GAINED & set(gained)
        assert gained[0] not in ("wu_mu", "ao_jian", "qian_du", "nv_quan", "lu_mang", "yong_chuang")


def test_an_appointment_counts_only_when_the_boss_is_named():
    def seats(boss):
        return {dealt("impasse", n, [Entrant(), APPOINTED], boss=boss).seating[1] for n in range(8)}

    assert seats("named") == {1}
    assert len(seats("random")) > 1


def first_move(*seats, **scene):
    table = MODE.stage(Fields({"seat": list(seats), **scene}, "")).game
    driver = Driver(table)
    driver.start()
    ((seat, request),) = driver.open.items()
    answer = MODE.bots(table, {seat: "normal"}, 1)[seat].decide(request)
    driver.close()
    return [card.id for card in answer.items], answer.seats


def test_rebels_attack_the_boss_but_waste_no_trick_on_it():
    boss = {"skills": ["da_ji"], "max_hp": 3, "marks": {"frenzy": 3}}
    rebels = [{"hand": ["duel"]}, {"hp": 1}]
    assert first_move(boss, *rebels, turn=2) == (["duel"], (1,))
    assert first_move({**boss, "hp": 2}, *rebels, turn=2) == ([], ())


def test_a_boss_with_lone_stand_stays_unarmed():
    boss = {"hand": ["overlord_bow", "slash", "slash"]}
    assert first_move(boss, {})[0] == ["overlord_bow"]
    assert first_move({**boss, "skills": ["gu_zhan"]}, {})[0] == ["slash"]


def test_a_scene_cannot_put_a_rebel_in_frenzy():
    with pytest.raises(BadFileError, match="impasse_frenzy"):
        MODE.stage(Fields({"seat": [{}, {"marks": {"frenzy": 2}}]}, ""))
