"""Moves that would make a player groan, one test for each kind."""

import pytest

from shaguan.core.engine.events import SPECTATOR
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.bots.evidence import Evidence
from shaguan.core.hero_kill.bots.mind import Mind
from shaguan.core.hero_kill.bots.role_beliefs import RoleBeliefs
from shaguan.core.hero_kill.view import View
from support.tables import MODE, events, lord, play, rebel, stage, start, step


def loyalist(*skills, **fields):
    return {"role": "loyalist", "skills": list(skills), **fields}


def renegade(*skills, **fields):
    return {"role": "renegade", "skills": list(skills), **fields}


def one_turn(seats, turn=1, *, shown=True, before=(), **scene):
    """Normal bots play a turn, with every role face up unless told otherwise."""
    table = stage(seats, turn=turn, **scene).game
    for seat in table.seats:
        seat.role_shown |= shown
    for event in before:
        table.tell(event)
    bots = MODE.bots(table, {seat.number: "normal" for seat in table.seats}, 0)
    driver, began = start(table), len(table.events) if before else 0
    while driver.open and table.current.number == turn:
        for seat, request in list(driver.open.items()):
            driver.answer(seat, bots[seat].decide(request))
    log = events(table)[began:]
    ends = (at for at, one in enumerate(log) if type(one) is told.TurnBegan and one.seat != turn)
    return log[: next(ends, None)]


def uses(log, seat=1):
    found = (one for one in log if type(one) is told.Used and one.seat == seat)
    return [(one.card, *one.targets) for one in found]


def of(kind, log):
    return [one for one in log if type(one) is kind]


def test_a_foe_is_jailed_only_once_it_has_survived_the_attack():
    seats = [lord(hand=["prison", "slash"]), rebel(hp=1), rebel()]
    assert uses(one_turn(seats, pile=["dodge"] * 3)) == [("slash", 2), ("prison", 3)]


def test_recuperate_does_not_undo_the_slash_before_it():
    seats = [lord(hp=2, hand=["recuperate", "slash"]), rebel()]
    assert uses(one_turn(seats)) == [("recuperate",), ("slash", 2)]


def test_recuperate_waits_for_a_kill():
    seats = [lord(hp=1, hand=["recuperate", "slash"]), rebel(hp=1), rebel()]
    assert uses(one_turn(seats, pile=["dodge"] * 3)) == [("slash", 2), ("recuperate",)]


@pytest.mark.parametrize(("hp", "used"), [(3, []), (4, [("bomb",)])])
def test_no_bomb_is_lit_that_could_kill_the_lord(hp, used):
    assert uses(one_turn([lord(hp=hp, hand=["bomb"]), rebel(), rebel(), rebel()])) == used


def test_a_call_that_nobody_answered_is_not_made_again_in_that_turn():
    minister = loyalist(hero="han_xin", hand=["dodge"])
    log = one_turn([lord(hero="liu_bang", hand=["prison"]), rebel(), minister])
    assert len(of(told.Unanswered, log)) == 1


@pytest.mark.parametrize("card", ["dismantle", "prison", "duel"])
def test_a_good_trick_is_kept_until_there_is_a_foe_to_use_it_on(card):
    others = [rebel(), rebel(hand=["dodge"]), loyalist(hand=["dodge"]), renegade()]
    assert not uses(one_turn([lord(hand=[card]), *others], shown=False))
    assert uses(one_turn([lord(hand=[card]), *others]))[0][0] == card


def test_a_slash_goes_round_a_dodge_that_was_seen():
    seats = [lord(hand=["slash"]), rebel(hand=["dodge D2"]), rebel(hand=["dodge H2"])]
    for seat, card in [(2, "dodge D2"), (3, "dodge H2")]:
        assert uses(one_turn(seats, before=[told.Shown(seat, (card,))])) == [("slash", 5 - seat)]


