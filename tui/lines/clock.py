"""The time left for a question, told sparingly."""

import asyncio

from shaguan.tui.lines.place import Place
from shaguan.tui.screens.decision import Countdown

_WARNING_SECONDS = 10


class Clock:
    def __init__(self, place: Place) -> None:
        self._place = place
        self._countdown: Countdown | None = None
        self._warning: asyncio.TimerHandle | None = None

    @property
    def told(self) -> str:
        """Empty if there is no deadline."""
        left = round(self._countdown.left) if self._countdown else 0
        return self._place.words.say("lines.seconds", number=left) if left else ""

    def run(self, seconds: float) -> None:
        self.stop()
        self._countdown = Countdown(seconds)
        if seconds > 2 * _WARNING_SECONDS:
            loop = asyncio.get_running_loop()
            self._warning = loop.call_later(seconds - _WARNING_SECONDS, self._warn)

    def stop(self) -> None:
        if self._warning:
            self._warning.cancel()
        self._countdown = self._warning = None

    def _warn(self) -> None:
        self._place.note("lines.seconds", number=_WARNING_SECONDS)
        self._place.dialogue.console.flush(prompt=True)
