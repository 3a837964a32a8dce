"""A line of text being typed."""

from collections.abc import Callable

from shaguan.core.spelling import printable
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import width
from shaguan.tui.panes.bars import paint_notice
from shaguan.tui.rect import Rect
from shaguan.tui.words import Span

_LEAST_ROOM = 19


class Entry:
    def __init__(
        self,
        label: str,
        limit: int,
        on_enter: Callable[[str], None],
        *,
        secret: bool = False,
        by_cells: bool = False,
    ) -> None:
        self.label = label
        """A catalogue key."""
        self.on_tab: Callable[[], None] | None = None
        self.takes_nothing = False
        """Whether Enter on an empty line is an answer too."""
        self.ready = True
        """If not, Enter does nothing and the typing goes on."""
        self.ground = "button"
        self._secret = secret
        self._limit = limit
        self._measure = width if by_cells else len
        self._on_enter = on_enter
        self._before = self._after = ""

    @property
    def text(self) -> str:
        return self._before + self._after

    def insert(self, text: str) -> None:
        room = self._limit - self._measure(self.text)
        text = printable(text[: self._limit * 2])[:room]
        while self._measure(text) > room:
            text = text[:-1]
        self._before += text

    def clear(self) -> None:
        self._before = self._after = ""

    def press(self, key: str) -> bool:
        """Whether the typing goes on."""
        before, after = self._before, self._after
        match key:
            case "enter" if self.text.strip() and not self.ready:
                pass
            case "enter" | "escape":
                if key == "enter" and ((text := (before + after).strip()) or self.takes_nothing):
                    self._on_enter(text)
                return False
            case "backspace" | "ctrl+h":
                self._before = before[:-1]
            case "tab" if self.on_tab:
                self.on_tab()
            case "delete":
                self._after = after[1:]
            case "left":
                self._before, self._after = before[:-1], before[-1:] + after
            case "right":
                self._before, self._after = before + after[:1], after[1:]
            case "home" | "ctrl+a":
                self._before, self._after = "", before + after
            case "end" | "ctrl+e":
                self._before, self._after = before + after, ""
            case "ctrl+u":
                self._before = ""
            case _ if len(key) == 1:
                self.insert(key)
        return True

    def paint(self, canvas: Canvas, row: Rect, label: str) -> None:
        canvas.clear(row, self.ground)
        if row.width - width(label) < _LEAST_ROOM and row.bottom == canvas.area.bottom:
            paint_notice(canvas, row._replace(y=row.y - 1), [Span(label, "gold")])
            label = "›"
        x = canvas.put(row.x + 1, row.y, label + " ", "gold")
        shown, after = self._before, self._after
        if self._secret:
            shown, after = "*" * len(shown), "*" * len(after)
        while shown and width(shown) > row.right - x - 3:
            shown = shown[1:]
        caret = canvas.put(x, row.y, shown, "bright")
        canvas.put(caret, row.y, after, "bright", row.right)
        canvas.tint(Rect(caret, row.y, max(width(after[:1]), 1), 1), "paper_lit")
        canvas.caret = (caret, row.y)
