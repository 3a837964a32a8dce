"""Themes, depths of colour, the mouse and rebound keys."""

import pytest
from rich.color import Color

from shaguan.core.files import BadFileError
from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.keymap import Keymap
from shaguan.tui.palette import INKS, THEMES, style
from shaguan.tui.prefs import read_prefs
from shaguan.tui.rect import Rect
from support.people import at_terminal, quick_host

DECORATION = {"trim", "border", "star", "faint"}


def luminance(colour):
    parts = [(part / 255) ** 2.2 for part in colour.get_truecolor()]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("ground", ["table", "panel", "prompt", "night"])
def test_every_ink_can_be_read(theme, ground):
    for ink in set(INKS) - DECORATION:
        look = style("256", theme, ink, ground)
        dark, light = sorted(map(luminance, (look.color, look.bgcolor)))
        assert (light + 0.05) / (dark + 0.05) > 2.3, ink
        few = style("16", theme, ink, ground)
        assert few.color != few.bgcolor, ink


@pytest.mark.parametrize("inks", [("gain", "loss"), ("hp_high", "hp_low"), ("good", "evil")])
def test_the_colour_blind_theme_tells_opposites_apart_by_blue(inks):
    one, other = (style("256", "colour_blind", ink, "table").color.get_truecolor() for ink in inks)
    assert one.blue - other.blue > 150


def test_a_pictures_colour_is_drawn_at_the_terminals_depth():
    canvas = Canvas(2, 1)
    canvas.put(0, 0, "▀", "#ff0000")
    canvas.tint(Rect(0, 0, 1, 1), "#0000ff")
    _, ink, ground = canvas.runs(0, 0, 2)[0]
    assert style("true", "dark", ink, ground).bgcolor == Color.parse("#0000ff")
    assert style("256", "dark", ink, ground).color.number == 196
    assert style("16", "dark", ink, ground).color.number in (1, 9)
    assert style("none", "dark", ink, ground).color is None


def test_a_rebound_key_changes_places_and_is_kept(tmp_path):
    path = tmp_path / "settings.toml"
    read_prefs(path).rebind(Keymap().rebound("h", "t").rebound("e", "/"))
    keymap = read_prefs(path).keymap
    assert [keymap.meaning(key) for key in ("t", "H", "/", "i", "up")] == ["h", "t", "e", "i", "up"]
    assert keymap.shown("e, Ctrl+e, Esc") == "/, Ctrl+e, Esc"
    path.write_text('keys = "h"\nmouse = true')
    with pytest.raises(BadFileError):
        read_prefs(path)
    path.write_text("mouse = true")
    assert read_prefs(path)["mouse"] == "on"


async def test_a_rebound_key_works_shows_and_stays_with_the_account():
    host = quick_host()
    host.address = "ssh host"
    async with at_terminal(host, key="k") as ada:
        await ada.sees("Lobby")
        await ada.press("o")
        await ada.chooses("Keys")
        await ada.chooses("z  Language")
        await ada.press("/", "enter")
        await ada.sees("/  Language")
    async with at_terminal(host, key="k") as ada:
        await ada.sees("/ 中文")
        await ada.press("z", "t", "a/z", "enter", "/")
        await ada.sees("大厅", "a/z")


def click(reader, text):
    y, row = next((y, row) for y, row in enumerate(reader.rows) if text in row)
    return f"\x1b[<0;{row.index(text) + 1};{y + 1}M"


async def test_the_mouse_is_deaf_until_turned_on_and_is_turned_off_at_the_end():
    wheel = "\x1b[<65;5;5M"
    async with at_terminal(quick_host(), opening=p.CreateRoom("identity")) as ada:
        await ada.sees("Start")
        await ada.press("o", wheel)
        await ada.sees("▶ Language")
        await ada.chooses("Mouse")
        await ada.until(lambda: b"?1000h" in ada.raw)
        await ada.press(wheel)
        await ada.loses_sight_of("▶ Mouse")
        await ada.press("\x1b[<2;5;5M")
        await ada.loses_sight_of("Mouse")
        await ada.press("ctrl+q")
        await ada.app
    assert ada.raw.rindex(b"?1000l") > ada.raw.rindex(b"?1000h")
