"""Requests and their answers: parallel windows, C54, defaults (C55) and refusals (C56)."""

import pytest

from shaguan.core.engine.phrase import RefusedError
from shaguan.core.engine.requests import DECLINE, Answer
from shaguan.core.hero_kill.kit import (
    Purpose,
    Targets,
    another,
    arrange,
    choose,
    die,
    hand_cards,
    labels,
    own_cards,
    phrase,
    pick,
    pick_from,
    red,
    wounded,
)
from support.tables import (
    MODE,
    deal,
    events,
    lord,
    perform,
    play,
    rebel,
    stage,
    start,
    step,
    time_out,
    time_out_until_play,
)

PROMPT = phrase("ask.play")


def use(driver, seat, *targets):
    """Answers with the first hand card."""
    driver.answer(seat, Answer("card", (driver.game.seat(seat).hand[0],), "", targets))


def picked_by_default(seats, *terms, **more):
    picked = []

    async def action(me, *others):
        picked.append(await pick(me, PROMPT, *terms, **more))

    perform(action, seats)
    return picked[0]


def test_of_several_willing_seats_the_first_in_action_order_nullifies():
    table = stage([lord(hand=["nullify"]), rebel(hand=["duel"]), rebel(hand=["nullify"])], turn=2)
    driver = start(table.game)
    use(driver, 2, 1)
    use(driver, 1)
    use(driver, 3)
    driver.answer(2, DECLINE)
    assert [len(seat.hand) for seat in table.game.seats] == [1, 0, 0]


def test_of_several_willing_rescuers_only_those_needed_pay():
    seats = [lord(hand=["slash", "medicine"]), rebel(hp=1), rebel(hand=["medicine"])]
    table = stage(seats).game
    driver = start(table)
    use(driver, 1, 2)
    time_out(driver)
    use(driver, 3)
    use(driver, 1)
    driver.answer(2, DECLINE)
    assert [(seat.hp, len(seat.hand)) for seat in table.seats] == [(4, 0), (1, 0), (4, 1)]


def test_a_hand_card_is_taken_at_random():
    seats = [lord(hand=["snatch"]), rebel(hand=["slash", "dodge", "duel"])]
    steps = [step(1, card="snatch", targets=[2])]
    taken = {play(seats, steps, seed=seed).seat(1).hand[0].id for seed in range(15)}
    assert taken == {"slash", "dodge", "duel"}


def test_the_default_hero_is_the_first_offered():
    table = deal(players=2)
    driver = start(table)
    first = driver.open[1].items[0]
    time_out(driver)
    assert table.seat(1).hero.id == first


def test_a_silent_play_phase_ends():
    table = stage([lord(hand=["slash"]), rebel()]).game
    driver = start(table)
    time_out(driver)
    assert time_out_until_play(driver).seat == 2
    assert len(table.seat(1).hand) == 1


def test_default_cards_are_the_hand_by_age_and_then_equipment_by_slot():
    gear = ["attack_horse", "defence_horse", "jade_ruyi", "reed_spear"]
    picked = picked_by_default(
        [lord(hand=["duel", "dodge"], equipment=gear), rebel()], own_cards(5)
    )
    assert [card.id for card in picked.cards] == ["duel", "dodge", *gear[:0:-1]]


def test_the_default_seat_is_the_first_legal_one_in_action_order():
    seats = [lord(hp=1), rebel(), rebel(alive=False), rebel(hp=1), rebel(hp=1)]
    assert picked_by_default(seats, None, Targets(1, another, wounded)).target.number == 4


def test_the_default_choice_is_the_first_that_can_be_carried_out():
    chosen = []

    async def action(me, other):
        chosen.append((await pick(me, PROMPT, choices=["left", "right"])).choice)
        chosen.append((await choose(me, PROMPT, pay=hand_cards(2), run=None, hide=None)).choice)

    perform(action, [lord(hand=["slash"]), rebel()])
    assert chosen == ["left", "run"]


def test_an_optional_pick_is_declined_by_default():
    assert picked_by_default([lord(hand=["slash"]), rebel()], hand_cards(), optional=True) is None


@pytest.mark.parametrize(
    ("cards", "paid"),
    [
        (hand_cards(3), ("slash S7", "dodge D2")),
        (hand_cards(2, red), ("dodge D2",)),
        (own_cards(3, red), ("dodge D2", "attack_horse H5")),
    ],
)
def test_a_seat_that_must_pay_more_than_it_can_pays_all_that_fit(cards, paid):
    seats = [lord(hand=["slash S7", "dodge D2"], equipment=["attack_horse H5"]), rebel()]
    assert labels(picked_by_default(seats, cards).cards) == paid


