"""What keeps a crowded screen readable, and its keys true."""

import pytest

from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import wrap
from shaguan.tui.keymap import Keymap
from shaguan.tui.panes.bars import paint_keys
from shaguan.tui.panes.lists import paint_tabs
from shaguan.tui.rect import Rect
from shaguan.tui.words import Span, Words, plain
from support.people import at_terminal, quick_host


def top_row(canvas):
    return "".join(text for text, _, _ in canvas.runs(0, 0, canvas.area.width))


def test_a_sentence_names_a_key_as_the_player_has_it():
    canvas, words = Canvas(60, 1), Words("en")
    canvas.keymap = Keymap().rebound("n", "/")
    canvas.write(canvas.area, words.line("tutorial.invite"))
    assert "Press / for" in top_row(canvas)
    assert "Press n for" in words.text("tutorial.invite")


async def test_the_invitation_is_not_rebound():
    host = quick_host()
    host.address = "ssh host"
    async with at_terminal(host, key="k", opening=p.CreateRoom("identity")) as ada:
        await ada.sees("Start")
        await ada.press("o")
        await ada.chooses("Keys")
        await ada.chooses("t  Talk")
        await ada.press("/", "enter")
        await ada.sees("/  Talk")
        await ada.press("escape")
        await ada.sees("/ talk", "ssh -t host join")


@pytest.mark.parametrize("size", [(40, 20), (80, 24)])
async def test_the_lobby_shows_the_keys_of_what_is_below_its_fold(size):
    host = quick_host()
    host.address = "ssh host"
    async with at_terminal(host, size=size) as ada:
        await ada.sees("g gallery", "o settings", "Ctrl+Q quit")


def test_a_narrow_row_of_keys_keeps_what_enter_does():
    canvas = Canvas(40, 1)
    hints = ["camp_sex", "camp_faction", "inspect", "camp_master", "help"]
    paint_keys(canvas, canvas.area, Words("en"), hints)
    assert "Enter begin" in top_row(canvas)
    assert "? help" in top_row(canvas)


@pytest.mark.parametrize("current", range(7))
def test_tabs_scroll_to_the_open_one(current):
    canvas, tabs = Canvas(30, 1), [Span(f"number {n}") for n in range(7)]
    paint_tabs(canvas, Rect(1, 0, 28, 1), tabs, current, print)
    row = top_row(canvas)
    assert f"number {current}" in row
    assert ("‹" in row, "›" in row) == ("number 0" not in row, "number 6" not in row)


@pytest.mark.parametrize("room", range(20, 40))
def test_a_row_ends_on_no_bracket_and_parts_no_card_from_its_suit(room):
    card = Words("en").label("slash S7")
    line = [Span("Yue Fei uses a "), *card, Span(" at once ("), Span("Grace", "skill"), Span(")")]
    rows = [plain(row) for row in wrap(line, room)]
    assert any("Slash ♠7" in row for row in rows)
    assert any("(Grace)" in row for row in rows)
