"""An open question, and the picks made towards its answer. The host judges every one."""

import time
from collections.abc import Callable, Sequence

from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.picks import Entry, Menu, Pick
from shaguan.net import protocol as p

DONE, DECLINE = Pick("done"), Pick("decline")


class Countdown:
    def __init__(self, seconds: float) -> None:
        self.total = seconds
        self._ends = time.monotonic() + seconds

    @property
    def left(self) -> float:
        return max(self._ends - time.monotonic(), 0)


class Decision:
    def __init__(self, question: p.Question, send: Callable[[p.ToHost], None]) -> None:
        self.question = question
        self.pending = False
        """Picks have been sent, and the reply is awaited."""
        self.held = False
        self.undone: Pick | None = None
        """The pick that was last taken back."""
        self.undone_at = 0.0
        self._send = send
        self.show(question.menu)

    def show(self, menu: Menu) -> None:
        self.menu, self.pending = menu, False
        self.entries: dict[Pick, Entry] = {entry.pick: entry for entry in menu.entries}

    @property
    def prompt(self) -> Phrase:
        return self.menu.prompt or self.question.prompt

    @property
    def count(self) -> int:
        """How many have been picked in this stage."""
        return sum(entry.picked for entry in self.menu.entries)

    @property
    def only_declines(self) -> bool:
        return [pick for pick in self.entries if self.allows(pick)] == [DECLINE]

    def picking(self, kind: str) -> bool:
        return any(pick.kind == kind for pick in self.entries)

    def allows(self, pick: Pick | None) -> bool:
        entry = self.entries.get(pick) if pick else None
        return entry is not None and not entry.why_not and not entry.picked

    def via(self, pick: Pick | None) -> str:
        entry = self.entries.get(pick) if pick else None
        return entry.via if entry else ""

    def take(self, *picks: Pick) -> None:
        self.undone = None
        self._choose([*self.menu.picks, *picks])

    def take_back(self, pick: Pick | None = None) -> None:
        """One pick of this stage, or else the last."""
        self.undone, self.undone_at = pick or self.menu.picks[-1], time.monotonic()
        kept = (
            self.menu.picks[:-1]
            if pick is None
            else [one for one in self.menu.picks if one != pick]
        )
        self._choose(kept)

    def answer(self, picks: Sequence[Pick]) -> None:
        """In place of whatever has been picked so far."""
        self._choose(picks)

    def start_again(self) -> None:
        self._choose([])

    def end(self) -> None:
        """Declines, whatever has been picked so far."""
        self._choose([DECLINE])

    def hold(self) -> None:
        if self.question.can_hold and not self.held:
            self.held = True
            self._send(p.Hold(self.question.number))

    def wave(self) -> None:
        self.pending = True
        self._send(p.Wave(self.question.number))

    def _choose(self, picks: Sequence[Pick]) -> None:
        self.pending = True
        self._send(p.Choose(self.question.number, list(picks)))
