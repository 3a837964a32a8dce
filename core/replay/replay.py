"""A replay that has been opened. It stays packed, since a host holds one for each viewer."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Any

import msgpack

from shaguan.core.engine.camera import OPEN
from shaguan.core.engine.events import SPECTATOR
from shaguan.core.engine.phrase import Phrase
from shaguan.core.files import bad
from shaguan.core.replay.format import LARGEST_PART, MOST_FRAMES, MOST_UNPACKED, Frame, Heading
from shaguan.core.replay.patches import laid_over, patched

Views = dict[int, dict[str, Any]]


class Replay:
    """Frame N follows the game's Nth event."""

    def __init__(self, body: bytes) -> None:
        self._body = body
        self._starts = _ends_of_values(body)
        fields = _unpacked(body[: self._starts[0]])
        self.heading = Heading(**{key: fields[key] for key in Heading._fields if key in fields})
        self.turns: list[int] = []
        """This and the next two are numbers of frames."""
        self._wholes: list[int] = []
        self._positions: list[int] = []
        for number in range(self.frame_count):
            self._index(number, self.frame(number))
        if self._wholes[:1] != [0]:
            raise ValueError("it starts with no view")
        self._at, self._views = 0, patched(None, self.frame(0).views)
        self.seats = sorted(viewer for viewer in self._views if viewer > SPECTATOR)

    def _index(self, number: int, frame: Frame) -> None:
        if frame.opens_turn:
            self.turns.append(number)
        if type(frame.views) is list:
            self._wholes.append(number)
        if frame.position is not None:
            self._positions.append(number)

    @property
    def frame_count(self) -> int:
        return len(self._starts) - 1

    def frame(self, number: int) -> Frame:
        return _as_frame(_unpacked(self._body[self._starts[number] : self._starts[number + 1]]))

    def frames(self, start: int, stop: int) -> Iterator[Frame]:
        return map(self.frame, range(start, stop))

    def views(self, number: int) -> Views:
        """As `Camera.views` gave them."""
        whole = self._wholes[bisect_right(self._wholes, number) - 1]
        views: Views = self._views
        for frame in self.frames(
            self._at + 1 if whole <= self._at <= number else whole, number + 1
        ):
            views = patched(views, frame.views)
        self._at, self._views = number, views
        return views

    def view(self, number: int, viewer: int) -> dict[str, Any]:
        views = self.views(number)
        return laid_over(views[SPECTATOR], views.get(viewer, {}))

    def position(self, number: int) -> dict[str, Any] | None:
        """The checkpoint of this frame's turn, or else the nearest that there is."""
        turn = bisect_right(self.turns, number)
        turn_ends = self.turns[turn] if turn < len(self.turns) else self.frame_count
        position: dict[str, Any] | None = None
        for at in self._positions[: max(bisect_left(self._positions, turn_ends), 1)]:
            position = patched(position, self.frame(at).position)
        return position


def seen_in(frame: Frame, viewer: int) -> Phrase | None:
    is_told = frame.audience is None or viewer == OPEN or viewer in frame.audience
    seen = frame.event if is_told else frame.cover
    return Phrase(*seen) if seen else None


def _ends_of_values(body: bytes) -> "array[int]":
    """Found without making the values, which may take sixty times their bytes."""
    unpacker = msgpack.Unpacker(max_buffer_size=MOST_UNPACKED)
    unpacker.feed(body)
    ends, start = array("L"), 0
    while start < len(body):
        unpacker.skip()
        if unpacker.tell() - start > LARGEST_PART:
            raise bad("", "replay.part_too_large", limit=LARGEST_PART >> 10)
        if len(ends) > MOST_FRAMES:
            raise bad("", "replay.too_many", limit=MOST_FRAMES)
        ends.append(start := unpacker.tell())
    return ends


def _unpacked(packed: bytes) -> Any:
    return msgpack.unpackb(packed, strict_map_key=False)


def _as_frame(values: Any) -> Frame:
    """A later release may add fields at the end."""
    if type(values) is not list:
        raise TypeError
    return Frame(*values[: len(Frame._fields)])
