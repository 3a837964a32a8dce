"""Fault reports for the owner. They hold whole games, hands included, so they are private."""

import logging
import time
import traceback
from contextlib import suppress
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

import msgpack

from shaguan.net.store.games import SavedGame

log = logging.getLogger(__name__)

_MOST_KEPT = 50


class Reports:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder

    def file(self, code: str, error: BaseException, game: SavedGame | None) -> None:
        """The log gets only the kind of error, since its text might name a card."""
        name = f"{time.strftime('%Y%m%d-%H%M%S')}-{code}"
        log.error("game %s failed with %s; see reports/%s.txt", code, type(error).__name__, name)
        if self._folder is None:
            return
        with suppress(OSError):
            self._folder.mkdir(0o700, exist_ok=True)
            text = f"shaguan {version('shaguan')}\n{''.join(traceback.format_exception(error))}"
            (self._folder / f"{name}.txt").write_text(text, "utf-8")
            if game:
                (self._folder / f"{name}.msgpack").write_bytes(
                    msgpack.packb({"format": 1, **asdict(game)})
                )
            for old in sorted(self._folder.iterdir())[: -2 * _MOST_KEPT]:
                old.unlink()
