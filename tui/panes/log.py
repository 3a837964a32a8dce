"""The log: what has happened and what has been said, newest at the bottom."""

from collections.abc import Sequence

from shaguan.core.engine.phrase import Phrase
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import joined, line_width, wrap
from shaguan.tui.rect import Rect
from shaguan.tui.words import Line, Span, Words

_HEADINGS = ("log.turn_began", "log.game_over")
_WRAPPED_KEPT = 300


class Log:
    def __init__(self) -> None:
        self.scrolled = 0
        """How many entries lie below the bottom of the pane."""
        self._wrapped: dict[int, tuple[Phrase, list[Line]]] = {}
        self._wrapped_for: tuple[int, str] = (0, "")
        self._seen = 0
        self._page = 1

    def scroll(self, pages: float) -> None:
        step = round(pages * self._page) or (1 if pages > 0 else -1)
        self.scrolled = max(0, min(self.scrolled + step, self._seen - 1))

    def paint(self, canvas: Canvas, area: Rect, words: Words, entries: Sequence[Phrase]) -> None:
        if self.scrolled:
            self.scrolled += len(entries) - self._seen
        self._seen = len(entries)
        if self._wrapped_for != (area.width, words.language) or len(self._wrapped) > _WRAPPED_KEPT:
            self._wrapped, self._wrapped_for = {}, (area.width, words.language)
        y = area.bottom
        if self.scrolled:
            y -= 1
            canvas.centre(area.row(-1), words.line("ui.newer", number=self.scrolled), "key")
        last = len(entries) - 1 - self.scrolled
        place = last
        while place >= 0 and y > area.y:
            ink = "bright" if place == len(entries) - 1 else "soft"
            for row in reversed(self._rows(words, entries[place], area.width)):
                if y > area.y:
                    y -= 1
                    canvas.write(Rect(area.x, y, area.width, 1), row, ink)
            place -= 1
        self._page = max(last - place - 1, 1)

    def _rows(self, words: Words, entry: Phrase, room: int) -> list[Line]:
        known = self._wrapped.get(id(entry))
        if known is None:
            line = words.phrase(entry)
            if entry.key in _HEADINGS and (spare := room - line_width(line) - 4) > 0:
                line = [Span("── ", "trim"), *line, Span(" " + "─" * spare, "trim")]
            # Holding the entry keeps its id from being reused.
            known = self._wrapped[id(entry)] = (entry, [joined(row) for row in wrap(line, room, 2)])
        return known[1]


class FullLog:
    """The log as a panel of its own."""

    def __init__(self, entries: Sequence[Phrase]) -> None:
        self._log = Log()
        self._entries = entries

    def hints(self) -> list[str]:
        return ["scroll_log", "close"]

    def press(self, key: str) -> bool:
        pages = {"up": 0.01, "down": -0.01, "pageup": 1, "pagedown": -1, "left": 1, "right": -1}
        if step := (pages | {"home": 1e6, "end": -1e6}).get(key):
            self._log.scroll(step)
        return key not in ("escape", "enter", "q", "l")

    def paint(self, canvas: Canvas, area: Rect, words: Words) -> None:
        inside = canvas.panel(area.centred(110, area.height), words.text("ui.log"), "gold")
        self._log.paint(canvas, inside, words, self._entries)
