"""Running the app in this terminal."""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from shaguan.core.engine.phrase import RefusedError, refuse
from shaguan.core.files import BadFileError
from shaguan.net.link import Link, Opening
from shaguan.tui.cli.common import FAILED, Common, in_file, system_language
from shaguan.tui.client import Client
from shaguan.tui.lines.console import DUMB_TERMINALS, Console
from shaguan.tui.prefs import FILE_NAME, Prefs, read_prefs, suited_to

if TYPE_CHECKING:
    from shaguan.tui.screens.page import Page


def require_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise refuse("connect.no_terminal")


def load_prefs(common: Common) -> Prefs:
    path = common.data_dir / FILE_NAME
    try:
        prefs = read_prefs(path)
    except BadFileError as error:
        raise RefusedError(in_file(path, error)) from None
    prefs.defaults = suited_to(
        os.environ.get("TERM", "xterm"), system_language(), os.environ.get("COLORTERM", "")
    )
    prefs.flags = {
        "language": common.language,
        "colours": "none" * bool(os.environ.get("NO_COLOR")),
    }
    common.language = prefs.language
    return prefs


class _FaultLog(logging.FileHandler):
    """Faults go to a file, since the screen is in use. It is made only if there is one."""

    def emit(self, record: logging.LogRecord) -> None:
        try:
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
            super().emit(record)
        except OSError:
            self.handleError(record)


async def show_app(common: Common, prefs: Prefs, link: Link, opening: Opening) -> int:
    logging.basicConfig(handlers=[_FaultLog(common.data_dir / "faults.log", delay=True)])
    try:
        if common.lines or os.environ.get("TERM") in DUMB_TERMINALS:
            return await _show_lines(Client(link, prefs, opening))
        return await _show_screen(prefs, link, opening)
    finally:
        link.close()


def _leave_on_signals(leave: Callable[[], None]) -> None:
    """As Ctrl+Q does, with the terminal restored and any game saved."""
    for name in ("SIGTERM", "SIGHUP"):
        with suppress(AttributeError, NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(getattr(signal, name), leave)


async def _show_screen(prefs: Prefs, link: Link, opening: Opening) -> int:
    from shaguan.tui.app import ShaguanApp
    from shaguan.tui.sound.loudspeaker import Loudspeaker

    app = ShaguanApp(link, prefs, opening, asyncio.Lock())
    app.client.sound.loudspeaker = Loudspeaker()
    _leave_on_signals(app.exit)
    await app.run_async(mouse=False)
    if page := app.left_for_lines:
        return await _show_lines(app.client, page)
    for line in app.last_words():
        click.echo(line, err=True)
    return FAILED if app.farewell else 0


async def _show_lines(client: Client, left_at: "Page | None" = None) -> int:
    from shaguan.tui.lines import tty
    from shaguan.tui.lines.app import LinesApp

    app = LinesApp(client, Console(tty.write, echo=tty.wants_echo()))
    _leave_on_signals(app.exit)
    with tty.keys_to(app.feed):
        return await app.run(left_at)
