"""The viewer, on the replays that are kept from each format."""

import asyncio
from types import SimpleNamespace

import pytest

from shaguan.net import protocol as p
from shaguan.net.link import Link, Opening
from shaguan.tui.canvas import Canvas
from shaguan.tui.client import Client
from shaguan.tui.prefs import Prefs, suited_to
from shaguan.tui.screens.replay import page
from shaguan.tui.screens.router import Router
from support.people import at_terminal, quick_host
from support.replays import HERO_KILL, MAFIA, altered


class Viewer:
    def __init__(self, file, size=(80, 24), language="en"):
        self.client = Client(Link(), Prefs(suited_to("xterm", language)), Opening())
        self.router, self._size = Router(self.client), size
        self.router.receive(p.Lobby([], [], 0))
        self.router.receive(p.ReplayFile("", file))

    def after(self, *keys):
        for key in keys:
            self.router.press(key)
        self.router.paint(canvas := Canvas(*self._size))
        rows = (canvas.runs(y, 0, canvas.area.width) for y in range(canvas.area.height))
        return "\n".join("".join(text for text, *_ in row) for row in rows)

    @property
    def frame(self):
        return self.router.page.head.frame


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(page, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


@pytest.mark.parametrize("path", [HERO_KILL, MAFIA], ids=["hero_kill", "mafia"])
@pytest.mark.parametrize(
    ("view", "size", "language"), [("0", (120, 36), "zh"), ("2", (40, 20), "en")]
)
def test_every_step_of_a_stored_replay_is_drawn(path, view, size, language, caplog):
    viewer = Viewer(path.read_bytes(), size, language)
    screens = {viewer.after(view)}
    while not viewer.router.page.head.at_end:
        screens.add(viewer.after("right"))
    for key in ("i", "l", "h", "d", "v", "enter", "?"):
        if viewer.after(key) not in screens:
            viewer.after("escape")
    assert len(screens) > 50 and not caplog.records


def test_a_seat_sees_its_own_secrets_and_the_open_view_sees_all():
    viewer = Viewer(HERO_KILL.read_bytes())
    assert "Turn 1/39" in (opened := viewer.after("down"))
    assert opened.count("Rebel ") == 3 and "Renegade" in opened
    assert "Borrowed Blade ♠K, Dodge ♥K" in viewer.after("h")
    as_renegade = viewer.after("escape", "2")
    assert as_renegade.count("Rebel ") == 1 and "Your role: Renegade" in as_renegade
    assert "Li Kui: 4 unseen" in viewer.after("h")
    as_spectator = viewer.after("escape", "0", "shift+tab")
    assert "Spectator" in as_spectator and "Renegade" not in as_spectator


def test_mafia_shows_its_nights_to_whom_they_were_shown_and_its_speeches_to_all():
    viewer = Viewer(MAFIA.read_bytes())
    assert "points at" in viewer.after("down", *["right"] * 4)
    assert "points at" in viewer.after("3") and "points at" not in viewer.after("1")
    assert any("good luck, 各位" in viewer.after("right") for _ in range(30))
    assert "good luck" not in viewer.after("left")
    assert "good luck" in viewer.after("right")


def test_steps_and_jumps_go_both_ways():
    viewer = Viewer(HERO_KILL.read_bytes())
    assert "Turn 6/39" in (sixth := viewer.after(" ", "pagedown", "down"))
    assert viewer.after("right", "right") != sixth
    assert viewer.after("left", "left") == sixth == viewer.after("right", "up")
    assert "Turn 5/39" in viewer.after("up")
    assert "The end. Won by Yue Fei." in viewer.after("end", "right", "down")
    assert "Turn 0/39" in viewer.after("home", "left", "up")


def test_it_plays_at_its_speed_until_it_is_paused(clock):
    def frames_in_ten_seconds(*keys):
        viewer.after("home", "down", *keys)
        start = viewer.frame
        for _ in range(20):
            clock.now += 0.5
            viewer.after()
        return viewer.frame - start

    viewer = Viewer(HERO_KILL.read_bytes())
    assert 8 < (usual := frames_in_ten_seconds()) < 20
    assert frames_in_ten_seconds("+", "+") > 3 * usual
    assert frames_in_ten_seconds(" ") == 0 and viewer.router.next_change() is None


def test_a_view_that_no_page_can_draw_is_called_damaged():
    file = altered(HERO_KILL, lambda _, frames: frames[-1][2][0][0].update(ring="abc"))
    viewer = Viewer(file)
    assert "This part of the replay is damaged" in viewer.after("end")
    assert "Turn 39/39" in viewer.after("up") and "Yue Fei" in viewer.after()


async def test_the_results_offer_the_replay_and_come_back_after_it():
    opening = p.PlayAlone("identity", {"players": 2}, seed=1)
    async with at_terminal(quick_host(), opening=opening) as ada:
        await ada.sees("Choose your hero")
        await ada.press("a")
        await ada.sees("Play again", "Replay")
        await asyncio.sleep(0.65)
        await ada.press("left", "enter")
        await ada.sees("Turn 0/", "All open")
        await ada.press("down")
        await ada.sees("Turn 1/", " ada ")
        await ada.press("escape")
        await ada.sees("Play again")
