"""A run of cards: side by side while they fit, and as a grid of slips when there are many."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from shaguan.core.engine.picks import Pick
from shaguan.tui.canvas import HEAVY, ROUND, Canvas
from shaguan.tui.cells import clip, width
from shaguan.tui.panes.lists import paint_overflow, window
from shaguan.tui.rect import Rect
from shaguan.tui.words import Span, Words, corner_of

_NARROWEST = {"en": 8, "zh": 6}
_LOWEST = 3
_SLIP = 10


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


def _lie_flat(area: Rect, words: Words, count: int) -> bool:
    return area.height >= _LOWEST and count * _NARROWEST[words.language] <= area.width


def columns_for(area: Rect, words: Words, count: int) -> int:
    """How many go in one row."""
    return count if _lie_flat(area, words, count) else area.width // _SLIP


def slip_rows(across: int, count: int) -> int:
    return -(-count // (across // _SLIP))


def paint_cards(
    canvas: Canvas,
    area: Rect,
    words: Words,
    spots: Sequence[CardSpot],
    focus: int | None,
    numbered: bool = False,
    *,
    centred: bool = False,
    click: Callable[[int], object] | None = None,
) -> None:
    flat = _lie_flat(area, words, len(spots))
    paint = paint_card if flat else paint_slip
    places = _in_a_row(area, len(spots), centred) if flat else _in_a_grid(area, len(spots), focus)
    for place, card in places.items():
        spot = spots[place]
        key = str((place + 1) % 10) if numbered and place < 10 and not spot.barred else ""
        paint(canvas, card, words, spot, place == focus, key)
        if click:
            canvas.spot(card, partial(click, place))
    if places:
        paint_overflow(canvas, area, range(min(places), max(places) + 1), len(spots))


def _in_a_row(area: Rect, count: int, centred: bool) -> dict[int, Rect]:
    step = min(area.width // max(count, 1), 9 + area.height)
    x, gap = area.x + (area.width - step * count) // 2 * centred, step > 11
    return {n: Rect(x + n * step, area.y, step - gap, area.height) for n in range(count)}


def _in_a_grid(area: Rect, count: int, focus: int | None) -> dict[int, Rect]:
    """Only the rows that are in view."""
    columns = area.width // _SLIP
    rows = window((focus or 0) // columns, slip_rows(area.width, count), area.height)
    step = area.width // columns
    return {
        n: Rect(area.x + n % columns * step, area.y + n // columns - rows.start, step, 1)
        for n in range(rows.start * columns, min(rows.stop * columns, count))
    }


def _ground(spot: CardSpot, focused: bool) -> str:
    if spot.picked:
        return "paper_picked"
    if spot.barred:
        return "button" if focused else "paper_dull"
    if not spot.label:
        return "lit" if focused else "back"
    return "paper_lit" if focused else "paper"


def paint_card(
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
        if len(rows) <= inside.height and all(width(row) <= inside.width for row in rows)
        else [words.text(f"card.{kind}.short")]
    )


def _sign(spot: CardSpot, focused: bool, key: str) -> str:
    if spot.picked or focused:
        return "✓" if spot.picked else "▶"
    if spot.holder:
        return str(spot.holder % 10)
    return "·" if spot.barred else "+" if spot.area else key


def paint_slip(
    canvas: Canvas, area: Rect, words: Words, spot: CardSpot, focused: bool, key: str
) -> None:
    """Its sign stands in the gap before it."""
    canvas.put(area.x, area.y, _sign(spot, focused, key), "focus" if focused else "soft")
    slip = area.split(1)[1]
    canvas.clear(slip, _ground(spot, focused))
    if not spot.label:
        canvas.put(slip.x, slip.y, "░" * slip.width, "gold")
        return
    canvas.put(slip.x, slip.y, *corner_of(spot.label.partition(" ")[2]))
    name = words.name("card", spot.kind)
    name = name if width(name) <= slip.width - 3 else words.text(f"card.{spot.kind}.short")
    canvas.put(slip.x + 3, slip.y, name, "soft" if spot.barred else "bright", slip.right)
