"""The draw pile, reshuffles and their limit (C44 to C46)."""

import pytest

from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.kit import (
    A_HEART,
    arrange,
    discard,
    draw,
    judge,
    labels,
    phrase,
    reveal,
)
from support.tables import DECK_SIZE, events, lord, perform, rebel

TAKERS = {
    "draw": lambda me: draw(me, 1),
    "peek": lambda me: arrange(me, phrase("ask.play"), 1),
    "judge": lambda me: judge(me, A_HEART),
}


def with_empty_pile(action, hand=(), **scene):
    return perform(action, [lord(hand=list(hand)), rebel(deal=DECK_SIZE)], **scene)


@pytest.mark.parametrize("taker", TAKERS)
def test_every_need_for_a_card_reshuffles(taker):
    async def action(me, other):
        await discard(me, me.cards)
        await TAKERS[taker](me)

    assert with_empty_pile(action, ["slash"]).reshuffles == 1


@pytest.mark.parametrize("taker", TAKERS)
def test_an_empty_discard_pile_is_not_reshuffled(taker):
    async def action(me, other):
        assert not await TAKERS[taker](me)

    table = with_empty_pile(action, options={"reshuffles": 1})
    assert (table.reshuffles, table.outcome) == (0, None)


def test_the_discards_are_shuffled_and_go_underneath():
    before = []

    async def action(me, other):
        before.extend(other.hand)
        await discard(other, other.cards)
        await draw(me, 3)

    table = with_empty_pile(action, pile=["dodge D2", "dodge D3"])
    hand = table.seat(1).hand
    assert labels(hand[:2]) == ("dodge D2", "dodge D3")
    after = [*table.pile, hand[2]]
    assert set(after) == set(before)
    assert after not in (before, before[::-1])
    assert table.discard == []


def test_the_processing_area_stays_out_and_the_draw_is_short():
    async def action(me, other):
        reveal(me.table, 1)
        await discard(me, me.cards)
        await draw(me, 3)

    table = with_empty_pile(action, ["slash S7"], pile=["dodge D2"])
    assert labels(table.seat(1).hand) == ("slash S7",)
    assert labels(table.processing) == ("dodge D2",)


@pytest.mark.parametrize(
    ("options", "reshuffles", "over"),
    [
        ({}, 5, True),
        ({"reshuffles": 1}, 0, True),
        ({"reshuffles": 20}, 19, True),
        ({"reshuffles": "none"}, 30, False),
    ],
)
def test_the_need_for_the_last_reshuffle_is_a_draw(options, reshuffles, over):
    async def action(me, other):
        for _ in range(30):
            await discard(me, me.cards)
            await draw(me)

    table = with_empty_pile(action, ["slash"], options=options)
    assert table.reshuffles == len(events(table, told.Reshuffled)) == reshuffles
    assert (table.outcome is not None) == over
    if over:
        assert (table.outcome.winners, table.outcome.capped) == ([], False)
        assert isinstance(table.events[-1], told.GameOver)
        assert all(seat.role_shown for seat in table.seats)
