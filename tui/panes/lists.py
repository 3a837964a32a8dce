"""A list that scrolls to its focus, and a row of tabs that does."""

from collections.abc import Callable, Sequence
from functools import partial

from shaguan.tui.canvas import Action, Canvas
from shaguan.tui.cells import width
from shaguan.tui.panes.bars import cut
from shaguan.tui.rect import Rect
from shaguan.tui.words import Line, Span


def window(focus: int, total: int, room: int) -> range:
    """The entries to show so that the focus is in view."""
    first = max(0, min(focus - room // 2, total - room))
    return range(first, min(first + room, total))


def paint_overflow(canvas: Canvas, area: Rect, shown: range, total: int) -> None:
    """Arrows at the right of a list that has more above or below."""
    canvas.put(area.right - 1, area.y, "▲" * (shown.start > 0), "key")
    canvas.put(area.right - 1, area.bottom - 1, "▼" * (shown.stop < total), "key")


def lifted(line: Line) -> Line:
    """For the row in focus, on whose ground the dull inks cannot be read."""
    return [Span(text, "" if ink in ("faint", "soft") else ink) for text, ink in line]


def paint_choice(
    canvas: Canvas, row: Rect, label: Line, focused: bool, click: Action | None = None
) -> None:
    """One row of a list."""
    line = [Span("▶ ", "focus"), *lifted(label)] if focused else [Span("  "), *label]
    canvas.write(row, cut(line, row.width), "bright" if focused else "")
    if click:
        canvas.spot(row, click)
    if focused:
        canvas.tint(row, "lit")


def paint_list(
    canvas: Canvas,
    area: Rect,
    total: int,
    focus: int | None,
    label: Callable[[int], Line],
    go_to: Callable[[int], object],
    again: str = "enter",
) -> range:
    """A click goes to an entry, and one on the focus presses `again`. Returns those in view."""
    shown = window(focus or 0, total, area.height)
    for row, place in enumerate(shown):
        focused = place == focus
        click: Action = again if focused and again else partial(go_to, place)
        paint_choice(canvas, area.row(row), label(place), focused, click)
    paint_overflow(canvas, area.inset(-1), shown, total)
    return shown


def paint_tabs(
    canvas: Canvas, row: Rect, tabs: Sequence[Span], current: int, go_to: Callable[[int], object]
) -> None:
    """The arrows that show more tabs go just outside the row."""
    cells = [width(tab.text) + 3 for tab in tabs]
    first = 0
    while first < current and sum(cells[first : current + 2]) > row.width + 1:
        first += 1
    canvas.put(row.x - 1, row.y, "‹" * (first > 0), "key")
    x = row.x
    for place, (text, ink) in enumerate(tabs[first:], first):
        tab, is_open = Rect(x, row.y, cells[place] - 1, 1), place == current
        if tab.right > row.right and not is_open:
            canvas.put(row.right, row.y, "›", "key")
            canvas.spot(Rect(x, row.y, row.right + 1 - x, 1), partial(go_to, place))
            break
        x = canvas.put(x, row.y, f" {text} ", "bright" if is_open else ink, row.right) + 1
        canvas.tint(tab, "paper_lit" if is_open else "button")
        canvas.spot(tab, partial(go_to, place))
