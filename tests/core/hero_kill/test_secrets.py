"""C47 and C48 as a property: what a seat cannot know makes no difference to it.

A stretch of a real game is played twice with the same answers. Before the second time, every card
and role that stayed hidden from one seat is shuffled. That seat must be sent the same messages, and
its bot must make the same moves.
"""

import copy
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.events import SPECTATOR, seen_by
from shaguan.core.engine.picks import Walk
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.rules import moves
from shaguan.core.hero_kill.status import Shows
from shaguan.net.host.feed import Feed
from support.tables import LIBRARY, MODE, deal

STRETCH = 120
SHOWING = (told.Shown, told.Contested, told.Gave, told.Took)


def resting_point(seed, players, plays):
    """The last of the first few play-phase requests of a game between bots."""
    table = deal(seed, players=players, packs="all", decks="all")
    bots = MODE.bots(table, dict.fromkeys(table.seating, "normal"), seed)
    driver, saved = Driver(table), None
    driver.start()
    while driver.open and plays:
        for seat, request in list(driver.open.items()):
            if request.form == "play":
                saved, plays = table.checkpoint(), plays - 1
            driver.answer(seat, bots[seat].decide(request))
    driver.close()
    return saved


def takes_any_card(option):
    terms = getattr(option, "_cards", None)
    return terms and not terms.is_hidden


class Run:
    def __init__(self, saved, viewer, level, script=None):
        self.table = table = MODE.restore(saved)
        self.viewer, self.received, self.script, self.seen = viewer, [], [], set()
        self.places = [card for seat in table.seats for card in seat.hand] + table.pile
        self.feed = Feed(table, viewer)
        self.received.append(copy.deepcopy(self.feed.whole("", [])))
        table.on_event = self.watch
        levels = {seat.number: "normal" if seat.number == viewer else level for seat in table.seats}
        bots, driver = MODE.bots(table, levels, 7), Driver(table)
        driver.start()
        while driver.open and len(self.script) < STRETCH:
            self.watch(None)
            self.received.append([(seat, one.prompt) for seat, one in driver.open.items()])
            for seat, request in list(driver.open.items()):
                driver.answer(seat, self.answer(request, bots[seat], script))
        driver.close()

    def answer(self, request, bot, script):
        if request.seat == self.viewer:
            self.seen.update(request.items)
            self.received.append([*map(request.describe, request.items), Walk(request).menu()])
        if script is None or request.seat == self.viewer:
            answer = bot.decide(request)
            written = answer._replace(items=tuple(map(request.items.index, answer.items)))
        else:
            written = script[len(self.script)]
            answer = written._replace(items=tuple(request.items[at] for at in written.items))
        self.script.append(written)
        if request.seat == self.viewer:
            self.received.append(written)
        # Another's card that had to be of some kind must still fit the second time.
        elif answer.items and not takes_any_card(request.option(answer.option)):
            self.seen.update(answer.items)
        return answer

    def watch(self, event):
        table = self.table
        self.received.append(self.feed.update(event))
        self.seen.update(table.discard, table.processing)
        shown = seen.cards if isinstance(seen := seen_by(event, self.viewer), SHOWING) else ()
        for seat in table.seats:
            self.seen.update(seat.cards if seat.number == self.viewer else seat.worn)
            self.seen.update(card for card in seat.hand if card.label in shown)
            for name, pile in seat.piles.items():
                self.seen.update(pile if LIBRARY.statuses[name].shows is Shows.PILE else ())


def shuffled(saved, run, rng):
    twin = copy.deepcopy(saved)
    lists = [seat["hand"] for seat in twin["seats"]] + [twin["pile"]]
    slots = [(labels, at) for labels in lists for at in range(len(labels))]
    hidden = [slot for slot, card in zip(slots, run.places, strict=True) if card not in run.seen]
    unknown = [
        seat for seat in run.table.seats if not seat.role_shown and seat.number != run.viewer
    ]
    for group in (hidden, [(twin["seats"][seat.number - 1], "role") for seat in unknown]):
        values = [holder[key] for holder, key in group]
        rng.shuffle(values)
        for (holder, key), value in zip(group, values, strict=True):
            holder[key] = value
    return twin


def both_runs(seed, players, plays, viewer, level):
    saved = resting_point(seed, players, plays)
    first = Run(saved, viewer, level)
    twin = shuffled(saved, first, random.Random(seed))
    return first, Run(twin, viewer, level, first.script)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    seed=st.integers(0, 10**6),
    players=st.integers(2, 10),
    plays=st.integers(1, 80),
    viewer=st.integers(0, 10),
    level=st.sampled_from(["normal", "random"]),
)
def test_shuffling_what_a_seat_cannot_know_changes_nothing_for_it(
    seed, players, plays, viewer, level
):
    first, second = both_runs(seed, players, plays, viewer % (players + 1), level)
    assert first.received == second.received


@pytest.mark.parametrize("viewer", [SPECTATOR, 3])
def test_the_property_notices_a_leak(monkeypatch, viewer):
    monkeypatch.setattr(moves, "Secret", lambda event, audience, cover: event)
    pairs = (both_runs(seed, 8, 5, viewer, "normal") for seed in range(5))
    assert any(first.received != second.received for first, second in pairs)
