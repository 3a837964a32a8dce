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
        for replay in filter(None, replays):
            for number in count(1):
                name = f"{self._mode}-{seed}{f'-{number}' * (number > 1)}{SUFFIX}"
                with suppress(FileExistsError):
                    self._write(name, replay)
                    break

    def _write(self, name: str, replay: bytes) -> None:
        assert self._folder is not None
        path = self._folder / name
        try:
            path.touch(exist_ok=False)
            try:
                path.write_bytes(replay)
            except BaseException:
                path.unlink()
                raise
        except FileExistsError:
            raise
        except OSError as error:
            raise self._failure(error) from None

    def _failure(self, error: OSError) -> RefusedError:
        return refuse("replay.cannot_record", folder=str(self._folder), cause=error.strerror)
