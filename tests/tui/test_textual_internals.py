"""What goes wrong when many Textual apps share a process. An upgrade must keep it right."""

import asyncio
import gc
import logging
import sys

from shaguan.tui.app import ShaguanApp
from shaguan.tui.screens.lobby import LobbyPage
from support.people import at_terminal, quick_host


async def test_apps_leave_the_standard_streams_alone():
    streams = sys.stdout, sys.stderr
    async with at_terminal(quick_host()) as ada:
        await ada.sees("Lobby")
        assert (sys.stdout, sys.stderr) == streams


async def test_closed_apps_are_freed():
    def apps():
        gc.collect()
        return sum(isinstance(thing, ShaguanApp) for thing in gc.get_objects())

    before = apps()
    for number in range(6):
        async with at_terminal(quick_host()) as ada:
            await ada.sees("Lobby")
            await ada.press("down", f"\x1b[{97 + number}u")
    del ada
    assert apps() <= before + 1


async def test_each_viewer_gets_its_own_colours_whatever_the_hosts_environment(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    host, raw = quick_host(), {}
    for term in ("linux", "xterm-256color", "vt100"):
        async with at_terminal(host, term=term) as ada:
            await ada.sees("Lobby")
            raw[term] = ada.raw
    assert b"38;5;" in raw["xterm-256color"]
    assert b"38;5;" not in raw["linux"]
    assert b"37;40m" in raw["linux"]
    assert b"38;5;" not in raw["vt100"]
    assert b";40m" not in raw["vt100"]


async def test_a_key_repaints_only_the_rows_that_changed():
    async with at_terminal(quick_host()) as ada:
        await ada.sees("Hero Kill for eight")
        await ada.press("down")
        await ada.loses_sight_of("Hero Kill for eight")
        # Textual paints everything once more soon after it starts.
        await asyncio.sleep(0.3)
        before = len(ada.raw)
        await ada.press("up")
        await ada.sees("Hero Kill for eight")
        assert b"Lobby" not in ada.raw[before:]


async def test_no_query_and_no_mouse_mode_is_sent_and_the_terminal_is_restored():
    async with at_terminal(quick_host()) as ada:
        await ada.sees("Lobby")
        await ada.press("ctrl+p", "\x1b[48;5;5;0;0t", "ctrl+q")
        assert await ada.app == 0
    assert not any(code in ada.raw for code in (b"$p", b"\x1b[>1u", b"?1000h", b"at least"))
    assert ada.raw.endswith(b"\x1b[?1049l\x1b[?25h")


async def test_a_crash_shows_an_apology_and_no_variables(monkeypatch, caplog, capsys):
    def act(page, key):
        hand = "a secret"
        raise ValueError(len(hand))

    monkeypatch.setattr(LobbyPage, "act", act)
    async with at_terminal(quick_host()) as ada:
        await ada.sees("Lobby")
        await ada.press("down")
        assert await ada.app == 1
        assert b"\x1b[?1049l\x1b[?25hSorry" in ada.raw
        assert "a secret" not in ada.raw.decode() + caplog.text + capsys.readouterr().err
        ada.raw.clear()
    assert [record.levelno for record in caplog.records] == [logging.ERROR]
