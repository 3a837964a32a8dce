"""The public record of a game: all that anyone at the table could have written down."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from shaguan.core.mafia.shapes import Claim, Death, Naming, Vote, camp_of


@dataclass
class Record:
    counts: dict[str, int]
    """How many of each role were dealt."""
    living: list[int]
    day: int = 1
    """A night has the number of the day that follows it."""
    namings: list[Naming] = field(default_factory=list)
    votes: list[Vote] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    deaths: list[Death] = field(default_factory=list)
    last_words: list[tuple[int, str]] = field(default_factory=list)
    """Who died at night, and the camp that having last words, or none, gave away."""
    reasons_given: Counter[tuple[int, str, int]] = field(default_factory=Counter)
    """By day, kind and the seat that they were about. Only today's are ever read."""

    @property
    def seats(self) -> range:
        return range(1, sum(self.counts.values()) + 1)

    @property
    def camps(self) -> dict[int, str]:
        """Of the dead, as far as they are known."""
        shown = {death.seat: camp_of(death.shown) for death in self.deaths if death.shown}
        return dict(self.last_words) | shown

    def named_today(self) -> list[Naming]:
        return [naming for naming in self.namings if naming.day == self.day]

    def suspects(self) -> list[int]:
        return sorted({naming.target for naming in self.named_today()})

    def last_named_by(self, seat: int) -> int:
        return next((one.target for one in reversed(self.named_today()) if one.seat == seat), 0)

    def ballot(self, day: int, number: int) -> list[Vote]:
        return [vote for vote in self.votes if vote.day == day and vote.ballot == number]

    def tally(self, number: int) -> Counter[int]:
        return Counter(vote.target for vote in self.ballot(self.day, number))

    def died_on(self, night: int) -> list[int]:
        return [death.seat for death in self.deaths if death.at_night and death.day == night]

    def living_at_nightfall(self, night: int) -> list[int]:
        return sorted({*self.living, *(one.seat for one in self.deaths if one.day >= night)})


def clockwise(seats: Iterable[int], anchor: int) -> list[int]:
    """From the first after the anchor (M19)."""
    return sorted(seats, key=lambda seat: (seat <= anchor, seat))


def counter_clockwise(seats: Iterable[int], anchor: int) -> list[int]:
    return sorted(seats, key=lambda seat: (seat >= anchor, -seat))


def two_away(ring: Sequence[int], seat: int) -> list[int]:
    """Whom a sniper in this seat could shoot (M13)."""
    place = ring.index(seat)
    return sorted({ring[(place + step) % len(ring)] for step in (2, -2)} - {seat})
