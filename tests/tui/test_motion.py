"""Motion on the table, frame by frame, and the heads on its seats."""

from types import SimpleNamespace

import pytest

from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.panes import motion
from shaguan.tui.prefs import CHOICES
from shaguan.tui.rect import Rect
from shaguan.tui.words import Words
from support.people import at_terminal, quick_host

AMBUSH = """
pile = ["duel S2"]
seat = [
  { hero = "yue_fei", role = "lord", hand = ["slash S7"] },
  { hero = "han_xin", role = "rebel", hp = 1, equipment = ["jade_ruyi"] },
  { hero = "guan_yu", role = "rebel" },
  { hero = "li_kui", role = "renegade" },
]
"""


@pytest.fixture
def clock(monkeypatch):
    """Motion stands still until the test moves this on."""
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(motion, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


@pytest.fixture
def ambush(deal_scene):
    deal_scene(AMBUSH)

    def play(pace, **how):
        opening = p.PlayAlone("identity", {"players": 4}, pace=pace)
        return at_terminal(quick_host(), opening=opening, **how)

    return play


def chip_at(reader):
    """The column of the name in flight, which alone is written on bright paper."""
    rows = reader.rows
    places = ((row.find(" Slash "), y) for y, row in enumerate(rows) if " Slash " in row)
    return next((x for x, y in places if reader.screen.buffer[y][x].bg == "ffffd7"), None)


async def test_a_card_flies_to_its_target_and_a_key_skips_it_and_still_counts(
    ambush, clock, monkeypatch
):
    monkeypatch.setitem(p.PACES, "slow", 60)
    async with ambush("slow") as ada:
        await ada.sees("Your move")
        await ada.press("1", "2", "enter")
        await ada.until(lambda: "uses Slash" in ada.text and chip_at(ada))
        assert chip_at(ada) < 30
        clock.now = 1
        await ada.until(lambda: chip_at(ada) > 60)
        await ada.press("s")
        await ada.sees("sorted by kind")
        assert chip_at(ada) is None


@pytest.mark.parametrize("size", [(40, 20), (80, 24)])
@pytest.mark.parametrize("setting", ["on", "off"])
async def test_a_judgement_a_hit_and_a_death_move_unless_turned_off(
    ambush, clock, monkeypatch, size, setting
):
    monkeypatch.setitem(CHOICES, "motion", (setting,))
    monkeypatch.setitem(p.PACES, "fast", 0.15)
    async with ambush("fast", size=size) as ada:
        await ada.sees("Your move")
        await ada.press("1", "2", "enter")
        await ada.until(lambda: b"killed" in ada.raw)
        shown = [text.encode() in ada.raw for text in ("░" * 8 + "\x1b", " -1 ", "░" * 10)]
        assert shown == [setting == "on"] * 3


def test_no_frame_is_asked_for_once_it_is_over_or_at_the_instant_pace(clock):
    moving, seats = motion.Motion(), {1: Rect(0, 0, 20, 5)}

    def waits():
        found = []
        while True:
            moving.paint(Canvas(40, 20), Words("en"), seats, asked=False)
            if (wait := moving.next_change()) is None:
                return found
            found.append(wait)
            clock.now += wait

    for beat in filter(None, p.PACES.values()):
        moving.start(motion.turning(1, "slash S7", "✓"), beat)
        found = waits()
        assert len(found) == 2
        assert sum(found) < beat / 2
    moving.start(motion.fall([1]), p.PACES["instant"])
    assert waits() == []


@pytest.mark.parametrize(
    ("size", "term", "heads"),
    [((120, 36), "xterm", True), ((120, 36), "linux", False), ((80, 24), "xterm", False)],
)
async def test_seats_have_heads_where_there_is_room_and_colour(ambush, size, term, heads):
    async with ambush("instant", size=size, term=term) as ada:
        await ada.sees("Your move", "Jade Ruyi", "Martial Grace")
        assert ("▄" in ada.text) is heads


def test_what_lies_between_two_changes_in_a_row_is_not_sent_again():
    old, new = Canvas(40, 2), Canvas(40, 2)
    old.put(30, 0, "杀")
    new.put(30, 0, "馆")
    new.put(1, 0, "a  b")
    new.tint(Rect(39, 1, 1, 1), "#ff0000")
    assert new.changes_from(old) == [(0, 1, 5), (0, 30, 32), (1, 39, 40)]
