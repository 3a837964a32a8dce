"""The counters of K1 and K2, and ratings."""

import msgpack
import pytest

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.saving import load_event, save_event
from shaguan.core.engine.settings import read_values
from shaguan.core.modes import all_modes
from shaguan.core.records.rating import Skill, rate
from shaguan.core.records.scoring import score
from shaguan.core.scenes.staged import Staged
from shaguan.core.sim.play import play_out
from support.mafia import Town
from support.scored import MIDSUMMER, hero_kill, rows_of
from support.tables import time_out


def counted(row):
    return {name: number for name, number in row.counters.items() if number}


def test_damage_beyond_a_seats_hp_counts_and_a_loss_of_hp_does_not():
    rows = hero_kill(
        "L4 R1 R4", "1 poison, 1 slash 2, 1 dark_slash 3", s1={"equipment": ["tiger_tally"]}
    )
    assert [counted(row) for row in rows.values()] == [{"damage": 2, "kills": 1}, {"taken": 2}, {}]


def test_only_hp_that_was_regained_counts_and_ones_own_is_not_healing():
    rows = hero_kill("L29 R30 R1", "1 recuperate, 1 recuperate")
    assert [counted(row) for row in rows.values()] == [
        {"recovered": 1, "healed": 2},
        {},
        {"recovered": 2},
    ]


def test_the_save_goes_to_whoever_ends_the_dying():
    rows = hero_kill("L4 R1 R4", "1 poison, 1 slash 2, 1 medicine, 3 medicine")
    assert [(row.counters["healed"], row.counters["saves"]) for row in rows.values()] == [
        (1, 0),
        (0, 0),
        (1, 1),
    ]


def test_a_skipped_turn_is_not_counted():
    rows = hero_kill("L9 R9 R9", "1 end, 3 end", s2={"face_down": True})
    assert [row.counters["turns"] for row in rows.values()] == [1, 0, 1]


def test_each_way_of_dying_in_mafia_is_told_with_its_round():
    town = Town("kscdccccc", rules="simple")
    town.game.empty_injections[5] = 1
    for step in ((1, "kill", 3), (2, "snipe", 9), (4, "inject", 5)):
        town.do(*step)
    town.until(lambda: town.game.outcome)
    rows, deaths = rows_of("mafia", town.game), town.game.record.deaths
    assert [(rows[death.seat].fate, rows[death.seat].fate_round) for death in deaths[:3]] == [
        ("murdered", 1),
        ("overdosed", 1),
        ("shot", 1),
    ]
    hanged = next(death for death in deaths if not death.at_night)
    assert (rows[hanged.seat].fate, rows[hanged.seat].fate_round) == ("executed", hanged.day)
    votes = town.game.record.votes
    assert sum(row.counters["votes"] for row in rows.values()) == len(votes)
    assert sum(row.counters["true_votes"] for row in rows.values()) == sum(
        vote.target in (1, 2) for vote in votes
    )


def test_a_players_own_scene_earns_nothing_even_with_seats_that_begin_dead():
    seats = [{"role": "killer"}, {"alive": False}, {}]
    mode = Staged({"mode": "mafia", "options": {"rules": "simple"}, "seat": seats})
    driver = Driver(game := mode.deal({}, [Entrant()] * 3, 1))
    driver.start()
    while driver.open:
        time_out(driver)
    assert rows_of("mafia", game)[1].achievements == ["mafia_clean_hands"]
    sheet = score(mode, game, MIDSUMMER)
    assert not sheet.competitive and not any(row.achievements for row in sheet.rows)


@pytest.mark.parametrize("mode", all_modes().values(), ids=all_modes())
def test_events_that_were_saved_and_loaded_score_the_same(mode):
    values = read_values(mode.settings(), {})
    game = mode.deal(values, [Entrant()] * mode.capacity(values), 5)
    play_out(Driver(game), mode.bots(game, dict.fromkeys(game.seating, "normal"), 5))
    sheet = score(mode, game, MIDSUMMER)
    assert [row.seat for row in sheet.rows if row.result == "won"] == game.outcome.winners
    assert any(map(counted, sheet.rows))
    stored = msgpack.unpackb(msgpack.packb(list(map(save_event, game.events))))
    game.events = [load_event(one, mode.event_types) for one in stored]
    assert score(mode, game, MIDSUMMER) == sheet


def test_a_lone_winner_gains_what_the_many_lose_between_them():
    winner, *losers = rate([Skill()], [Skill()] * 4)
    assert winner.mu - 25 == pytest.approx(sum(25 - one.mu for one in losers))
    assert winner.rating > Skill().rating == 1000 > losers[0].rating


def test_an_upset_moves_a_rating_further():
    weak, strong = Skill(20, 3), Skill(30, 3)
    assert rate([weak], [strong])[0].mu - weak.mu > rate([strong], [weak])[0].mu - strong.mu > 0
