"""Short motion over a finished table: who aims at whom, a hit, a judgement, a death.

A host pays for every frame of every viewer, so each has two or three, of a few cells. The first is
painted with its event. The last stays until the next event or key, and so needs no wiping.
"""

import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from shaguan.core.engine.phrase import Phrase
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import clip, width
from shaguan.tui.panes.cards import CardSpot, paint_card, paint_slip, spot_of
from shaguan.tui.rect import Rect
from shaguan.tui.words import Words, plain

Seats = Mapping[int, Rect]
Frame = Callable[[Canvas, Words, Seats], None]

_FRAMES_A_BEAT = 5
_LONGEST_FRAME = 0.17
_LONGEST_CHIP = 14
_CARD = (10, 3)


class Motion:
    def __init__(self) -> None:
        self._frames: Sequence[Frame] = ()
        self._began = self._seconds = 0.0
        self._due: float | None = None
        """When the frame after the one last painted begins."""

    def start(self, frames: Sequence[Frame], beat: float) -> None:
        """It is over well within `beat`, the seconds that the table lingers on an event."""
        self._frames = frames if beat else ()
        self._began, self._seconds = time.monotonic(), min(beat / _FRAMES_A_BEAT, _LONGEST_FRAME)
        self._due = self._began + self._seconds if len(self._frames) > 1 else None

    @property
    def is_moving(self) -> bool:
        return self._due is not None

    def skip(self) -> None:
        self._frames, self._due = (), None

    def next_change(self) -> float | None:
        if self._due is None:
            return None
        left = self._due - time.monotonic()
        if left <= 0:
            self._due = None
        return max(left, 0) + 0.002

    def paint(self, canvas: Canvas, words: Words, seats: Seats, *, asked: bool) -> None:
        """Nothing is left lying on the table while the viewer is `asked` something."""
        if not self._frames:
            return
        last = len(self._frames) - 1
        now = min(int((time.monotonic() - self._began) / self._seconds), last)
        self._due = self._began + (now + 1) * self._seconds if now < last else None
        if now < last or not asked:
            self._frames[now](canvas, words, seats)


def flight(what: Phrase, source: int, targets: Sequence[int]) -> list[Frame]:
    """The name of a card or a skill flies from one seat to others, and lies where it lands."""
    others = [target for target in targets if target != source]
    return [partial(_fly, what, source, others, way) for way in (0.2, 0.6, 1.0) if others]


def blow(seat: int, amount: int) -> list[Frame]:
    return [partial(_strike, seat, amount), rest]


def turning(seat: int, label: str, verdict: str) -> list[Frame]:
    """A card is turned up in front of a seat."""
    back = partial(_lay, seat, CardSpot(""), "")
    return [partial(back, 1), partial(back, 0.3), *turned(seat, label, verdict)]


def turned(seat: int, label: str, verdict: str) -> list[Frame]:
    return [partial(_lay, seat, spot_of(label)._replace(picked=verdict == "✓"), verdict, 1)]


def fall(seats: Sequence[int]) -> list[Frame]:
    return [partial(_shroud, seats, 0.5), partial(_shroud, seats, 1), rest]


def rest(canvas: Canvas, words: Words, seats: Seats) -> None:
    """The table itself shows what has happened."""


def _in_front(seat: Rect, across: int, down: int = 1) -> Rect:
    """The corner of a seat that says least."""
    edge = int(seat.height > 2 + down)
    across, down = min(across, seat.width), min(down, seat.height)
    return Rect(seat.right - across - edge, seat.bottom - down - edge, across, down)


def _chip(canvas: Canvas, area: Rect, text: str, ink: str) -> None:
    canvas.put(area.x, area.y, f" {text} ", ink, area.right)
    canvas.tint(area, "paper_lit")


def _fly(
    what: Phrase,
    source: int,
    targets: Sequence[int],
    way: float,
    canvas: Canvas,
    words: Words,
    seats: Seats,
) -> None:
    text = clip(
        plain(words.phrase(what)).strip("【】"), min(_LONGEST_CHIP, seats[source].width // 2)
    )
    start = _in_front(seats[source], width(text) + 2)
    for target in targets:
        end = _in_front(seats[target], start.width)
        x, y = (round(a + (b - a) * way) for a, b in zip(start[:2], end[:2], strict=True))
        _chip(canvas, Rect(x, y, end.width, 1), text, "black")


def _strike(seat: int, amount: int, canvas: Canvas, words: Words, seats: Seats) -> None:
    canvas.tint(seats[seat], "back")
    _chip(canvas, seats[seat].centred(len(f" -{amount} "), 1), f"-{amount}", "red")


def _lay(
    seat: int, card: CardSpot, key: str, share: float, canvas: Canvas, words: Words, seats: Seats
) -> None:
    is_flat = seats[seat].height > _CARD[1]
    place = _in_front(seats[seat], _CARD[0], _CARD[1] if is_flat else 1)
    place = place.centred(round(place.width * share), place.height)
    (paint_card if is_flat else paint_slip)(canvas, place, words, card, False, key)


def _shroud(dead: Sequence[int], share: float, canvas: Canvas, words: Words, seats: Seats) -> None:
    for seat in dead:
        area = seats[seat].split(round(seats[seat].width * share))[0]
        canvas.tint(area, "struck")
        for y in range(area.y, area.bottom):
            canvas.put(area.x, y, "░" * area.width, "loss")
        if share == 1:
            text = f"✗ {words.text('ui.dead')}"
            _chip(canvas, area.centred(width(text) + 2, 1), text, "red")
