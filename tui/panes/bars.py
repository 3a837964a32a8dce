"""The one-row strips: the header, the keys, a countdown and a row of buttons."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import clip, line_width, width
from shaguan.tui.rect import Rect
from shaguan.tui.words import Line, Span, Words

_COUNTDOWN_CELLS = 8
_SHORTEST_LABEL = 8


def paint_header(canvas: Canvas, words: Words, left: str, middle: Line, right: str) -> None:
    row = canvas.area.row(0)
    canvas.tint(row, "bar")
    end = canvas.flush_right(row.inset(1), [Span(right, "card")])
    name = Span(words.text("ui.name"), "title")
    # What a game puts in the middle matters more than the names.
    titles: tuple[Line, ...] = ([name, Span(f"  {left}", "card")], [Span(left, "card")], [])
    room = end - 3 - line_width(middle)
    fitting = (title for title in titles if not middle or line_width(title) <= room)
    start = canvas.write(row.inset(1), next(fitting, titles[0]))
    if line_width(middle) <= end - start - 2:
        canvas.centre(Rect(start, 0, end - start, 1), middle, "card")


def paint_keys(canvas: Canvas, row: Rect, words: Words, hints: Sequence[str]) -> None:
    """Each hint is filed under `keys`, as the key and then what it does. The last always shows."""
    lines = []
    for hint in hints:
        key, _, action = words.text(f"keys.{hint}").partition(" ")
        lines.append([Span(key, "key"), Span(f" {action}  ", "soft")])
    while len(lines) > 1 and sum(map(line_width, lines)) > row.width + 1:
        del lines[-2]
    canvas.write(row.split(1)[1], [span for line in lines for span in line])


def countdown(words: Words, left: float, total: float) -> Line:
    seconds = math.ceil(left)
    full = min(math.ceil(_COUNTDOWN_CELLS * seconds / total), _COUNTDOWN_CELLS)
    ink = "loss" if seconds <= 5 else "gold"
    bar = [Span("━" * full, ink), Span("─" * (_COUNTDOWN_CELLS - full), "border")]
    return [*bar, Span(words.say("ui.seconds", number=f"{seconds:>3}"), ink)]


class Button(NamedTuple):
    label: str
    live: bool = True
    """Whether pressing it would do anything."""
    ink: str = "bright"


def paint_buttons(canvas: Canvas, row: Rect, buttons: Sequence[Button], focus: int | None) -> None:
    """Labels shrink until all of them fit. Too many for that keep their names, and scroll."""
    if sum(min(width(one.label), _SHORTEST_LABEL) + 3 for one in buttons) > row.width + 1:
        first = last = focus or 0
        for more in (1, -1) * len(buttons):
            start, end = max(first + min(more, 0), 0), min(last + max(more, 0), len(buttons) - 1)
            if sum(width(one.label) + 3 for one in buttons[start : end + 1]) <= row.width - 3:
                first, last = start, end
        canvas.put(row.x, row.y, "‹" * (first > 0), "key")
        canvas.put(row.right - 1, row.y, "›" * (last + 1 < len(buttons)), "key")
        buttons, row = buttons[first : last + 1], row.inset(2)
        focus = None if focus is None else focus - first
    longest = max((width(button.label) for button in buttons), default=0)
    while (
        longest > 4 and sum(min(width(one.label), longest) + 3 for one in buttons) > row.width + 1
    ):
        longest -= 1
    x = row.x
    for place, button in enumerate(buttons):
        label, focused = clip(button.label, longest), place == focus
        left, right = "▶◀" if focused else "[]" if button.live else "  "
        ink = button.ink if button.live else "faint"
        end = canvas.put(
            x,
            row.y,
            left + label + right,
            "focus" if focused and not button.live else ink,
            row.right,
        )
        if button.live:
            canvas.tint(Rect(x, row.y, end - x, 1), "paper_lit" if focused else "button")
        x = end + 1


def paint_overflow(canvas: Canvas, area: Rect, shown: range, total: int) -> None:
    """Arrows at the right of a list that has more above or below."""
    canvas.put(area.right - 1, area.y, "▲" * (shown.start > 0), "key")
    canvas.put(area.right - 1, area.bottom - 1, "▼" * (shown.stop < total), "key")


def paint_choice(canvas: Canvas, row: Rect, label: Line, focused: bool) -> None:
    """One row of a list."""
    canvas.write(
        row, [Span("▶ " if focused else "  ", "focus"), *label], "bright" if focused else ""
    )
    if focused:
        canvas.tint(row, "lit")
