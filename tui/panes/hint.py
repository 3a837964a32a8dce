"""The coach's hint, over the rows just above the keys."""

from shaguan.core.engine.phrase import Phrase
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import wrap
from shaguan.tui.words import Line, Span, Words


def hint_rows(words: Words, move: Phrase, why: Phrase, room: int) -> list[Line]:
    """The reason starts a row of its own, unless running on saves one."""
    first = [Span(words.text("coach.says"), "title"), *words.phrase(move)]
    second = words.phrase(why)
    apart = wrap(first, room) + wrap(second, room)
    together = wrap([*first, Span(" " * (words.language == "en")), *second], room)
    return together if 2 <= len(together) < len(apart) else apart


def paint_hint(canvas: Canvas, words: Words, move: Phrase, why: Phrase) -> None:
    rows = hint_rows(words, move, why, canvas.area.width - 2)
    for place, line in enumerate(rows, -1 - len(rows)):
        row = canvas.area.row(place)
        canvas.clear(row, "lit")
        canvas.write(row.inset(1), line, "bright")