@pytest.mark.parametrize(
    "terms", [(hand_cards(1, red),), (None, Targets(1, wounded))], ids=["cards", "seats"]
)
def test_a_compulsory_pick_with_no_option_is_skipped(terms):
    assert picked_by_default([lord(hand=["slash S7"]), rebel()], *terms) is None


def test_a_choice_with_no_way_out_is_skipped():
    async def action(me, other):
        assert await choose(me, PROMPT, pay=hand_cards(2), show=hand_cards(1, red)) is None

    perform(action, [lord(hand=["slash S7"]), rebel()])


def test_a_dead_seat_is_never_asked():
    async def action(me, other, dead):
        await die(dead)
        for asking in (
            pick(dead, PROMPT, choices=["yes"], purpose=Purpose.GAIN),
            choose(dead, PROMPT, run=None),
            pick_from(dead, other, PROMPT),
            arrange(dead, PROMPT, 2),
        ):
            # It finishes without yielding a request.
            with pytest.raises(StopIteration):
                asking.send(None)

    perform(action, [lord(), rebel(hand=["slash"]), rebel()])


def state_of(driver):
    table = driver.game
    return table.checkpoint(), table.events[:], dict(driver.open), driver.decisions


def test_an_illegal_answer_changes_nothing():
    seats = [lord(hand=["slash", "dodge"], equipment=["jade_ruyi"]), rebel(hand=["slash"])]
    table = stage([*seats, rebel(), rebel(alive=False), rebel()]).game
    driver = start(table)
    slash, dodge, armour = table.seat(1).cards
    theirs = table.seat(2).hand[0]
    before = state_of(driver)
    for seat, answer in [
        (2, Answer("card", (theirs,), "", (1,))),
        (2, DECLINE),
        (9, DECLINE),
        (1, Answer("card", (theirs,), "", (2,))),
        (1, Answer("card", (table.pile[0],), "", (2,))),
        (1, Answer("card", ("slash",), "", (2,))),
        (1, Answer("card", (dodge,))),
        (1, Answer("card", (armour,))),
        (1, Answer("card", (), "", (2,))),
        (1, Answer("card", (slash, slash), "", (2,))),
        (1, Answer("card", (slash,), "H", (2,))),
        (1, Answer("wu_mu", (dodge,), "", (2,))),
        (1, Answer("", (slash,))),
        *((1, Answer("card", (slash,), "", seats)) for seats in [(), (2, 2), (2, 5)]),
        *((1, Answer("card", (slash,), "", (target,))) for target in (-1, 0, 1, 3, 4, 6)),
    ]:
        with pytest.raises(RefusedError):
            driver.answer(seat, answer)
        assert state_of(driver) == before


def test_an_outdated_or_second_answer_is_refused():
    table = stage([lord(hand=["duel"]), rebel(hand=["nullify"])]).game
    driver = start(table)
    duel = Answer("card", (table.seat(1).hand[0],), "", (2,))
    driver.answer(1, duel)
    driver.answer(2, DECLINE)
    before = state_of(driver)
    with pytest.raises(RefusedError):
        driver.answer(1, duel)
    with pytest.raises(RefusedError):
        use(driver, 2)
    assert state_of(driver) == before


def test_a_compulsory_request_cannot_be_declined():
    driver = start(stage([lord(hp=1, hand=["slash", "dodge"]), rebel()], phase="discard").game)
    with pytest.raises(RefusedError):
        driver.answer(1, DECLINE)


def test_nothing_is_asked_or_accepted_after_the_end():
    driver = start(stage([lord(hand=["slash"]), rebel(hp=1)]).game)
    use(driver, 1, 2)
    assert time_out_until_play(driver) is None
    with pytest.raises(RefusedError):
        driver.answer(1, DECLINE)


def test_refusals_on_the_way_do_not_change_a_seeded_game():
    def history(meddle):
        table = deal(7, players=4)
        bots = MODE.bots(table, dict.fromkeys(range(1, 5), "random"), 7)
        driver = start(table)
        while driver.open and driver.decisions < 400:
            seat, request = next(iter(driver.open.items()))
            if meddle:
                with pytest.raises(RefusedError):
                    driver.answer(seat, Answer(request.options[0].id, (), "", (99,)))
            driver.answer(seat, bots[seat].decide(request))
        return events(table)

    assert history(meddle=True) == history(meddle=False)
