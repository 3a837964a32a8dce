"""Running the app in this terminal."""

import logging
import os
import sys
from pathlib import Path

from shaguan.core.engine.phrase import RefusedError, refuse
from shaguan.core.files import BadFileError
from shaguan.net.link import Link
from shaguan.net.protocol import ToHost
from shaguan.tui.cli.common import FAILED, Common, in_file, system_language
from shaguan.tui.palette import Depth, depth_of
from shaguan.tui.prefs import FILE_NAME, Prefs, read_prefs


def require_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise refuse("connect.no_terminal")


def load_prefs(common: Common) -> Prefs:
    path = common.data_dir / FILE_NAME
    try:
        prefs = read_prefs(path)
    except BadFileError as error:
        raise RefusedError(in_file(path, error)) from None
    prefs.language = common.language = common.language or prefs.language or system_language()
    return prefs


class _FaultLog(logging.FileHandler):
    """Faults go to a file, since the screen is in use. It is made only if there is one."""

    def emit(self, record: logging.LogRecord) -> None:
        try:
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
            super().emit(record)
        except OSError:
            self.handleError(record)


async def show_app(common: Common, prefs: Prefs, link: Link, opening: ToHost | None) -> int:
    from shaguan.tui.app import ShaguanApp

    logging.basicConfig(handlers=[_FaultLog(common.data_dir / "faults.log", delay=True)])
    depth = Depth.NONE if os.environ.get("NO_COLOR") else depth_of(os.environ.get("TERM", "xterm"))
    app = ShaguanApp(link, prefs, depth, opening)
    try:
        await app.run_async(mouse=False)
    finally:
        link.close()
    if app.farewell:
        common.language = prefs.language
        common.complain(app.farewell)
    return FAILED if app.farewell else 0
