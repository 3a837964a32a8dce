"""The tutorial's guide, which speaks from the top of the log while a question is open."""

from collections.abc import Callable

from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.picks import Pick
from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import wrap
from shaguan.tui.history import History
from shaguan.tui.panes.bars import as_bound, is_narrow, paint_rows
from shaguan.tui.panes.log import Log
from shaguan.tui.rect import Rect
from shaguan.tui.words import Span, Words

_NOTE = "note"
_WIDEST = 64


class GuidedLog(Log):
    def __init__(self, history: History, send: Callable[[p.ToHost], None]) -> None:
        super().__init__(history)
        self._send = send
        self._question: p.Question | None = None
        self._area: Rect | None = None
        """Where the guide goes in this painting."""
        self._offered: Rect | None = None

    def takes(self, message: p.ToClient) -> bool:
        """Whether it is a note, which is no question for the table."""
        if isinstance(message, p.Closed | p.GameEnded):
            self._question = None
        elif isinstance(message, p.Question):
            self._question = message if "guide" in message.prompt.args else None
            return message.form == _NOTE
        return False

    def reads_on(self, key: str) -> bool:
        """Whether the key has put a note away."""
        question = self._question
        if not (question and question.form == _NOTE and key in ("enter", " ")):
            return False
        self._send(p.Choose(question.number, [Pick("decline")]))
        self._question = None
        return True

    def _rows(self, words: Words, across: int) -> list[list[Span]]:
        assert self._question is not None
        return wrap(words.phrase(Phrase(*self._question.prompt.args["guide"])), across)

    def paint(self, canvas: Canvas, area: Rect, words: Words) -> None:
        if self._question:
            framed = not is_narrow(canvas.area)
            tall = len(self._rows(words, area.width - 4 * framed)) + 1 + framed
            # A bare instruction gives up its title before it covers anything.
            tall -= not framed and tall > area.height and self._question.form != _NOTE
            # With too little room it grows upwards, since the hand is below.
            self._area = Rect(area.x, min(area.y, area.bottom - tall), area.width, tall)
            area = area.below(min(tall, area.height))
        if area.height > 0:
            super().paint(canvas, area, words)

    def offer(self, area: Rect, words: Words) -> None:
        """A place nearer the hand than the log is, which the guide takes if it fits."""
        if self._question:
            across = min(area.width, _WIDEST)
            tall = len(self._rows(words, across - 4)) + 2
            self._offered = area.centred(across, tall) if tall <= area.height else None

    def paint_guide(self, canvas: Canvas, words: Words) -> None:
        """Last, so that it lies over the table."""
        area, question = self._offered or self._area, self._question
        self._area = self._offered = None
        if area is None or question is None:
            return
        missed = question.prompt.args.get("missed")
        title = as_bound(canvas, words.line("tutorial.missed" if missed else "tutorial.guide"))
        if is_narrow(canvas.area):
            canvas.clear(area.inset(-1), "lit")
            is_titled = area.height > len(self._rows(words, area.width))
            canvas.put(area.x, area.y, title * is_titled, "warn" if missed else "title", area.right)
            inside, corner = area.below(is_titled), area.row(0)
        else:
            inside = canvas.panel(area, title, "warn" if missed else "focus")
            corner = area.row(-1).inset(2)
        paint_rows(canvas, inside, self._rows(words, inside.width), "bright")
        if question.form == _NOTE:
            canvas.flush_right(corner, [Span(f" {words.text('keys.read_on')} ", "key")])
            canvas.spot(area, "enter")
