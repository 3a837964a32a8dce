"""The folder of `--record`."""

import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

from shaguan.core.engine.phrase import RefusedError, refuse
from shaguan.core.replay.format import SUFFIX


class Shelf:
    def __init__(self, folder: Path | None, mode: str) -> None:
        """Raises RefusedError, before any game is played, if the folder cannot be written to."""
        self._folder, self._mode = folder, mode
        try:
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
                tempfile.TemporaryFile(dir=folder).close()
        except FileExistsError:
            raise refuse("replay.not_a_folder", folder=str(folder)) from None
        except OSError as error:
            raise self._failure(error) from None

    def put(self, seed: int, *replays: bytes) -> None:
        """A game that failed has none. No file is ever replaced."""
        try:
            for replay in filter(None, replays):
                self._put(f"{self._mode}-{seed}", replay)
        except OSError as error:
            raise self._failure(error) from None

    def _put(self, stem: str, replay: bytes) -> None:
        assert self._folder is not None
        for number in count(1):
            with suppress(FileExistsError):
                name = stem + f"-{number}" * (number > 1) + SUFFIX
                write_new(self._folder / name, replay)
                break

    def _failure(self, error: OSError) -> RefusedError:
        return refuse("replay.cannot_record", folder=str(self._folder), cause=error.strerror)


def write_new(path: Path, data: bytes) -> None:
    """All of it or no file. Raises FileExistsError, or another OSError."""
    path.touch(exist_ok=False)
    try:
        path.write_bytes(data)
    except BaseException:
        path.unlink()
        raise
