"""Who sees and hears what (M9, M38 to M40, M46, M48).

The property: one round of a real game is played twice. The second time, the roles and night picks
that one seat cannot know are different. That seat must be sent the same, and its bot do the same.
"""

import copy
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shaguan.core.engine.events import SPECTATOR
from shaguan.core.engine.interval import HOUSE
from shaguan.core.engine.picks import Walk
from shaguan.core.engine.requests import DECLINE, Answer
from shaguan.core.mafia import told
from shaguan.core.mafia.bots import by_day
from shaguan.core.mafia.table import Table
from shaguan.core.mafia.view import View
from shaguan.net.host.feed import Feed
from support.mafia import EVERY_ROLE, MODE, Town, bots_for, deal, moves, seen, start

PICKS = {"killer": "attacked", "sniper": "shot", "police": "checked", "doctor": "injected"}


def nightfall(seed, night, rules):
    """A checkpoint before that night, or before the last one of a shorter game."""
    game = deal(seed, rules=rules, **EVERY_ROLE)
    driver = start(game)
    for request, _ in moves(driver, bots_for(game, seed=seed)):
        if request.at_rest and game.phase == "night":
            saved = game.checkpoint()
            if game.record.day == night:
                break
    driver.close()
    return saved


class Round:
    def __init__(self, saved, viewer, first=None, level="normal"):
        self.game = game = MODE.restore(saved)
        self.viewer, self.first, self.script = viewer, first, []
        self.rng, self.bots, feed = random.Random(0), bots_for(game, level), Feed(game, viewer)
        self.received = [copy.deepcopy(feed.whole("", []))]
        game.on_event = lambda event: self.receive(feed.update(event))
        driver = start(game)
        for request, answer in moves(driver, dict.fromkeys(game.roles, self)):
            if game.record.day > saved["day"]:
                break
            self.receive(feed.update(None))
            if request.seat == viewer != SPECTATOR:
                self.receive(
                    [[*map(request.describe, request.items)], Walk(request).menu(), answer]
                )
            elif request.seat == HOUSE or not game.dark:
                self.receive([request.seat, request.prompt, request.seconds])
            # Once the rounds differ, the rest of the script need not fit.
            if first and self.script != first.script[: len(self.script)]:
                break
        driver.close()

    def receive(self, message):
        if message is not None and not self.game.outcome:
            self.received.append(message)

    def decide(self, request):
        game, first = self.game, self.first
        if game.dark and request.role != game.roles.get(self.viewer):
            return self.other_pick(request) if first else self.bots[request.seat].decide(request)
        if first and request.seat != self.viewer:
            self.script.append(first.script[len(self.script)])
        else:
            self.script.append(self.bots[request.seat].decide(request))
        return self.script[-1]

    def other_pick(self, request):
        """Any pick that leads to the same deaths."""
        night = self.first.game.nights[len(self.game.nights) - 1]
        target = getattr(night, PICKS[request.role])
        is_idle_needle = request.role == "doctor" and target not in (
            night.attacked,
            *night.overdosed,
        )
        if request.role == "police" or is_idle_needle:
            target = self.rng.choice([*{*request.targets()} - {night.attacked}] or [target])
        return Answer(request.options[0].id, seats=(target,)) if target else DECLINE


def shuffled(saved, first, rng):
    game, twin = first.game, copy.deepcopy(saved)
    night, role = game.nights[saved["day"] - 1], game.roles.get(first.viewer)
    fixed = {first.viewer, night.attacked, *(game.living("sniper") if night.shot else ())}
    if role in ("killer", "police"):
        fixed.update(game.living(role))
    if role == "police":
        fixed.update(one.checked for one in game.nights)
    hidden = [seat for seat in game.record.living if seat not in fixed]
    for seat, other in zip(hidden, rng.sample(hidden, len(hidden)), strict=True):
        twin["roles"][seat - 1] = game.roles[other]
    twin["empty_injections"] = [(seat, 1) for seat in night.overdosed]
    unknown = [field for owner, field in PICKS.items() if owner != role]
    twin["nights"] = [
        one._replace(**{field: rng.choice(one.living) for field in unknown})
        for one in twin["nights"]
    ]
    return twin


def both_rounds(seed, night, viewer, rules="police", level="normal"):
    saved = nightfall(seed, night, rules)
    first = Round(saved, viewer, level=level)
    return first.received, Round(
        shuffled(saved, first, random.Random(seed)), viewer, first, level
    ).received


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    seed=st.integers(0, 10**6),
    night=st.integers(1, 3),
    role=st.sampled_from([*PICKS, "civilian", "spectator"]),
    rules=st.sampled_from(["police", "simple"]),
    level=st.sampled_from(["easy", "normal", "hard"]),
)
def test_shuffling_what_a_seat_cannot_know_changes_nothing_for_it(seed, night, role, rules, level):
    viewer = (deal(seed, rules=rules, **EVERY_ROLE).living(role) or [SPECTATOR])[0]
    first, second = both_rounds(seed, night, viewer, rules, level)
    assert first == second


