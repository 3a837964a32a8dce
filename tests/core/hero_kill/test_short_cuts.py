"""What is done only for speed must change no game."""

import pytest

from shaguan.core.engine.driver import Driver
from shaguan.core.hero_kill.bots.normal import NormalBot
from shaguan.core.hero_kill.view import View
from shaguan.core.sim.play import Plan, play_game, play_out
from support.tables import MODE, deal

SEEDS = range(4)


def seated(seed):
    table = deal(seed, packs="all", decks="all")
    return table, MODE.bots(table, dict.fromkeys(table.seating, "normal"), seed)


def played(table, bots):
    driver = Driver(table)
    play_out(driver, bots)
    return table.events, driver.decisions + table.passed_over


@pytest.mark.parametrize("seed", SEEDS)
def test_passing_over_seats_that_can_only_decline_changes_no_event_and_no_count(seed):
    watched, unwatched = seated(seed), seated(seed)
    unwatched[0].unwatched = True
    assert played(*watched) == played(*unwatched)
    assert watched[0].passed_over == 0 < unwatched[0].passed_over


@pytest.mark.parametrize("seed", SEEDS)
def test_a_checked_simulation_makes_every_request_and_is_the_same_game(monkeypatch, seed):
    asked, decide = [], NormalBot.decide
    monkeypatch.setattr(NormalBot, "decide", lambda *args: asked.append(1) or decide(*args))
    values = deal(seed, packs="all", decks="all").values
    checked = play_game(Plan("identity", values, ("normal",), seed, check=True), 0)
    assert len(asked) == checked.decisions > 0
    quick = play_game(Plan("identity", values, ("normal",), seed), 0)
    assert len(asked) < 2 * checked.decisions
    assert (quick.digest, quick.decisions) == (checked.digest, checked.decisions)


@pytest.mark.parametrize("seed", SEEDS)
def test_bots_that_share_what_all_know_play_as_bots_that_do_not(seed):
    table, bots = seated(seed)
    apart = {
        seat: NormalBot(View(table, seat), bot.beliefs, seed + seat) for seat, bot in bots.items()
    }
    assert played(table, apart) == played(*seated(seed))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_seats_indexes_follow_every_change(seed):
    table, bots = seated(seed)

    def check(event):
        for seat in table.seats:
            heard = {
                window
                for window, listeners in table.listeners.items()
                if any(owner is seat or trigger.anyone for owner, trigger in listeners)
            }
            assert seat.windows == heard | set(table.rules)
            assert seat.worn == [card for face in seat.equipment.values() for card in face.cards]

    table.on_event = check
    assert played(table, bots)[1] > 100
