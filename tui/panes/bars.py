"""The one-row strips: the header, the keys, a countdown and a row of buttons."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import clip, line_width, width, wrap
from shaguan.tui.rect import Rect
from shaguan.tui.words import Line, Span, Words, plain

NARROW = 80
_COUNTDOWN_CELLS = 8
_SHORTEST_LABEL = 8
_OBVIOUS = ("choose", "move", "look", "seat", "browse")
"""Hints that only say that arrows move, and so are the first to go from a narrow screen."""
_KEY_NAMES = {"Enter": "enter", "Esc": "escape", "Tab": "tab", "Space": " ", "空格": " ", "↑": "up"}


def paint_header(
    canvas: Canvas, words: Words, left: str, middle: Line, right: str, short: str = ""
) -> None:
    """What a game puts in the middle matters most. `short` stands in for `right` if it must."""
    row = canvas.area.row(0)
    canvas.tint(row, "bar")
    row = row.inset(line_width(middle) <= row.width - 2)
    spare = row.width - line_width(middle) - 1
    wanted = width(left) * (not middle)
    right = next((one for one in (right, short) if one and width(one) + wanted <= spare), None) or (
        "" if middle else clip(short or right, spare)
    )
    end = canvas.flush_right(row, [Span(right, "card")])
    name = Span(words.text("ui.name"), "title")
    titles: tuple[Line, ...] = ([name, Span(f"  {left}", "card")], [Span(left, "card")])
    room = spare - width(right) - 1
    start = canvas.write(row, next((one for one in titles if line_width(one) <= room), []))
    wide = line_width(middle)
    x = row.x + (row.width - wide) // 2
    if start + 2 <= x <= end - wide - 2:  # In the screen's middle it stays put as the ends change.
        start, end = x, x + wide
    canvas.centre(Rect(start, 0, end - start, 1), middle, "card")


def paint_keys(canvas: Canvas, row: Rect, words: Words, hints: Sequence[str]) -> None:
    """Each hint is filed under `keys`, as the key and then what it does.

    Where not all fit, the last one is kept first, then what Enter does, then the rest in order.
    """
    texts = {hint: words.text(f"keys.{hint}") for hint in hints}
    room = row.width + 1
    crowded = sum(width(text) + 2 for text in texts.values()) > room
    if crowded and is_narrow(row):
        texts = {hint: text for hint, text in texts.items() if hint not in _OBVIOUS}
    kept: set[str] = set()
    for hint in sorted(texts, key=lambda one: (one != hints[-1], "Enter" not in texts[one][:5])):
        if width(texts[hint]) + 2 <= room or not kept:
            kept.add(hint)
            room -= width(texts[hint]) + 2
    x = row.x + 1
    for text in (text for hint, text in texts.items() if hint in kept):
        key, _, action = text.partition(" ")
        end = canvas.put(canvas.put(x, row.y, key, "key"), row.y, f" {action}", "soft")
        if pressed := _KEY_NAMES.get(key, key * (len(key) == 1 and key.isascii())):
            canvas.spot(Rect(x, row.y, end - x, 1), pressed)
        x = end + 2


def paint_edge_keys(canvas: Canvas, edge: Rect, words: Words, hints: Sequence[str]) -> None:
    """Set into the lower edge of a frame: the first of them, as far as they fit."""
    ends = accumulate(width(words.text(f"keys.{hint}")) + 2 for hint in hints)
    fitting = [end for end in ends if end <= edge.width]
    gap = edge.centred(max(fitting, default=0), 1)
    canvas.clear(gap, "panel")
    paint_keys(canvas, gap, words, hints[: len(fitting)])


def as_bound(canvas: Canvas, line: Line) -> str:
    """For a title, which has one ink: any key in it is spelled as this player has it."""
    return "".join(canvas.keymap.shown(text) if ink == "key" else text for text, ink in line)


def is_narrow(area: Rect) -> bool:
    """Whether a screen this wide stacks what a wider one puts side by side."""
    return area.width < NARROW


def fitted(line: Line, room: int, most: int) -> list[Line]:
    """Wrapped into at most so many rows, the last of which shows if there was more."""
    rows = wrap(line, room)
    if 0 < most < len(rows):
        rows[most - 1] = cut([span for row in rows[most - 1 : most + 1] for span in row], room)
    return rows[:most]


def cut(line: Line, room: int) -> Line:
    if line_width(line) <= room or width(plain(line).rstrip()) <= room:
        return line
    kept: Line = []
    for text, ink in line:
        if width(text) >= room:
            return [*kept, Span(clip(text + " ", room), ink)]
        kept.append(Span(text, ink))
        room -= width(text)
    return kept


def paint_rows(canvas: Canvas, area: Rect, rows: Sequence[Line], ink: str = "") -> None:
    for number, line in enumerate(rows[: max(area.height, 0)]):
        canvas.write(area.row(number), line, ink)


def paint_notice(canvas: Canvas, row: Rect, line: Line, ink: str = "") -> None:
    """A line that ends on this row, over as many of those above as it needs."""
    rows = wrap(line, row.width - 2)
    area = row.below(1 - len(rows))
    canvas.clear(area)
    paint_rows(canvas, area.inset(1), rows, ink)


def above_notice(screen: Rect, *notices: Sequence[Line]) -> Rect:
    """What lies between the header and the tallest of these, each of which ends over the keys."""
    return screen.below(1).top(screen.height - 2 - max(1, *map(len, notices)))


def above_foot(screen: Rect) -> tuple[Rect, Rect]:
    """What lies between the header and the keys: the page, and the rows that explain its focus."""
    body, rows = screen.inset(0, 1), 1 + is_narrow(screen)
    return body.top(body.height - rows), body.below(body.height - rows)


def paint_foot(canvas: Canvas, foot: Rect, line: Line, *, centred: bool = False) -> None:
    rows = wrap(line, foot.width - 2)
    if len(rows) > foot.height:
        paint_notice(canvas, foot.row(-1), line, "soft")
    elif centred:
        for number, row in enumerate(rows, -len(rows)):
            canvas.centre(foot.row(number), row, "soft")
    else:
        paint_rows(canvas, foot.inset(1).below(foot.height - len(rows)), rows, "soft")


def paint_rule(canvas: Canvas, row: Rect, title: str, ink: str = "trim") -> None:
    """A heading that costs one row, where a panel would cost two."""
    canvas.put(row.x, row.y, "─" * row.width, ink)
    canvas.put(row.x + 1, row.y, f" {clip(title, row.width - 4)} " * bool(title), "title")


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


def paint_buttons(
    canvas: Canvas,
    row: Rect,
    buttons: Sequence[Button],
    focus: int | None,
    click: Callable[[int], object] | None = None,
) -> None:
    """Labels shrink until all of them fit. Too many for that keep their names, and scroll."""
    first = 0
    if sum(min(width(one.label), _SHORTEST_LABEL) + 3 for one in buttons) > row.width + 1:
        live = next((place for place, one in enumerate(buttons) if one.live), 0)
        first = last = live if focus is None else focus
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
        if click or focused:
            canvas.spot(
                Rect(x, row.y, end - x, 1), partial(click, first + place) if click else "enter"
            )
        x = end + 1
