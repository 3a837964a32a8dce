"""The lines of a log, kept packed: a host holds a whole game's worth for every viewer."""

from collections import deque
from collections.abc import Iterable

import msgpack

from shaguan.core.engine.phrase import Phrase


class History:
    """Each line keeps its number when older ones are dropped."""

    def __init__(self, most: int, lines: Iterable[Phrase] = ()) -> None:
        self._packed: deque[bytes] = deque(maxlen=most)
        self.end = 0
        for line in lines:
            self.append(line)

    @property
    def start(self) -> int:
        return self.end - len(self._packed)

    def __getitem__(self, number: int) -> Phrase:
        return Phrase(*msgpack.unpackb(self._packed[number - self.end]))

    def append(self, line: Phrase) -> None:
        self._packed.append(msgpack.packb(line))
        self.end += 1

    def clear(self) -> None:
        self._packed.clear()

    def last(self, count: int) -> list[Phrase]:
        return [self[number] for number in range(max(self.end - count, self.start), self.end)]
