from collections import Counter
from dataclasses import replace

import pytest

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.events import SPECTATOR
from shaguan.core.engine.settings import read_values
from shaguan.core.hero_kill.bots.evidence import Evidence
from shaguan.core.hero_kill.bots.role_beliefs import RoleBeliefs
from shaguan.core.hero_kill.modes.identity import Identity
from shaguan.core.hero_kill.view import View
from shaguan.core.sim.play import Plan, play_out
from shaguan.core.sim.run import Totals, play_games
from support.tables import LIBRARY, MODE, deal, lord, play, rebel, stage, start, step


def simulate(games, *levels, check=False, **options):
    plan = Plan("identity", read_values(MODE.settings(), options), levels, 1, check)
    totals = Totals(plan)
    for record in play_games(plan, games):
        assert not record.error, f"seed {record.seed}: {record.error}"
        totals.add(record)
    return totals.report()


@pytest.mark.parametrize("players", range(2, 11))
@pytest.mark.parametrize("levels", [("normal",), ("random",), ("normal", "random")], ids="-".join)
def test_games_end_by_the_rules_with_every_invariant_kept(players, levels):
    report = simulate(20, *levels, check=True, players=players)
    assert (report["finished"], report["capped"]) == (20, 0)


def test_normal_bots_put_every_skill_and_card_to_use():
    report = simulate(250, "normal")
    assert set(report["skills"]) == set(LIBRARY.skills)
    assert set(report["cards"]) == set(LIBRARY.kinds)


def test_normal_bots_beat_random_ones():
    assert simulate(60, "normal", "random")["level_wins"]["normal"] >= 50


def test_nobody_on_the_lords_side_chooses_to_attack_the_lord():
    attacks = Counter()
    for seed in range(60):
        table = deal(seed)
        bots, driver = MODE.bots(table, dict.fromkeys(table.seating, "normal"), seed), start(table)
        while driver.open:
            for seat, request in list(driver.open.items()):
                answer = bots[seat].decide(request)
                option = request.option(answer.option) if request.form == "play" else None
                if 1 in answer.seats and hasattr(option, "face"):
                    card = option.face(answer.items, answer.choice).id
                    attacks[table.seat(seat).role] += card in ("slash", "duel", "prison")
                driver.answer(seat, answer)
    assert attacks["loyalist"] == 0
    assert attacks["rebel"] > 100


def five_seats(**hands):
    roles = ["lord", "rebel", "loyalist", "rebel", "renegade"]
    return [{"role": role, "hand": hands.get(f"s{n}", [])} for n, role in enumerate(roles, 1)]


def attitudes(table, seat):
    return RoleBeliefs(View(table, seat), Evidence(View(table, SPECTATOR))).attitudes()


def test_attacking_the_lord_makes_a_foe_of_the_loyal_and_a_friend_of_rebels():
    table = play(five_seats(s2=["slash"]), [step(2, card="slash", targets=[1])], turn=2)
    loyal, rebellious = attitudes(table, 3), attitudes(table, 4)
    assert loyal[2] < loyal[4] == loyal[5] < 0
    assert rebellious[2] > 0 > rebellious[3]


def test_saving_the_lord_makes_a_friend_of_the_lord():
    seats = five_seats(s2=["slash"], s3=["medicine"])
    seats[0]["hp"] = 1
    table = play(seats, [step(2, card="slash", targets=[1]), step(3, card="medicine")], turn=2)
    liking = attitudes(table, 1)
    assert liking[3] > 0.25 > 0 > liking[4] > liking[2]


def test_a_bot_frees_its_lord_from_prison_instead_of_robbing_him():
    seats = [
        lord(hand=["dodge"], equipment=["jade_ruyi"], delayed=["prison"]),
        {"role": "loyalist", "hand": ["dismantle"]},
        rebel(hand=["dodge"]),
    ]
    table = stage(seats, turn=2).game
    bots, driver = MODE.bots(table, dict.fromkeys([1, 2, 3], "normal"), 0), start(table)
    while table.current.number == 2:
        for seat, request in list(driver.open.items()):
            driver.answer(seat, bots[seat].decide(request))
    assert [card.id for card in table.discard[:2]] == ["prison", "dismantle"]


def test_a_bot_can_play_heroes_that_give_it_no_advice():
    mode = Identity(replace(LIBRARY, advice={}))
    used = Counter()
    for seed in range(25):
        table = deal(seed, mode=mode)
        play_out(Driver(table), mode.bots(table, dict.fromkeys(table.seating, "normal"), seed))
        assert table.outcome
        used.update(table.skill_tally)
    assert {"yu_ren", "liao_shang", "gong_xin", "fu_chou", "man_wu"} <= set(used)
