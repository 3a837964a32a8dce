"""One seat's finished game of Hero Kill, in the terms that achievements ask about."""

from collections import Counter
from collections.abc import Iterator
from datetime import date

from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.modes.couples import SUITOR, WIVES
from shaguan.core.hero_kill.roles import LORD, LOYALIST
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.records.hero_kill_tally import Reading

_PARTNERS = WIVES | {wife: husband for husband, wife in WIVES.items()}


class Facts:
    def __init__(self, seat: Seat, reading: Reading, day: date) -> None:
        self.seat, self.table, self.day = seat, seat.table, day
        self.reading = reading
        self.did = reading.tallies[seat.number]
        self.slain = Counter(death.role for death in self.did.kills)
        """Its kills, by role."""
        self.won = self.table.outcome is not None and seat.number in self.table.outcome.winners

    def __getitem__(self, counter: str) -> int:
        return self.did.counters[counter]

    def is_a(self, *roles: str) -> bool:
        return self.seat.role in roles

    def won_as(self, *roles: str) -> bool:
        return self.won and self.is_a(*roles)

    def won_in(self, mode: str) -> bool:
        return self.won and self.table.mode.id == mode

    def with_role(self, role: str) -> list[Seat]:
        return [one for one in self.table.seats if one.role == role]

    def all_live(self, role: str) -> bool:
        seats = self.with_role(role)
        return bool(seats) and all(one.alive for one in seats)

    def ever_died(self, role: str) -> bool:
        return any(death.role == role for death in self.reading.deaths)

    def killed(self, gender: str, *, while_being: str = "") -> int:
        return sum(
            self._gender(death.seat, death.gender) == gender
            and while_being in ("", self._gender(death.source, death.source_gender))
            for death in self.did.kills
        )

    def _gender(self, seat: int, shown: str) -> str:
        """A hidden hero had none to show at the time."""
        return shown or self.table.seat(seat).gender

    def deaths(self) -> Iterator[tuple[told.Died, Counter[str]]]:
        """Each death, with the roles that it left alive. For modes in which nobody returns."""
        dead_by_now = Counter(death.role for death in self.reading.deaths)
        living = Counter(one.role for one in self.table.order) + dead_by_now
        for death in self.reading.deaths:
            living[death.role] -= 1
            yield death, living

    @property
    def hurt_the_throne(self) -> bool:
        return any(self.table.seat(one).role in (LORD, LOYALIST) for one in self.did.victims)

    @property
    def first_spouse(self) -> Seat | None:
        hero = _PARTNERS.get(self.seat.hero.id)
        if self.seat.hero.id == SUITOR:
            titles = (story.title for story in self.reading.stories)
            hero = next((args["hero"] for key, args in titles if key == "story.wedding.name"), None)
        return next((one for one in self.table.seats if one.hero.id == hero), None)
