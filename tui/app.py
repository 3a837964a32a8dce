"""The app, wherever it runs: keys and messages go in, and the current page is painted."""

import asyncio
import logging
import time
from typing import Any

from textual import events

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.spelling import printable
from shaguan.net import protocol as p
from shaguan.net.link import Link, Opening
from shaguan.tui.canvas import Canvas
from shaguan.tui.client import Client
from shaguan.tui.prefs import Prefs
from shaguan.tui.screens.router import Router
from shaguan.tui.surface import Surface
from shaguan.tui.textual_internals import ContainedApp
from shaguan.tui.words import plain

log = logging.getLogger(__name__)

_FRAME_SECONDS = 1 / 30
_KEY_FRAME_SECONDS = 1 / 100
_QUIT_KEYS = ("ctrl+q", "ctrl+c")


class ShaguanApp(ContainedApp):
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, link: Link, prefs: Prefs, opening: Opening, **options: Any) -> None:
        super().__init__(**options)
        self.client = Client(link, prefs, opening)
        self.farewell: Phrase | None = None
        """Why the app closed, unless its player closed it."""
        self._router = Router(self.client)
        self.surface = Surface(self._paint, prefs)
        self._painted_at = 0.0
        self._next_paint: asyncio.TimerHandle | None = None

    def get_default_screen(self) -> Surface:
        return self.surface

    def on_mount(self) -> None:
        self.run_worker(self._listen(), exit_on_error=False)

    def on_unmount(self) -> None:
        if self._next_paint:
            self._next_paint.cancel()

    async def on_event(self, event: events.Event) -> None:
        """Input goes straight to the page: Textual's own bindings must never see it."""
        if isinstance(event, events.Key):
            if event.key in _QUIT_KEYS:
                self.client.quitting = True
            else:
                self._router.press(event.character or "" if event.is_printable else event.key)
        elif isinstance(event, events.Paste):
            self._router.paste(event.text)
        else:
            if not isinstance(event, events.InputEvent):
                await super().on_event(event)
            return
        if self.client.quitting:
            if self.client.room:
                self.client.send(p.StepAway())
            self.exit()
        else:
            self._paint_in(self._painted_at + _KEY_FRAME_SECONDS - time.monotonic())
            # Textual would take every waiting key before anyone else had a turn.
            await asyncio.sleep(0)

    def last_words(self) -> list[str]:
        """To print once the terminal is restored."""
        way_back = self.client.way_back() if self._router.holds_a_seat else None
        said = (self.client.words.phrase(one) for one in (self.farewell, way_back) if one)
        return [printable(plain(line)) for line in said]

    def crashed(self, error: Exception) -> None:
        log.error("the screen failed", exc_info=error)
        self.farewell = phrase("bye.fault")
        self.exit(return_code=1)

    async def _listen(self) -> None:
        try:
            while not isinstance(message := await self.client.link.receive(), p.Goodbye):
                self._router.receive(message)
                self._paint_in(self._painted_at + _FRAME_SECONDS - time.monotonic())
        except Exception as error:
            self.crashed(error)
        else:
            self.farewell = message.why
            self.exit(return_code=1)

    def _paint_in(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        when = loop.time() + max(seconds, 0)
        if self._next_paint is None or when < self._next_paint.when():
            if self._next_paint:
                self._next_paint.cancel()
            self._next_paint = loop.call_at(when, self._repaint)

    def _repaint(self) -> None:
        self._next_paint, self._painted_at = None, time.monotonic()
        if not self.is_running:
            return
        try:
            self.surface.repaint()
        except Exception as error:
            self.crashed(error)
        if (seconds := self._router.next_change()) is not None:
            self._paint_in(seconds)

    def _paint(self, canvas: Canvas) -> None:
        self._router.paint(canvas)
