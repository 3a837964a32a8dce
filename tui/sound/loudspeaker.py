"""Playing cues and speaking lines on the player's own machine. A host never makes one of these."""

import asyncio
import shutil
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryDirectory

from shaguan.tui.sound.cues import synthesise
from shaguan.tui.sound.programs import CUE_FILE, PLAYERS, Program, speakable, speakers

LONGEST_SECONDS = 20.0
_STALE_SECONDS = 2.0

_Job = Callable[[], Awaitable[None]]


class _Lane:
    """One sound at a time. Only the newest waits, and briefly, so none lags behind the game."""

    def __init__(self) -> None:
        self._waiting: tuple[_Job, float] | None = None
        self._task: asyncio.Task[None] | None = None

    def offer(self, job: _Job) -> None:
        self._waiting = (job, time.monotonic() + _STALE_SECONDS)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while self._waiting:
            (job, stale_at), self._waiting = self._waiting, None
            if time.monotonic() < stale_at:
                await job()


class Loudspeaker:
    """Every call returns at once. What is still sounding stops with the event loop."""

    def __init__(self) -> None:
        self._cues, self._speech = _Lane(), _Lane()
        self._find = cache(shutil.which)
        self._synthesise = cache(synthesise)
        self._broken: set[Program] = set()

    @property
    def can_play(self) -> bool:
        return bool(self._working(PLAYERS))

    def can_speak(self, language: str) -> bool:
        return bool(self._working(speakers(language, female=False)))

    def play(self, cue: str) -> None:
        if self.can_play:
            self._cues.offer(partial(self._play, cue))

    def speak(self, text: str, language: str, *, female: bool) -> None:
        if programs := self._working(speakers(language, female)):
            self._speech.offer(partial(self._run_first, programs, speakable(text)))

    def _working(self, programs: Sequence[Program]) -> list[Program]:
        return [one for one in programs if one not in self._broken and self._find(one.command[0])]

    async def _play(self, cue: str) -> None:
        sound = await asyncio.to_thread(self._synthesise, cue)
        with suppress(OSError), TemporaryDirectory(prefix="shaguan-") as folder:
            file = Path(folder, f"{cue}.wav")
            await asyncio.to_thread(file.write_bytes, sound)
            await self._run_first(self._working(PLAYERS), sound, str(file))

    async def _run_first(self, programs: Sequence[Program], data: bytes, file: str = "") -> None:
        """A program can be installed and yet have no device, or no such voice."""
        for program in programs:
            name, *options = [file if part == CUE_FILE else part for part in program.command]
            given = b"" if CUE_FILE in program.command else program.preamble.encode() + data
            if await _succeeds([self._find(name) or name, *options], given):
                return
            self._broken.add(program)


async def _succeeds(command: Sequence[str], given: bytes) -> bool:
    try:
        process = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL
        )
    except OSError:
        return False
    try:
        with suppress(TimeoutError):
            await asyncio.wait_for(process.communicate(given), LONGEST_SECONDS)
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
    return process.returncode == 0
