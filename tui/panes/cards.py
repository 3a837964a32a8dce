"""A run of cards: side by side while they fit, and as a grid of slips when there are many."""

from collections.abc import Sequence
from typing import NamedTuple

from shaguan.core.engine.picks import Pick
from shaguan.tui.canvas import HEAVY, ROUND, Canvas
from shaguan.tui.cells import cells, clip, width
from shaguan.tui.panes.bars import paint_overflow
from shaguan.tui.panes.browser import window
from shaguan.tui.rect import Rect
from shaguan.tui.words import Span, Words, corner_of

_NARROWEST = {"en": 8, "zh": 6}
_SLIP = 11


class CardSpot(NamedTuple):
    label: str
    """Empty for a card that lies face down."""
    kind: str = ""
    """What it counts as."""
    area: str = ""
    """Named on the card where it is not the usual one."""
    pick: Pick | None = None
    barred: bool = False
    picked: bool = False
    holder: int = 0
    """Named on the card where the cards to pick from are several seats'."""


def spot_of(label: str) -> CardSpot:
    return CardSpot(label, label.partition(" ")[0])


def columns_for(area: Rect, words: Words, count: int) -> int:
    """How many go in one row."""
    return count if count * _NARROWEST[words.language] <= area.width else area.width // _SLIP


def paint_cards(
    canvas: Canvas,
    area: Rect,
    words: Words,
    spots: Sequence[CardSpot],
    focus: int | None,
    numbered: bool = False,
    *,
    centred: bool = False,
) -> None:
    if not spots:
        return
    columns = columns_for(area, words, len(spots))
    if columns < len(spots):
        _paint_slips(canvas, area, words, spots, focus, columns)
        return
    step = min(area.width // len(spots), 9 + area.height)
    gap = step > 11
    x = area.x + (area.width - step * len(spots)) // 2 * centred
    for place, spot in enumerate(spots):
        key = str((place + 1) % 10) if numbered and place < 10 and not spot.barred else ""
        card = Rect(x + place * step, area.y, step - gap, area.height)
        _paint_card(canvas, card, words, spot, place == focus, key)


def _ground(spot: CardSpot, focused: bool) -> str:
    if spot.picked:
        return "paper_picked"
    if spot.barred:
        return "button" if focused else "paper_dull"
    if not spot.label:
        return "lit" if focused else "back"
    return "paper_lit" if focused else "paper"


def _paint_card(
    canvas: Canvas, area: Rect, words: Words, spot: CardSpot, focused: bool, key: str
) -> None:
    canvas.clear(area, _ground(spot, focused))
    edge = "focus" if focused else "border" if spot.label else "gold"
    canvas.frame(area, edge, HEAVY if focused else ROUND)
    inside = area.inset(1, 1)
    place = f"#{spot.holder}" if spot.holder else words.name("area", spot.area) * bool(spot.area)
    foot = "✓" if spot.picked else clip(place, inside.width) or key
    canvas.centre(area.row(-1), [Span(foot, "focus" if focused else "faint")])
    if not spot.label:
        for row in range(inside.height):
            canvas.put(inside.x, inside.y + row, "░" * inside.width, "gold")
        return
    canvas.write(area.inset(1), [corner_of(spot.label.partition(" ")[2])])
    rows = [
        [Span(row, "soft" if spot.barred else "bright")]
        for row in _name_rows(words, spot.kind, inside)
    ]
    if len(rows) < inside.height:
        kind = words.name("card_type", words.fact(f"card.{spot.kind}.type"))
        reach = words.fact(f"card.{spot.kind}.range")
        note = f"{kind} {reach}" if reach else kind
        rows += [[Span(note, "faint")]] * (width(note) <= inside.width)
    top = max(inside.height - len(rows) + 1, 0) // 2
    for row, line in enumerate(rows):
        canvas.centre(inside.row(top + row), line)


def _name_rows(words: Words, kind: str, inside: Rect) -> list[str]:
    name = words.name("card", kind)
    if width(name) <= inside.width:
        return [name]
    if words.language == "zh":
        rows = [name[:2], name[2:]]
    else:
        head, _, tail = name.rpartition(" ")
        rows = name.split() if len(name.split()) <= inside.height else [head, tail]
        rows = rows if head else [name[: len(name) // 2] + "-", name[len(name) // 2 :]]
    return (
        rows
        if all(width(row) <= inside.width for row in rows)
        else [words.text(f"card.{kind}.short")]
    )


def _sign(spot: CardSpot, focused: bool) -> str:
    if spot.picked or focused:
        return "✓" if spot.picked else "▶"
    if spot.holder:
        return str(spot.holder % 10)
    return "·" if spot.barred else "+" if spot.area else " "


def _paint_slips(
    canvas: Canvas,
    area: Rect,
    words: Words,
    spots: Sequence[CardSpot],
    focus: int | None,
    columns: int,
) -> None:
    step = area.width // columns
    total_rows = -(-len(spots) // columns)
    rows = window((focus or 0) // columns, total_rows, area.height)
    for place in range(rows.start * columns, min(rows.stop * columns, len(spots))):
        spot, focused = spots[place], place == focus
        slip = Rect(
            area.x + place % columns * step, area.y + place // columns - rows.start, step - 1, 1
        )
        canvas.clear(slip, _ground(spot, focused))
        x = canvas.put(slip.x, slip.y, _sign(spot, focused), "focus" if focused else "faint")
        if not spot.label:
            canvas.put(x, slip.y, "░" * (slip.width - 2), "gold")
            continue
        corner = corner_of(spot.label.partition(" ")[2])
        canvas.put(x, slip.y, *corner)
        name, room = words.name("card", spot.kind), slip.width - 4
        name = name if len(cells(name)) <= room else words.text(f"card.{spot.kind}.short")
        canvas.put(x + 3, slip.y, name, "soft" if spot.barred else "bright", slip.right)
    paint_overflow(canvas, area, rows, total_rows)
