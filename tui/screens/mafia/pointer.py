"""Which seat is in focus, and what Enter and Esc do with it."""

import time

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.picks import Pick
from shaguan.tui.screens.decision import DECLINE, Decision
from shaguan.tui.screens.mafia.ring import across_from, top_row

_SECONDS_FOR_A_SECOND_DIGIT = 1.0
_TURNED = {"down": "right", "up": "left", "left": "up", "right": "down"}


def _pick(seat: int) -> Pick:
    return Pick("seat", str(seat))


class Pointer:
    def __init__(self, seats: range, me: int) -> None:
        self.seat = 0
        self.upright = False
        """The ring was last painted as two columns."""
        self._seats, self._me = seats, me
        self._typed_one_at = 0.0

    def allowed(self, decision: Decision | None) -> list[int]:
        return [seat for seat in self._seats if decision and decision.allows(_pick(seat))]

    def move(self, key: str, decision: Decision | None) -> None:
        """While a seat is wanted, it passes over those that cannot be picked."""
        stops, seats = self.allowed(decision) or list(self._seats), self._seats
        if not self.seat:
            self.seat = stops[0]
            return
        key = _TURNED.get(key, key) if self.upright else key
        if key in ("up", "down"):
            facing = across_from(seats, self.seat)
            others = [seat for seat in stops if seat != self.seat] or stops
            self.seat = min(others, key=lambda seat: abs(seat - facing))
        else:
            onwards = key == "tab" or (key == "right") == (self.seat in top_row(seats))
            way, here = 1 if onwards else -1, self.seat
            self.seat = min(stops, key=lambda seat: ((seat - here) * way - 1) % len(seats))

    def type_digit(self, digit: int) -> None:
        follows_one = time.monotonic() < self._typed_one_at + _SECONDS_FOR_A_SECOND_DIGIT
        seat = 10 + digit if (follows_one or not digit) and 10 + digit in self._seats else digit
        self._typed_one_at = time.monotonic() if seat == 1 else 0
        if seat in self._seats:
            self.seat = seat

    def why_not(self, decision: Decision | None) -> Phrase | None:
        entry = decision.entries.get(_pick(self.seat)) if decision else None
        return entry.why_not if entry else None

    def would_end(self, decision: Decision) -> bool:
        """Whether Enter would decline."""
        at_nobody = self.seat in (0, self._me) and decision.question.form == "speech"
        return decision.allows(DECLINE) and (at_nobody or not self.allowed(decision))

    def confirm(self, decision: Decision) -> Phrase | None:
        if decision.allows(_pick(self.seat)):
            decision.take(_pick(self.seat))
        elif self.would_end(decision):
            decision.end()
        else:
            why, self.seat = self.why_not(decision), 0
            self.move("tab", decision)
            return why
        return None

    def back(self, decision: Decision | None) -> Phrase | None:
        if decision is None:
            self.seat = 0
        elif decision.menu.picks:
            decision.start_again()
        elif decision.allows(DECLINE):
            decision.end()
        else:
            return phrase(
                "why.name_first" if decision.question.form == "speech" else "why.must_answer"
            )
        return None
