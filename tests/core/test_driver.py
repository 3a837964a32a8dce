"""The driver's short cuts let no bad answer through."""

from types import SimpleNamespace

import pytest

from shaguan.core.engine.driver import Ask, Driver, Gather
from shaguan.core.engine.phrase import RefusedError
from shaguan.core.engine.requests import DECLINE, NO_ITEM, ONE, Answer, Option, Request


class FromTheBowl(Option):
    def __init__(self, bowl):
        super().__init__("take")
        self.bowl, self.looks = bowl, 0

    def item_count(self):
        return ONE

    def item_bar(self, chosen, item):
        self.looks += 1
        return None if item in self.bowl else NO_ITEM


class Fruit(Request):
    items = ("fig", "plum")
    options = ()

    def __init__(self, seat, bowl, *, optional=True, at_once=False):
        self.seat, self.optional, self.at_once = seat, optional, at_once
        self.options = [FromTheBowl(bowl)]

    def is_aside(self, answer):
        return self.at_once and bool(answer.option)

    def take_aside(self, answer):
        self.options[0].bowl.remove(*answer.items)


def asking(requests, gather=Gather.ALL):
    heard = {}

    async def play():
        heard.update(await Ask(requests, gather))

    driver = Driver(SimpleNamespace(director=None, play=play))
    driver.start()
    return driver, heard


def bots(*answers):
    deciders = [SimpleNamespace(decide=lambda request, one=one: one) for one in answers]
    return dict(enumerate(deciders, 1))


FIG, PLUM = Answer("take", ("fig",)), Answer("take", ("plum",))


def test_only_the_very_answer_that_a_bot_has_checked_is_not_checked_again():
    request = Fruit(1, ["fig"])
    driver, heard = asking([request])
    assert request.refusal(PLUM) and not request.refusal(FIG)
    with pytest.raises(RefusedError):
        driver.answer(1, PLUM)
    looks = request.options[0].looks
    driver.answer(1, FIG)
    assert (heard, request.options[0].looks) == ({1: FIG}, looks)


def test_an_answer_checked_before_an_aside_is_checked_again():
    bowl = ["fig"]
    first, second = (Fruit(seat, bowl, at_once=True) for seat in (1, 2))
    driver, _ = asking([first, second])
    assert not second.refusal(FIG)
    driver.answer(1, FIG)
    with pytest.raises(RefusedError):
        driver.answer(2, FIG)


@pytest.mark.parametrize("gather", Gather)
def test_bots_answer_every_request_and_each_counts(gather):
    driver, heard = asking([Fruit(seat, ["fig"]) for seat in (1, 2, 3)], gather)
    driver.answer_all(bots(DECLINE, FIG, DECLINE))
    assert (heard, driver.decisions, driver.open) == ({1: DECLINE, 2: FIG, 3: DECLINE}, 3, {})


@pytest.mark.parametrize("gather", Gather)
@pytest.mark.parametrize("bad", [PLUM, DECLINE])
def test_a_bots_bad_answer_is_refused(gather, bad):
    driver, heard = asking([Fruit(1, ["fig"]), Fruit(2, ["fig"], optional=False)], gather)
    with pytest.raises(RefusedError):
        driver.answer_all(bots(DECLINE, bad))
    assert not heard
