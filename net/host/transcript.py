"""What has been said during a game, kept for whoever comes back or comes late."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import chain, count
from typing import NamedTuple

from shaguan.core.engine.game import TABLE
from shaguan.net import protocol as p
from shaguan.net.host.person import Person
from shaguan.net.store.database import StoreError
from shaguan.net.store.games import Games

LINES_KEPT = 500
"""In each channel, so that chatter in one cannot push out the speeches of another."""
BYTES_SHOWN = 64 * 1024
"""Of each channel's text. A longer view would get a slow reader cut off for not keeping up."""


class Line(NamedTuple):
    after: int
    """How many of the game's events came before it."""
    hearers: Collection[int]
    speaker_id: str
    name: str
    seat: int
    text: str
    channel: str


_Kept = tuple[int, int, Line]
"""A line with its place among them all, and its row in the database or 0."""


class Transcript:
    def __init__(self, games: Games, code: str) -> None:
        self._games, self._code = games, code
        self._numbers = count()
        self._channels: dict[str, deque[_Kept]] = defaultdict(lambda: deque(maxlen=LINES_KEPT))

    def load(self) -> None:
        for row, fields in self._games.talk(self._code):
            self._keep(row, Line(*fields))

    def add(self, line: Line) -> None:
        lines, row = self._channels[line.channel], 0
        # People can still talk while the disk is full.
        with suppress(StoreError):
            row = self._games.add_talk(
                self._code, line, lines[0][1] if len(lines) == LINES_KEPT else 0
            )
        self._keep(row, line)

    def _keep(self, row: int, line: Line) -> None:
        self._channels[line.channel].append((next(self._numbers), row, line))

    def said_to_all(self) -> list[Line]:
        return [line for _, _, line in self._channels[TABLE]]

    def heard_by(self, person: Person, seat: int) -> Iterator[tuple[int, p.Said]]:
        for _, _, line in sorted(chain(*map(_latest, self._channels.values()))):
            if seat in line.hearers and person.hears(line.speaker_id, line.name):
                yield line.after, p.Said(line.name, line.seat, line.text, line.channel)


def _latest(lines: deque[_Kept]) -> Iterator[_Kept]:
    left = BYTES_SHOWN
    for kept in reversed(lines):
        if (left := left - len(kept[2].text.encode())) < 0:
            return
        yield kept