def test_the_property_notices_a_leaked_event(monkeypatch):
    monkeypatch.setattr(Table, "whisper", lambda table, role, event: table.tell(event))
    first, second = both_rounds(1, 1, SPECTATOR)
    assert first != second


def test_the_property_notices_a_bot_that_peeks(monkeypatch):
    def peek(view, table, me):
        honest_view(view, table, me)
        view.killers = table.living("killer")

    def vote(mind, targets):
        return targets[sum(mind.view.killers) % len(targets)]

    honest_view = View.__init__
    monkeypatch.setattr(View, "__init__", peek)
    monkeypatch.setattr(by_day, "vote", vote)
    viewers = {seed: deal(seed, **EVERY_ROLE).living("civilian")[0] for seed in range(5)}
    pairs = (both_rounds(seed, 1, viewer) for seed, viewer in viewers.items())
    assert any(first != second for first, second in pairs)


def sees_all(game, viewer):
    view = game.snapshot(viewer)
    parts = {all(view["roles"]), bool(view["nights"]), bool(view["needles"])}
    assert len(parts) == 1
    return parts.pop()


def writers(game):
    return {seat: game.channels(seat) for seat in game.seating if game.channels(seat)}


@pytest.mark.parametrize("option", [False, True])
def test_the_dead_join_their_channel_only_after_their_last_words(option):
    town = Town("kccccpp", dead_see_all=option)
    game = town.game
    town.do(1, "kill", 2)
    town.until(lambda: game.phase == "day")
    assert (writers(game), sees_all(game, 2), game.is_out(2)) == ({}, False, False)
    town.ask(2, "name")
    assert (writers(game), sees_all(game, 2)) == ({2: ("",)}, False)
    assert list(game.hearers(SPECTATOR, "dead")) == [SPECTATOR]
    town.ask(3, "name")
    assert (writers(game), sees_all(game, 2)) == ({2: ("dead",), 3: ("",)}, option)
    assert list(game.hearers(2, "dead")) == [SPECTATOR, 2]
    assert (game.channels(SPECTATOR), sees_all(game, SPECTATOR)) == (("dead",), False)


@pytest.mark.parametrize("option", [False, True])
def test_dead_police_learn_of_later_checks_only_if_the_dead_see_all(option):
    town = Town("kcccpp", "day", dead_see_all=option)
    for seat in range(1, 7):
        town.do(seat, "name", 5 if seat != 5 else 1)
    town.do(6, "check", 1)
    game = town.game
    assert game.snapshot(5)["picks"] == [(6, 1)] * option
    assert list(game.hearers(6, "police")) == [5] * option + [6]
    town.wait()
    assert (("police", 1, "evil") in seen(game, 5, told.Acted)) == option
    assert game.snapshot(5)["deeds"] == []


def test_the_judge_sees_and_hears_all_and_writes_nothing():
    town = Town("kkcccp", judge="human", free_talk=True)
    town.do(1, "kill", 3)
    game = town.game
    assert sees_all(game, 7)
    assert seen(game, 7, told.Pointed) == seen(game, 2, told.Pointed) == [(1, "killer", 3)]
    assert (list(game.hearers(1, "killer")), 7 in game.hearers(0, "dead")) == ([1, 2, 7], True)
    town.ask(4, "name")
    assert 7 not in writers(game)


def test_at_night_only_killers_and_police_talk_and_only_in_their_step():
    town, talk = Town("kksppdccc", free_talk=True), []
    town.ask(1, "kill")
    while town.game.dark:
        talk.append(writers(town.game))
        town.wait()
    killers, police = dict.fromkeys((1, 2), ("killer",)), dict.fromkeys((4, 5), ("police",))
    assert talk == [killers, {}, police, {}]


@pytest.mark.parametrize(("option", "seats"), [(False, [2]), (True, [1, 2, 3, 4])])
def test_by_day_the_speaker_writes_or_with_free_talk_all_the_living(option, seats):
    town = Town("kccp", "day", free_talk=option)
    town.ask(2, "name")
    assert writers(town.game) == dict.fromkeys(seats, ("",))


def test_the_end_shows_everything_to_everyone():
    town = Town("kccp")
    town.do(1, "kill", 4)
    town.until(lambda: town.game.outcome)
    assert all(sees_all(town.game, viewer) for viewer in range(5))
