from collections import Counter

import pytest

from shaguan.core.hero_kill.bots.memory import Memory
from shaguan.core.hero_kill.view import View
from support.tables import MODE, deal, lord, play, rebel, start, step


def recall(table, viewer, seat):
    view = View(table, viewer)
    return Memory(view), view.players[seat - 1]


def test_a_card_taken_from_the_table_is_remembered_until_it_is_seen_to_go():
    seats = [lord(hand=["snatch"]), rebel(equipment=["jade_ruyi S2"]), rebel()]
    snatch = step(1, card="snatch", targets=[2])
    memory, thief = recall(play(seats, [snatch]), 3, 1)
    assert memory.known_hand(thief) == ["jade_ruyi S2"]
    assert memory.holds(thief, "dodge") == 0
    memory, thief = recall(play(seats, [snatch, step(1, card="jade_ruyi")]), 3, 1)
    assert memory.known_hand(thief) == []


def test_only_the_robbed_seat_knows_the_hand_card_that_was_taken():
    seats = [lord(hand=["snatch"]), rebel(hand=["dodge D2"]), rebel()]
    table = play(seats, [step(1, card="snatch", targets=[2])])
    victim, thief = recall(table, 2, 1)
    assert (victim.known_hand(thief), victim.holds(thief, "dodge")) == (["dodge D2"], 1)
    onlooker, thief = recall(table, 3, 1)
    assert onlooker.known_hand(thief) == []
    assert 0 < onlooker.holds(thief, "dodge") < 0.5


def test_a_seat_that_took_a_slash_has_no_dodge():
    seats = [lord(hand=["slash"]), rebel(hand=["duel", "duel"]), rebel()]
    memory, target = recall(play(seats, [step(1, card="slash", targets=[2])]), 3, 2)
    assert memory.holds(target, "dodge") == 0 < memory.holds(target, "slash")


@pytest.mark.parametrize(("gone", "possible"), [(3, True), (4, False)])
def test_nobody_holds_a_card_whose_every_copy_is_in_sight(gone, possible):
    table = play([lord(hand=["nullify"] * gone), rebel(hand=["duel"] * 2)])
    memory, other = recall(table, 1, 2)
    assert (memory.holds(other, "nullify") > 0) == possible


def test_a_card_remembered_in_a_hand_is_there():
    remembered = 0
    for seed in range(12):
        table = deal(seed, packs="all", decks="all")
        bots, driver = MODE.bots(table, dict.fromkeys(table.seating, "normal"), seed), start(table)
        view = View(table, 1)
        memory = Memory(view)
        while driver.open:
            for seat, request in list(driver.open.items()):
                for player in view.living if request.form == "play" else ():
                    known = Counter(memory.known_hand(player))
                    assert known <= Counter(card.label for card in table.seat(player.number).hand)
                    remembered += len(known) * (player.number != 1)
                driver.answer(seat, bots[seat].decide(request))
    assert remembered > 1000
