"""A replay shows each seat just what the table showed it."""

import os
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shaguan.core.engine.camera import OPEN
from shaguan.core.engine.driver import Driver
from shaguan.core.engine.events import as_phrase, seen_by
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.settings import read_values
from shaguan.core.modes import all_modes
from shaguan.core.replay import format as replay_format
from shaguan.core.replay import recorder as recording
from shaguan.core.replay.format import seal
from shaguan.core.replay.patches import diff, patched
from shaguan.core.replay.reading import open_replay
from shaguan.core.replay.recorder import Recorder
from shaguan.core.replay.replay import seen_in
from support.modes import MIXES
from support.replays import as_sent

TABLES = {
    **MIXES,
    "identity": ("identity", {"packs": "all", "players": 5}),
    "dual": ("dual", {"players": 3}),
    "mafia": ("mafia", {"players": 12}),
    "mafia with onlookers": ("mafia", {"judge": "human", "dead_see_all": True}),
}
EVENTS = int(os.environ.get("REPLAY_EVENTS", 160))
"""Of each game. A larger number makes a longer and stricter test."""
PLAIN = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=7) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=12,
)


def recorded(name, watch=lambda game, event: None):
    mode_id, options = TABLES[name]
    mode = all_modes()[mode_id]
    values = read_values(mode.settings(), options)
    game = mode.deal(values, [Entrant()] * mode.capacity(values), 3)
    recorder = Recorder(game)
    recorder.begin()
    game.on_event = lambda event: (recorder.note(event), watch(game, event))
    driver, bots = Driver(game), mode.bots(game, dict.fromkeys(game.seating, "normal"), 3)
    driver.start()
    while driver.open and len(game.events) < EVENTS:
        driver.answer_all(bots)
    driver.close()
    file = seal(recorder.heading(mode), recorder.pending(), recorder.last_frame())
    return game, open_replay(file)


@given(PLAIN, PLAIN)
@settings(max_examples=60, deadline=None)
def test_a_patch_turns_the_old_into_the_new_and_leaves_the_old_alone(old, new):
    before = as_sent(old)
    assert patched(old, as_sent(diff(old, new))) == new
    assert old == before


@pytest.mark.parametrize("name", TABLES)
def test_a_seat_sees_at_any_frame_what_it_saw_in_the_game(name, monkeypatch):
    monkeypatch.setattr(recording, "FRAMES_BETWEEN_WHOLE_VIEWS", 50)
    rng, expected = random.Random(1), []

    def look(game, event):
        if 40 < len(game.events) < 160 and rng.random() > 0.3:
            return
        viewer = rng.choice([0, *game.seating])
        seen = seen_by(event, viewer)
        told = None if seen is None else as_phrase(seen)
        expected.append((len(game.events), viewer, as_sent([game.snapshot(viewer), told])))

    game, replay = recorded(name, look)
    assert replay.frame_count == len(game.events) + 2
    for number, viewer, seen in [*expected, *rng.sample(expected, 10)]:
        found = [replay.view(number, viewer), seen_in(replay.frame(number), viewer)]
        assert as_sent(found) == seen


def test_the_open_view_of_mafia_has_every_role_and_whisper():
    game, replay = recorded("mafia")
    assert replay.view(1, OPEN)["roles"] == list(game.roles.values())
    assert not any(replay.view(1, 0)["roles"])
    whisper = next(one for one in replay.frames(1, 60) if one.event[0] == "log.pointed")
    assert seen_in(whisper, OPEN) and not seen_in(whisper, 0)


@pytest.mark.parametrize("name", ["dual", "mafia"])
def test_a_game_can_be_restored_from_the_position_of_any_turn(name):
    _, replay = recorded(name)
    mode = all_modes()[name]
    for start in replay.turns[:-1]:
        game = mode.restore(replay.position(start + 1))
        game.check()
        then, now = replay.view(start, 1), as_sent(game.snapshot(1))
        keys = ("day", "roles") if name == "mafia" else ("turn", "hand", "pile", "seat.2")
        assert [now[key] for key in keys] == [then[key] for key in keys]


def test_a_game_too_long_for_the_limits_keeps_its_beginning_and_its_end(monkeypatch):
    monkeypatch.setattr(replay_format, "MOST_FRAMES", 30)
    game, replay = recorded("mafia")
    assert (replay.heading.cut, replay.frame_count) == (True, 30)
    assert replay.view(29, 2) == as_sent(game.snapshot(2))