def test_no_duel_on_a_foe_who_was_seen_to_take_a_slash():
    seats = [lord(hand=["duel"]), rebel(hand=["slash S7"])]
    assert uses(one_turn(seats)) == [("duel", 2)]
    assert not uses(one_turn(seats, before=[told.Shown(2, ("slash S7",))]))


@pytest.mark.parametrize(("hp", "loosed"), [(2, []), (4, [("arrow_volley",)])])
def test_a_volley_does_not_bring_ones_lord_to_the_brink(hp, loosed):
    seats = [lord(hp=hp), loyalist(hand=["arrow_volley"]), rebel(), rebel(), rebel()]
    assert uses(one_turn(seats, 2, pile=["dodge"] * 2), 2) == loosed


def test_a_volley_is_loosed_over_a_failing_friend_only_if_it_can_dodge():
    seats = [lord(hand=["arrow_volley"]), loyalist(hp=1, hand=["dodge D2"]), rebel(), rebel()]
    assert not uses(one_turn(seats))
    assert uses(one_turn(seats, before=[told.Shown(2, ("dodge D2",))])) == [("arrow_volley",)]


def test_the_horse_that_keeps_a_slash_off_is_the_card_to_dismantle():
    foe = rebel(equipment=["jade_ruyi", "defence_horse"])
    log = one_turn([lord(hand=["dismantle", "slash"]), foe])
    assert uses(log) == [("dismantle", 2), ("slash", 2)]


def test_armour_that_heals_as_it_goes_is_left_on():
    foe = rebel(hp=2, hand=["slash"], equipment=["silver_lion"])
    assert of(told.Stripped, one_turn([lord(hand=["dismantle"]), foe]))[0].area == "hand"


def test_a_weapon_is_borrowed_and_not_dismantled():
    foe = rebel(equipment=["overlord_bow"])
    assert uses(one_turn([lord(hand=["dismantle", "borrowed_blade"]), foe])) == [
        ("borrowed_blade", 2)
    ]


def test_no_dismantle_is_spent_on_a_friends_challenge():
    seats = [lord(hand=["dismantle"]), loyalist(delayed=["challenge"]), rebel(hand=["dodge"])]
    assert uses(one_turn(seats)) == [("dismantle", 3)]


def test_a_second_horse_for_a_full_slot_is_not_picked_from_a_harvest():
    seats = [lord(hand=["harvest"], equipment=["defence_horse"]), rebel()]
    log = one_turn(seats, pile=["defence_horse", "duel"])
    assert of(told.Gained, log)[0].cards[0].startswith("duel")


def test_dear_cards_are_made_into_a_slash_only_to_kill():
    def slashes(hp):
        me = lord(hand=["dodge", "nullify"], equipment=["reed_spear"])
        return uses(one_turn([me, rebel(hp=hp)]))

    assert (slashes(2), slashes(1)) == ([], [("slash", 2)])


def test_a_slash_is_not_turned_into_a_harvest_for_a_foe():
    assert uses(one_turn([lord("miao_bi", hand=["slash"]), rebel()])) == [("slash", 2)]


def test_the_last_nullify_is_kept_for_the_lords_prison():
    def nullifies(*delayed):
        seats = [lord(delayed=list(delayed)), rebel(hand=["windfall"]), loyalist(hand=["nullify"])]
        return len(of(told.Countered, one_turn(seats, 2, pile=["dodge"] * 2)))

    assert (nullifies(), nullifies("prison")) == (1, 0)


def test_a_loyalist_keeps_its_medicine_for_a_failing_lord():
    def heals(hp):
        return uses(one_turn([lord(hp=hp), loyalist(hp=3, hand=["medicine"]), rebel()], 2), 2)

    assert (len(heals(3)), len(heals(2))) == (1, 0)


def test_li_shishi_is_not_given_a_blow_to_pass_to_a_failing_friend():
    def slashes(hp):
        foe = rebel("man_wu", hand=["slash"] * 2)
        return uses(one_turn([lord(hand=["slash"]), foe, loyalist(hp=hp)]))

    assert (slashes(2), slashes(1)) == ([("slash", 2)], [])


