"""What every page has: a panel that can open over it, a line to type in, and the common keys."""

from collections import deque
from collections.abc import Sequence

from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.client import Client
from shaguan.tui.panes.bars import paint_keys, paint_notice
from shaguan.tui.panes.browser import Browser
from shaguan.tui.panes.entry import Entry
from shaguan.tui.panes.lore import manual
from shaguan.tui.panes.overlay import Overlay
from shaguan.tui.rect import Rect
from shaguan.tui.screens.gallery.gallery import Gallery, LobbyGallery
from shaguan.tui.screens.gallery.stack import Stack
from shaguan.tui.screens.panels import own_leaves, people_leaves
from shaguan.tui.words import Line, Span, Words

DIGITS = tuple("0123456789")


class Page:
    """The last row shows the keys, and the `footer` rows above it stay clear of any panel."""

    footer = 1

    def __init__(self, client: Client) -> None:
        self.client = client
        self.overlay: Overlay | None = None
        self.entry: Entry | None = None

    @property
    def words(self) -> Words:
        return self.client.words

    @property
    def typing(self) -> bool:
        """Whether letters are text now."""
        return bool(self.entry or (isinstance(self.overlay, Stack) and self.overlay.typing))

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def hints(self) -> Sequence[str]:
        raise NotImplementedError

    def act(self, key: str) -> None:
        """A key is a name such as `enter`, or the character that was typed."""
        raise NotImplementedError

    def intercept(self, key: str) -> bool:
        """For keys that work even with a panel open."""
        return False

    def receive(self, message: p.ToClient) -> None:
        """Called after the client has taken note of it."""

    def next_change(self) -> float | None:
        """Seconds until the page looks different with nothing happening."""
        return self.client.toast_seconds() or None

    def paint(self, canvas: Canvas) -> None:
        self._drop_finished_overlay()
        self.draw(canvas)
        area, words = canvas.area, self.words
        if self.overlay:
            canvas.spots.clear()
            covered = Rect(0, 1, area.width, area.height - 2 - self.footer)
            self.overlay.paint(canvas, covered, words)
            if toast := self.toast_line():
                paint_notice(canvas, area.row(-2), toast)
        if self.entry:
            canvas.spots.clear()
            self.entry.paint(canvas, area.row(-1), words.text(self.entry.label))
        else:
            row, hints = area.row(-1), (self.overlay or self).hints()
            canvas.part(row, (words, hints), lambda: paint_keys(canvas, row, words, hints))

    def press(self, key: str) -> None:
        self.client.show_toast(None)
        if entry := self.entry:
            self.entry = entry if entry.press(key) else None
            return
        self._drop_finished_overlay()
        overlay = self.overlay
        if isinstance(overlay, Stack) and overlay.typing and key != "ctrl+l":
            self._pass_to(overlay, key)
            return
        # Caps lock, or an input method left on, should not take the keys away.
        key = "?" if key == "？" else key.lower()
        if key in ("z", "ctrl+l"):
            self.client.cycle("language")
        elif key == "x":
            self.client.cycle("symbols")
        elif self.intercept(key):
            pass
        elif overlay:
            self._pass_to(overlay, key)
        elif key in ("?", "f1"):
            self.open_help()
        elif key == "o" and self.client.name:
            self.open_own()
        elif key == "m" and self.client.shared:
            self.overlay = Browser("people.title", lambda: people_leaves(self))
        else:
            self.act(key)

    def _pass_to(self, overlay: Overlay, key: str) -> None:
        """The key may have opened another panel in its place."""
        if not overlay.press(key) and self.overlay is overlay:
            self.overlay = None

    def _drop_finished_overlay(self) -> None:
        if isinstance(self.overlay, Stack) and self.overlay.finished:
            self.overlay = None

    def paste(self, text: str) -> None:
        if self.entry:
            self.entry.insert(text)
        elif isinstance(self.overlay, Stack):
            self.overlay.paste(text)

    def open_help(self, start: int = 0) -> None:
        self.overlay = Browser("ui.help", lambda: manual(self.words, self.open_gallery), start)

    def open_gallery(self) -> None:
        self.overlay = Gallery() if self.client.room else LobbyGallery(self.client)

    def open_own(self) -> None:
        self.overlay = Browser("own.title", lambda: own_leaves(self))

    def start_talking(self, channels: Sequence[str] = ("",)) -> None:
        """Tab moves between the room and any other channels."""
        turn = deque(channels)

        def send(text: str) -> None:
            self.client.send(p.Say(text, turn[0]))

        def next_channel() -> None:
            turn.rotate(-1)
            entry.label = "ui.say_team" if turn[0] else "ui.say_all"

        label = "ui.say_all" if len(turn) > 1 else "ui.say"
        self.entry = entry = Entry(label, self.client.welcome.chat_length, send)
        entry.on_tab = next_channel if len(turn) > 1 else None

    def toast_line(self) -> Line:
        toast = self.client.toast
        line = self.words.phrase(toast) if toast else []
        return [Span(text, ink if ink == "key" else "warn") for text, ink in line]


def step(index: int, key: str, count: int) -> int:
    """Moves round a list with the arrow keys."""
    by = {"up": -1, "left": -1, "down": 1, "right": 1, "tab": 1}.get(key, 0)
    return (index + by) % count if count else 0
