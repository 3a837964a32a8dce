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
from shaguan.tui.screens.page import Page
from shaguan.tui.screens.router import Router
from shaguan.tui.surface import Surface
from shaguan.tui.textual_internals import ContainedApp
from shaguan.tui.words import plain

log = logging.getLogger(__name__)

_FRAME_SECONDS = 1 / 30
_KEY_FRAME_SECONDS = 1 / 100
POINTING = (events.MouseDown, events.MouseScrollUp, events.MouseScrollDown)
_QUIT_KEYS = ("ctrl+q", "ctrl+c")
# Presses and the wheel only: a report for each movement would cost a host dearly.
_MOUSE = {"on": "\x1b[?1000h\x1b[?1006h", "off": "\x1b[?1006l\x1b[?1000l"}


class ShaguanApp(ContainedApp):
    ENABLE_COMMAND_PALETTE = False

    def __init__(
        self, link: Link, prefs: Prefs, opening: Opening, easel: asyncio.Lock, **options: Any
    ) -> None:
        """Apps in one process share an easel, and queue at it to paint anything but a key."""
        super().__init__(**options)
        self.client = Client(link, prefs, opening)
        self.client.sound.write = self.write_control
        self.farewell: Phrase | None = None
        """Why the app closed, unless its player closed it."""
        self._wants_lines = self._held_a_seat = False
        self._router = Router(self.client)
        self.surface = Surface(self._paint, prefs)
        self._painted_at = 0.0
        self._mouse = "off"
        self._jobs: list[asyncio.Task[None]] = []
        self._easel = easel
        self._stale = asyncio.Event()
        self._key_paint: asyncio.TimerHandle | None = None
        self._next_tick: asyncio.TimerHandle | None = None

    def get_default_screen(self) -> Surface:
        return self.surface

    def on_mount(self) -> None:
        self._jobs = [asyncio.create_task(job) for job in (self._listen(), self._keep_painted())]

    def on_unmount(self) -> None:
        self._cancel_timers()
        for job in self._jobs:
            job.cancel()

    def exit(self, *args: Any, **options: Any) -> None:
        # Noted now, for the host's reply to leaving may come before the app has closed.
        self._held_a_seat |= self._router.holds_a_seat
        self._set_mouse("off")
        self.client.sound.show_title("")
        super().exit(*args, **options)

    def _set_mouse(self, wanted: str) -> None:
        if wanted != self._mouse:
            self._mouse = wanted
            self.write_control(_MOUSE[wanted])

    def _point(self, event: events.MouseEvent) -> None:
        if isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            self._router.act("up" if isinstance(event, events.MouseScrollUp) else "down")
        elif event.button == 3:
            self._router.act("escape")
        elif action := self.surface.action_at(event.screen_x, event.screen_y):
            self._router.act(action)

    def _cancel_timers(self) -> None:
        for timer in filter(None, (self._key_paint, self._next_tick)):
            timer.cancel()

    async def on_event(self, event: events.Event) -> None:
        """Input goes straight to the page: Textual's own bindings must never see it."""
        if isinstance(event, events.Key):
            if event.key in _QUIT_KEYS:
                self.client.quitting = True
            elif self._router.too_small and event.character in ("l", "L"):
                self._wants_lines = True
                self.exit()
            else:
                self._router.press(event.character or "" if event.is_printable else event.key)
        elif isinstance(event, events.Paste):
            self._router.paste(event.text)
        elif isinstance(event, POINTING) and self._mouse == "on":
            self._point(event)
        else:
            if not isinstance(event, events.InputEvent):
                await super().on_event(event)
            return
        if self.client.quitting:
            if self.client.room:
                self.client.send(p.StepAway())
            self.exit()
        else:
            self._paint_for_key()
            # Textual would take every waiting key before anyone else had a turn.
            await asyncio.sleep(0)

    @property
    def left_for_lines(self) -> Page | None:
        """The page from which its player has chosen to go on line by line."""
        return self._router.page if self._wants_lines and not self.farewell else None

    def last_words(self) -> list[str]:
        """To print once the terminal is restored."""
        way_back = self.client.way_back() if self._held_a_seat else None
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
                self._stale.set()
                # The reply to a pick is as urgent as the key that made it.
                if isinstance(message, p.NextMenu | p.Closed | p.Question):
                    self._paint_for_key()
        except Exception as error:
            self.crashed(error)
        else:
            self.farewell = message.why
            self.exit(return_code=1)

    async def _keep_painted(self) -> None:
        """On a busy host the queue grows, more events share a painting, and keys stay quick."""
        while await self._stale.wait():
            async with self._easel:
                if self._stale.is_set():
                    self._repaint()
                    await asyncio.sleep(0)
            await asyncio.sleep(_FRAME_SECONDS)

    def _paint_for_key(self) -> None:
        if self._key_paint is None:
            wait = self._painted_at + _KEY_FRAME_SECONDS - time.monotonic()
            self._key_paint = asyncio.get_running_loop().call_later(max(wait, 0), self._repaint)

    def _repaint(self) -> None:
        self._cancel_timers()
        self._key_paint, self._painted_at = None, time.monotonic()
        self._stale.clear()
        if not self.is_running:
            return
        if not self.is_leaving:
            self._set_mouse(self.client.prefs["mouse"])
            self.client.sound.show_title(self._router.window_title)
        try:
            self.surface.repaint()
        except Exception as error:
            self.crashed(error)
        if (seconds := self._router.next_change()) is not None:
            self._next_tick = asyncio.get_running_loop().call_later(seconds, self._stale.set)

    def _paint(self, canvas: Canvas) -> None:
        self._router.paint(canvas)
