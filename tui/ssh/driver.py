"""Running the app for a terminal at the far end of an SSH channel."""

import asyncio
import codecs
from collections.abc import Iterable
from typing import Any

from textual import events
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from shaguan.core.engine.phrase import Phrase
from shaguan.core.spelling import printable
from shaguan.net.host.terminal import Terminal
from shaguan.net.link import Link, Opening
from shaguan.tui.app import POINTING, ShaguanApp
from shaguan.tui.client import Client
from shaguan.tui.lines.app import LinesApp
from shaguan.tui.lines.console import DUMB_TERMINALS, Console
from shaguan.tui.prefs import Prefs, suited_to
from shaguan.tui.screens.page import Page
from shaguan.tui.textual_internals import ContainedApp, XTermParser
from shaguan.tui.words import LANGUAGES, Words, language_of, plain

# The alternate screen, no cursor, no wrapping, and marked pastes; then all of it undone.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h"
_LEAVE = "\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h"
_LONE_ESCAPE_SECONDS = 0.11
_RESIZE_SECONDS = 0.15
_PASTE_END = "\x1b[201~"


class ChannelDriver(Driver):
    def __init__(self, terminal: Terminal, app: ContainedApp, **options: Any) -> None:
        super().__init__(app, **options)
        self._terminal = terminal
        self._contained = app
        self._parser = XTermParser()
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._tick: asyncio.TimerHandle | None = None
        self._resizing: asyncio.TimerHandle | None = None
        self._pasting = False

    def write(self, data: str) -> None:
        self._terminal.write(data.encode(errors="replace"))

    def start_application_mode(self) -> None:
        self.write(_ENTER)
        terminal = self._terminal
        terminal.on_input, terminal.on_resize = self._feed, self._resize_soon
        self._resize()
        self._feed(terminal.early_input)

    def disable_input(self) -> None:
        self._terminal.on_input = lambda data: None
        self._terminal.on_resize = lambda: None
        for timer in filter(None, (self._tick, self._resizing)):
            timer.cancel()

    def stop_application_mode(self) -> None:
        self.disable_input()
        self.write(_LEAVE)

    def _resize_soon(self) -> None:
        """Each new size repaints everything, so a run of them is taken as its last."""
        if self._resizing is None:
            self._resizing = self._loop.call_later(_RESIZE_SECONDS, self._resize)

    def _resize(self) -> None:
        self._resizing = None
        size = Size(*self._terminal.size)
        with self._contained.in_context():
            self._contained.post_message(events.Resize(size, size))

    def _feed(self, data: bytes) -> None:
        # The parser takes an empty string for the end of input.
        if text := self._decoder.decode(data):
            self._pasting = self._pasting or "\x1b[200~" in text
            self._pass_on(self._parser.feed(text))
            if self._tick:
                self._tick.cancel()
            self._tick = self._loop.call_later(_LONE_ESCAPE_SECONDS, self._on_silence)

    def _on_silence(self) -> None:
        self._pass_on(self._parser.tick())
        # The end of a long paste may have been dropped with the rest of it.
        if self._pasting:
            self._pass_on(self._parser.feed(_PASTE_END))

    def _pass_on(self, messages: Iterable[Message]) -> None:
        with self._contained.in_context():
            for message in messages:
                self._pasting = self._pasting and not isinstance(message, events.Paste)
                # Not sizes, which anyone could type.
                if isinstance(message, (events.Key, events.Paste, *POINTING)):
                    self._contained.post_message(message)


async def _run_lines(
    terminal: Terminal, client: Client, typed: bytes, left_at: Page | None = None
) -> int:
    app = LinesApp(client, Console(terminal.write, echo=terminal.wants_echo))
    terminal.on_input = app.feed
    app.feed(typed)
    return await app.run(left_at)


class Apps:
    """Runs an app for each terminal of one host."""

    def __init__(self, language: str) -> None:
        """`language` is for a terminal that names none."""
        self._language = language
        self._easel = asyncio.Lock()

    def in_words(self, said: Phrase) -> str:
        return "\n".join(printable(plain(Words(one).phrase(said))) for one in LANGUAGES[::-1])

    async def __call__(self, terminal: Terminal, link: Link, opening: Opening) -> int:
        def driver(app: ContainedApp, **options: Any) -> ChannelDriver:
            return ChannelDriver(terminal, app, **options)

        prefs = Prefs(suited_to(terminal.term, language_of(terminal.locale) or self._language))
        if terminal.wants_lines or terminal.term in DUMB_TERMINALS:
            return await _run_lines(terminal, Client(link, prefs, opening), terminal.early_input)
        app = ShaguanApp(link, prefs, opening, self._easel, driver_class=driver)
        await app.run_async(mouse=False, size=terminal.size)
        if page := app.left_for_lines:
            return await _run_lines(terminal, app.client, b"", page)
        for line in app.last_words():
            terminal.write(f"{line}\r\n".encode())
        return app.return_code or 0
