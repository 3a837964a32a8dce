"""People answer by picks from menus, and must be able to reach exactly the legal answers."""

import random

import pytest

from shaguan.core.engine.phrase import RefusedError
from shaguan.core.engine.picks import Pick, Walk, sole_answer
from support.tables import deal, lord, rebel, stage, start


@pytest.mark.parametrize("seed", range(12))
def test_any_run_of_allowed_picks_ends_in_a_legal_answer(seed):
    rng, table = random.Random(seed), deal(seed, players=2 + seed % 9)
    driver = start(table)
    while driver.open and driver.decisions < 500:
        seat, request = next(iter(driver.open.items()))
        walk = Walk(request)
        while walk.answer is None:
            allowed = [one for one in walk.menu().entries if not one.why_not and not one.picked]
            entry = rng.choice(allowed)
            walk = Walk(request, [*walk.picks, entry.pick])
            assert entry.final == (walk.answer is not None)
        assert request.refusal(walk.answer) is None
        driver.answer(seat, walk.answer)


def first_request(*seats):
    return start(stage(list(seats)).game).open[1]


def reasons(walk):
    return {entry.pick: entry.why_not and entry.why_not.key for entry in walk.menu().entries}


def test_what_cannot_be_picked_says_why():
    request = first_request(
        lord(hand=["slash", "dodge", "medicine", "snatch"]), rebel(), rebel(), rebel()
    )
    assert reasons(Walk(request)) == {
        Pick("item", "0"): None,
        Pick("item", "1"): "why.only_an_answer",
        Pick("item", "2"): "why.full_hp",
        Pick("item", "3"): "why.no_target",
        Pick("decline"): None,
    }
    assert list(reasons(Walk(request, [Pick("item", "0")])).values()) == [
        *("why.yourself", None, "why.out_of_range", None)
    ]


@pytest.mark.parametrize(
    "pick", [Pick("item", "1"), Pick("item", "-1"), Pick("item", "x"), Pick("done")]
)
def test_a_pick_that_is_not_allowed_is_refused(pick):
    with pytest.raises(RefusedError):
        Walk(first_request(lord(hand=["slash", "dodge"]), rebel()), [pick])


def test_a_request_with_something_to_decide_has_no_sole_answer():
    assert sole_answer(first_request(lord(hand=["slash"]), rebel())) is None
    assert sole_answer(first_request(lord(hand=["dodge"]), rebel())).option == ""
