"""A Mafia view, read for drawing."""

from collections.abc import Callable
from typing import Any

from shaguan.core.mafia.shapes import (
    BALLOT,
    I_AM,
    I_CHECKED,
    POLICE,
    Claim,
    Death,
    Deed,
    Naming,
    Night,
    Vote,
)
from shaguan.net import protocol as p
from shaguan.tui.nicknames import brief_bot_name
from shaguan.tui.words import Span, Words


class Town:
    def __init__(self, view: dict[str, Any], occupant: Callable[[int], p.Occupant]) -> None:
        self.view = view
        self.me: int = view["me"]
        self.seats = range(1, len(view["roles"]) + 1)
        self.occupant = occupant
        self.room: p.RoomState | None = None
        self._words: dict[str, Words] = {}
        self.refresh()

    def refresh(self) -> None:
        view = self.view
        self.day: int = view["day"]
        self.dark: bool = view["dark"]
        self.namings = [Naming(*one) for one in view["namings"]]
        self.votes = [Vote(*one) for one in view["votes"]]
        self.claims = [Claim(*one) for one in view["claims"]]
        self.deaths = {death.seat: death for death in (Death(*one) for one in view["deaths"])}
        self.deeds = [Deed(*one) for one in view["deeds"]]
        self.nights = [Night(*one) for one in view["nights"]]
        self.picks: dict[int, int] = dict(view["picks"])
        self.named_today = [one for one in self.namings if one.day == self.day]
        now = (self.day, view["ballot"])
        self.ballot = [one for one in self.votes if (one.day, one.ballot) == now]
        """The votes of today's latest ballot."""

    @property
    def is_voting(self) -> bool:
        return bool(self.view["step"] == BALLOT)

    @property
    def judges(self) -> bool:
        return bool(self.me and self.me == self.view["judge"])

    def words(self, language: str) -> Words:
        if language not in self._words:
            self._words[language] = Words(language, lambda seat: self._name_seat(language, seat))
        return self._words[language]

    def name(self, words: Words, seat: int) -> str:
        return self.occupant(seat).name or brief_bot_name(words, self.room, seat)

    def ink(self, seat: int) -> str:
        return "me" if seat == self.me else "person" if self.occupant(seat).name else "hero"

    def _name_seat(self, language: str, seat: int) -> Span:
        words = self._words[language]
        if seat not in self.seats:
            return Span(f"{words.name('role', 'judge')} {self.occupant(seat).name}", "judge")
        return Span(
            words.say("mafia.seat", number=seat, name=self.name(words, seat)), self.ink(seat)
        )

    def known(self, seat: int) -> str:
        """The role or camp that this viewer knows for certain."""
        shown = self.deaths[seat].shown if seat in self.deaths else ""
        found = next((deed.found for deed in self.deeds if deed.target == seat), "")
        return str(self.view["roles"][seat - 1] or shown or found)

    def claimed(self, seat: int) -> str:
        claims = (one for one in reversed(self.claims) if one.seat == seat)
        latest = next((one for one in claims if one.kind in (I_AM, I_CHECKED)), None)
        return "" if latest is None else latest.value if latest.kind == I_AM else POLICE

    def last_named_by(self, seat: int) -> Naming | None:
        return next((one for one in reversed(self.named_today) if one.seat == seat), None)

    def voters_for(self, seat: int) -> list[Vote]:
        return [vote for vote in self.ballot if vote.target == seat]
