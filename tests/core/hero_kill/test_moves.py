"""A move skips the cards that are no longer where it expects them (C49)."""

import pytest

from shaguan.core.hero_kill.kit import discard, gain, give, pass_delayed, strip, take
from support.tables import lord, perform, rebel

MOVES = {
    "gain": lambda me, owner, card: gain(me, [card]),
    "gain from": lambda me, owner, card: gain(me, [card], owner),
    "give": lambda me, owner, card: give(owner, [card], me),
    "take": take,
    "strip": strip,
    "discard": lambda me, owner, card: discard(owner, [card]),
}


@pytest.mark.parametrize("move", MOVES)
def test_a_card_that_has_gone_to_another_hand_stays_there(move):
    async def act(me, owner, third):
        card = owner.hand[0]
        await give(owner, [card], third)
        await MOVES[move](me, owner, card)

    table = perform(act, [lord(), rebel(hand=["slash"]), rebel()])
    assert [len(seat.hand) for seat in table.seats] == [0, 0, 1]


def test_the_cards_still_in_place_move():
    async def act(me, other):
        cards = me.hand[:]
        await discard(me, cards[:1])
        await give(me, cards, other)

    table = perform(act, [lord(hand=["slash", "dodge"]), rebel()])
    assert [card.id for card in table.seat(2).hand] == ["dodge"]


def test_a_discarded_delayed_trick_is_not_passed_on():
    async def act(me, other):
        face = me.delayed[0]
        await strip(other, me, face.cards[0])
        await pass_delayed(face, other)

    assert not perform(act, [lord(delayed=["bomb"]), rebel()]).seat(2).delayed


def test_a_delayed_trick_is_not_passed_to_a_seat_that_has_one():
    table = perform(
        lambda me, other: pass_delayed(me.delayed[0], other),
        [lord(delayed=["prison"]), rebel(delayed=["prison"])],
    )
    assert [len(seat.delayed) for seat in table.seats] == [1, 1]
