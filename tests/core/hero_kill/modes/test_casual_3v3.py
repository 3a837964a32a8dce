"""The setup of casual 3v3 (V1 to V6), and its bots."""

import pytest

from shaguan.core.engine.events import seen_by
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import RefusedError
from shaguan.core.engine.requests import DECLINE, Answer
from shaguan.core.hero_kill import told
from support.modes import dealt, requests_of, set_up
from support.tables import events, start, time_out


def test_teams_alternate_and_either_may_start():
    orders = {tuple(seat.role for seat in dealt("casual_3v3", seed).seats) for seed in range(8)}
    assert orders == {("loyalist", "rebel") * 3, ("rebel", "loyalist") * 3}


def test_players_who_choose_a_team_get_it():
    table = dealt("casual_3v3", entrants=[Entrant("rebel")] * 3, teams="chosen")
    assert [table.seat(number).role for number in table.seating[:3]] == ["rebel"] * 3
    assert set(table.teammates(table.seating[0])) == set(table.seating[1:3])


def test_each_team_has_nine_of_its_own_and_the_first_to_confirm_a_hero_has_it():
    driver = start(table := dealt("casual_3v3"))
    ours, theirs = driver.open[1].items, driver.open[2].items
    assert driver.open[3].items == ours and len({*ours, *theirs}) == 18
    before = table.snapshot(2)
    driver.answer(3, Answer("pick", (ours[0],)))
    with pytest.raises(RefusedError, match="hero_taken"):
        driver.answer(1, Answer("pick", (ours[0],)))
    assert table.snapshot(5)["draft"]["picks"][2] == ours[0]
    assert table.snapshot(2) == before and seen_by(table.events[-1], 2) is None
    assert table.snapshot(0)["draft"] == {"pool": [], "picks": [""] * 6}
    for seat in range(1, 7):
        driver.answer(seat, DECLINE)
    assert [seat.hero.id for seat in table.seats[::2]] == [ours[1], ours[0], ours[2]]


def test_the_highest_roll_is_seat_one_and_ties_roll_again():
    ties = 0
    for seed in range(200):
        time_out(start(table := dealt("casual_3v3", seed, packs="standard")))
        said = [event.words for event in events(table, told.Remarked)]
        rolls = [tuple(one.args.values()) for one in said if one.key == "casual.rolled"]
        last = rolls[max(place for place, roll in enumerate(rolls) if roll[0] == 1) :]
        assert all(number < last[0][1] for _, number in last[1:])
        assert all(seat.max_hp == seat.hero.hp and not seat.lord_skill for seat in table.seats)
        ties += len(rolls) > 6
    assert ties


def test_hidden_teammates_see_each_others_heroes():
    table = set_up(dealt("casual_3v3+hidden", 2))
    hidden = next(seat for seat in table.seats if seat.veiled)
    sees = [
        bool(table.snapshot(one.number)[f"seat.{hidden.number}"]["held"]) for one in table.seats
    ]
    assert sees == [one.role == hidden.role for one in table.seats]


def test_bots_bequeath_to_teammates_only():
    gifts = []
    for seed in range(4):
        table, dying = dealt("casual_3v3", seed, packs="standard"), None
        for request in requests_of(table):
            if dying and isinstance(last := events(table)[dying[1]], told.Gave):
                gifts.append(table.seat(last.target).role == table.seat(dying[0]).role)
            asked = request.prompt.key == "ask.bequest"
            dying = (request.seat, len(table.events)) if asked else None
    assert gifts and all(gifts)
