"""The log: what has happened and what has been said, newest at the bottom."""

from shaguan.core.engine.phrase import Phrase
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import joined, line_width, wrap
from shaguan.tui.history import History
from shaguan.tui.rect import Rect
from shaguan.tui.words import Line, Span, Words

_HEADINGS = ("log.turn_began", "log.game_over", "log.night_fell", "log.day_broke")


class Log:
    def __init__(self, history: History) -> None:
        self.scrolled = 0
        """How many entries lie below the bottom of the pane."""
        self._history = history
        self._seen = history.end
        self._page = 1
        self._wrapped: dict[int, list[Line]] = {}
        """The entries that were last on show."""
        self._wrapped_for: tuple[int, str] = (0, "")

    def scroll(self, pages: float) -> None:
        history = self._history
        step = round(pages * self._page) or (1 if pages > 0 else -1)
        self.scrolled = max(0, min(self.scrolled + step, history.end - history.start - 1))

    def paint(self, canvas: Canvas, area: Rect, words: Words) -> None:
        history = self._history
        if self.scrolled:
            self.scrolled += history.end - self._seen
        self._seen = history.end
        key = (words, history.start, history.end, self.scrolled)
        canvas.part(area, key, lambda: self._paint(canvas, area, words))

    def _paint(self, canvas: Canvas, area: Rect, words: Words) -> None:
        history, wanted = self._history, (area.width, words.language)
        known = self._wrapped if self._wrapped_for == wanted else {}
        self._wrapped, self._wrapped_for = {}, wanted
        y = area.bottom
        if self.scrolled:
            y -= 1
            canvas.centre(area.row(-1), words.line("ui.newer", number=self.scrolled), "key")
        number = history.end - 1 - self.scrolled
        while number >= history.start and y > area.y:
            rows = known.get(number) or _rows(words, history[number], area.width)
            self._wrapped[number], ink = rows, "bright" if number == history.end - 1 else "soft"
            for row in reversed(rows[area.y - y :]):
                y -= 1
                canvas.write(Rect(area.x, y, area.width, 1), row, ink)
            number -= 1
        self._page = max(len(self._wrapped) - 1, 1)


def _rows(words: Words, entry: Phrase, room: int) -> list[Line]:
    line = words.phrase(entry)
    if entry.key == "log.story":
        line = [Span("★ ", "title"), *(Span(text, ink or "gold") for text, ink in line)]
    if entry.key in _HEADINGS and (spare := room - line_width(line) - 4) > 0:
        line = [Span("── ", "trim"), *line, Span(" " + "─" * spare, "trim")]
    return [joined(row) for row in wrap(line, room, 2)]


class FullLog:
    """The log as a panel of its own."""

    def __init__(self, history: History) -> None:
        self._log = Log(history)

    def hints(self) -> list[str]:
        return ["scroll_log", "close"]

    def press(self, key: str) -> bool:
        pages = {"up": 0.01, "down": -0.01, "pageup": 1, "pagedown": -1, "left": 1, "right": -1}
        if step := (pages | {"home": 1e6, "end": -1e6}).get(key):
            self._log.scroll(step)
        return key not in ("escape", "enter", "q", "l")

    def paint(self, canvas: Canvas, area: Rect, words: Words) -> None:
        inside = canvas.panel(area.centred(110, area.height), words.text("ui.log"), "gold")
        self._log.paint(canvas, inside, words)
