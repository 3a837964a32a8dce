"""Every hand of Hero Kill at once."""

from collections.abc import Iterator, Mapping, Sequence

from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import line_width
from shaguan.tui.panes.browser import Pages
from shaguan.tui.rect import Rect
from shaguan.tui.screens.hero_kill.table import TableView
from shaguan.tui.words import Line, Span, Words, corner_of

Hands = Mapping[int, Sequence[str]]


def paint_hands(canvas: Canvas, area: Rect, words: Words, table: TableView, hands: Hands) -> None:
    seats = [seat for seat in sorted(hands) if table.seat(seat)["alive"] or hands[seat]]
    canvas.clear(area, "panel")
    columns = max(-(-len(seats) // area.height), 1)
    rows, across = -(-len(seats) // columns), area.width // columns
    for place, seat in enumerate(seats):
        cell = Rect(area.x + place // rows * across, area.y + place % rows, across, 1)
        has_turn = seat == table.shape["turn"]
        lead = Span(f"{seat:>2} ", "title" if has_turn else "key")
        forms = _forms(words, hands[seat])
        fitting = (form for form in forms if line_width(form) <= across - 3)
        canvas.write(cell, [lead, *next(fitting, [])])
        if has_turn:
            canvas.tint(cell, "lit")


def _forms(words: Words, hand: Sequence[str]) -> Iterator[Line]:
    """Ever shorter. Without its corner, a card keeps its colour."""
    if not hand:
        yield [Span("-", "faint")]
    cards = [(label.partition(" ")[0], corner_of(label.partition(" ")[2])) for label in hand]
    yield [span for label in hand for span in (*words.label(label), Span(" "))]
    yield [
        span
        for kind, corner in cards
        for span in (Span(_short(words, kind), "card"), corner, Span(" "))
    ]
    names = [Span(_short(words, kind) + " ", corner.ink) for kind, corner in cards]
    yield names
    kinds = [kind for kind, _ in cards]
    counted = [
        Span(_short(words, kind) + f"x{n}" * (n > 1) + " ", "card")
        for kind in dict.fromkeys(kinds)
        for n in [kinds.count(kind)]
    ]
    yield counted
    for shown in reversed(range(len(counted))):
        left = sum(map(kinds.count, list(dict.fromkeys(kinds))[shown:]))
        yield [*counted[:shown], Span(f"+{left}", "soft")]


def _short(words: Words, kind: str) -> str:
    key = f"card.{kind}.short"
    return words.text(key) if words.has(key) else words.name("card", kind)


class AllHands:
    """A panel with each card in full, of the hands that this view has."""

    def __init__(self, table: TableView, hands: Hands) -> None:
        self._table, self._hands = table, hands
        self._pages = Pages()

    def hints(self) -> list[str]:
        return [*["scroll"] * self._pages.several, "close"]

    def press(self, key: str) -> bool:
        self._pages.turn((key in ("right", "down")) - (key in ("left", "up")))
        return key not in ("escape", "enter", "q", "h")

    def paint(self, canvas: Canvas, area: Rect, words: Words) -> None:
        table, lines = self._table, []
        for seat in sorted(table.shape["ring"]):
            cards, number = self._hands.get(seat), table.seat(seat)["cards"]
            if number or table.seat(seat)["alive"]:
                held = words.line("replay.hand", seat=seat, cards=cards, number=number)
                lines.append([Span(f"{seat} ", "key"), *held])
        room = area.centred(90, area.height if area.width < 80 else 2 * len(lines) + 2)
        inside = canvas.panel(room, words.text("replay.hands"), "gold")
        self._pages.paint(canvas, inside, lines, words)
