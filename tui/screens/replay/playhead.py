"""A place in a replay, as one viewer sees it."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection
from heapq import merge
from operator import itemgetter

from shaguan.core.engine.camera import OPEN
from shaguan.core.engine.phrase import Phrase
from shaguan.core.replay.format import BEAT
from shaguan.core.replay.replay import Replay, seen_in
from shaguan.net import protocol as p

_LOG_FRAMES = 1500
"""How far back the log reaches after a jump."""
_ADDRESSED = ("log.role_dealt", "log.role_given")
"""These say "you", and the open table shows the same."""
_LETTERS_A_BEAT = 20
_UNTIMED_BEATS = 0.6
"""A table does not linger on a secret, but whoever watches it again wants to read it."""


class Playhead:
    """A step is an event that the viewer is told, or a line of talk."""

    def __init__(self, replay: Replay, muted: Collection[str]) -> None:
        self.replay = replay
        self.viewer = OPEN
        self.frame = 0
        self.last = replay.frame_count - 1
        talk = sorted(
            (one for one in replay.heading.talk if one[1] not in muted), key=itemgetter(0)
        )
        self._talk = [p.Said(name, seat, text) for _, name, seat, text in talk]
        self._talk_after = [max(min(after, self.last - 1), 0) for after, *_ in talk]
        self._lines = 0
        """How many lines of talk are behind it."""

    @property
    def at_end(self) -> bool:
        return self.frame == self.last

    @property
    def turn(self) -> int:
        """From 1, or 0 before the first."""
        return bisect_right(self.replay.turns, self.frame)

    @property
    def said(self) -> p.Said | None:
        """If this step is a line of talk."""
        is_talk = self._lines and self._talk_after[self._lines - 1] == self.frame
        return self._talk[self._lines - 1] if is_talk else None

    @property
    def event(self) -> Phrase | None:
        return self._seen(self.frame)

    @property
    def beats(self) -> float:
        if said := self.said:
            return 1.5 + len(said.text.encode()) / _LETTERS_A_BEAT
        return max(self.replay.frame(self.frame).beats, 0) / BEAT or _UNTIMED_BEATS

    def forward(self) -> None:
        while not self.at_end:
            if self._talk_after[self._lines : self._lines + 1] == [self.frame]:
                self._lines += 1
                return
            self.frame += 1
            if self.event:
                return

    def back(self) -> None:
        while self.frame or self._lines:
            if self.said:
                self._lines -= 1
            else:
                self.frame -= 1
            if self.said or self.event:
                return

    def go_to(self, frame: int) -> None:
        self.frame = max(min(frame, self.last), 0)
        self._lines = bisect_left(self._talk_after, self.frame)

    def jump(self, turns: int) -> None:
        """Going back, the start of this turn is the first stop."""
        starts = self.replay.turns
        passed = (
            bisect_right(starts, self.frame) - 1 if turns > 0 else bisect_left(starts, self.frame)
        )
        place = passed + turns
        self.go_to(0 if place < 0 else starts[place] if place < len(starts) else self.last)

    def log(self) -> list[Phrase]:
        first = max(self.frame - _LOG_FRAMES, 0)
        events = ((number, self._seen(number)) for number in range(first, self.frame + 1))
        talk = (
            (self._talk_after[line], self._talk[line].as_phrase())
            for line in range(bisect_left(self._talk_after, first), self._lines)
        )
        return [line for _, line in merge(events, talk, key=itemgetter(0)) if line]

    def _seen(self, number: int) -> Phrase | None:
        seen = seen_in(self.replay.frame(number), self.viewer)
        return None if seen and self.viewer == OPEN and seen.key in _ADDRESSED else seen