def test_a_skill_is_not_paid_for_with_the_slash_that_is_about_to_be_used():
    log = one_turn([lord("she_ji", hand=["slash", "famine"]), rebel(hand=["nullify"])])
    assert of(told.Discarded, log)[0].cards[0].startswith("famine")


def test_meng_huo_does_not_rampage_over_a_bare_lord():
    def rampages(hp):
        me = loyalist("zong_heng_meng", hand=["slash S7", "slash S8", "slash S9"])
        log = one_turn([lord(hp=hp), me, *[rebel(hp=2)] * 3], 2)
        return any(one.skill == "zong_heng_meng" for one in of(told.Invoked, log))

    assert (rampages(4), rampages(3)) == (True, False)


def test_a_failing_lord_keeps_its_last_medicine():
    def rescues(hp):
        seats = [lord(hp=hp, hand=["medicine"]), rebel(hand=["duel"]), loyalist(hp=1)]
        return uses(one_turn(seats, 2))

    assert (rescues(3), rescues(2)) == ([("medicine", 3)], [])


@pytest.mark.parametrize(("rebel_hp", "victim"), [(4, 4), (1, 2)])
def test_a_renegade_strikes_the_stronger_side_and_not_the_more_numerous(rebel_hp, victim):
    rebels = [rebel(hp=rebel_hp)] * 3
    seats = [lord(), loyalist(), renegade(hand=["slash"]), *rebels]
    assert uses(one_turn(seats, 3), 3) == [("slash", victim)]


def test_a_renegade_spares_the_last_rebel_while_a_loyalist_lives():
    seats = [lord(), loyalist(), renegade(hand=["slash"]), rebel(hp=1)]
    assert uses(one_turn(seats, 3), 3) == [("slash", 2)]


def rebel_odds(table, seat):
    return RoleBeliefs(View(table, 1), Evidence(View(table, SPECTATOR))).odds(seat)["rebel"]


def test_a_slash_under_a_borrowed_blade_tells_less_than_a_free_one():
    holder = loyalist(hand=["slash"], equipment=["overlord_bow"])
    seats = [lord(), rebel(hand=["borrowed_blade"]), holder, rebel(), renegade()]
    opening = [step(2, do="end"), step(3, do="end"), step(4, do="end"), step(5, do="end")]
    steps = [
        step(1, do="end"),
        step(2, card="borrowed_blade", targets=[3, 1]),
        step(3, card="slash"),
    ]
    forced = play(seats, [*opening, *steps], turn=2)
    free = play(seats, [step(2, do="end"), step(3, card="slash", targets=[1])], turn=2)
    assert rebel_odds(forced, 3) < 0.8 < rebel_odds(free, 3)


def test_letting_a_rebel_die_counts_against_being_one():
    seats = [lord(hand=["slash"]), rebel(hp=1), loyalist(), rebel(), renegade()]
    table = play(seats, [step(1, card="slash", targets=[2])])
    evidence = Evidence(View(table, SPECTATOR))
    evidence.catch_up()
    _, loyal, rebellious, _ = evidence.worlds.fit[3]
    assert rebellious < loyal


def test_a_gift_from_a_dying_friend_is_not_handed_back():
    seats = [lord("jian_neng", hand=["dodge"] * 5), loyalist(hp=1), rebel()]
    table = stage(seats).game
    table.seat(2).hp, table.seat(2).role_shown = 0, True
    bots, driver = MODE.bots(table, {1: "normal"}, 0), start(table)
    advice = table.library.advice["jian_neng"]
    mind = Mind(View(table, 1), bots[1].beliefs, 0)
    mind.consider(driver.open[1])
    mind.option = driver.open[1].options[0]
    assert advice.plan(mind) is None
    table.seat(2).hp = 1
    assert [one.number for one in advice.plan(mind).targets] == [2]
