"""What a room's owner has set."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from shaguan.core.engine.game import Entrant, Game, Mode
from shaguan.core.engine.phrase import refuse
from shaguan.core.engine.settings import CLOCK, CLOCK_FACTORS, Setting, read_values
from shaguan.core.modes import all_modes, find_mode
from shaguan.core.spelling import to_id
from shaguan.net import protocol as p


class Setup:
    def __init__(self, mode: Mode, pace: str) -> None:
        self.mode = mode
        self.listed = True
        self.sealed = False
        self.password = ""
        """A hash."""
        self.given: dict[str, Any] = {}
        self._pace = pace
        self._own = Entrant()
        self._opponents: list[str] = []
        """These two are the characters asked for in a game alone."""
        self._next_seed: int | None = None
        self.values = read_values(self.settings(mode), {})

    def settings(self, mode: Mode) -> list[Setting]:
        return [
            Setting("mode", mode.id, list(all_modes())),
            *mode.settings(),
            Setting("bots", "normal", mode.bot_levels),
            Setting("nicknames", True, (False, True)),
            Setting("pace", self._pace, tuple(p.PACES)),
        ]

    def change(self, changes: Mapping[str, Any], people: int = 1) -> None:
        changes = {to_id(key): value for key, value in changes.items()}
        mode = find_mode(str(changes.get("mode", self.mode.id)))
        given = self._kept_for(mode) | changes
        values = read_values(self.settings(mode), given)
        if mode.capacity(values) < people:
            raise refuse("host.too_few_seats")
        if mode is not self.mode:
            self._own, self._opponents = Entrant(), []
        self.mode, self.values = mode, values
        self.given = {key: values[key] for key in given}

    def _kept_for(self, mode: Mode) -> dict[str, Any]:
        """A change of mode keeps what means the same in both, such as packs and pace."""
        if mode is self.mode:
            return self.given
        same = [one.id for one in self.settings(self.mode) if one in self.settings(mode)]
        kept = [key for key in self.given if key in same and mode.game == self.mode.game]
        return {key: self.given[key] for key in kept if not isinstance(self.given[key], bool)}

    def open_settings(self) -> list[Setting]:
        return [one for one in self.settings(self.mode) if one.is_open(self.values)]

    def make_solo(self, wanted: p.PlayAlone, own: Entrant) -> None:
        """Whoever knows the seed knows every card, so nobody else may then come in."""
        fixed = {
            "pace": wanted.pace,
            "players": len(wanted.opponents) + 1 if wanted.opponents else 0,
        }
        self.change(wanted.options | {key: value for key, value in fixed.items() if value})
        self._own, self._opponents = own, [to_id(hero) for hero in wanted.opponents]
        self._next_seed = wanted.seed
        self.listed, self.sealed = False, wanted.seed is not None
        self.mode.vet(self.values, self._entrants([Entrant()]))

    @property
    def capacity(self) -> int:
        return self.mode.capacity(self.values)

    @property
    def stretch(self) -> float:
        return CLOCK_FACTORS[self.values[CLOCK.id]]

    def clock(self, people: int) -> float:
        """One person alone has no clock, unless they have set one."""
        timed = people > 1 or CLOCK.id in self.given or self.mode.times_one_alone(self.values)
        return self.stretch * timed

    def _entrants(self, people: Sequence[Entrant]) -> list[Entrant]:
        entrants = list(people)
        if len(people) == 1:
            own = replace(people[0], character=self._own.character, design=self._own.design)
            # Alone, there is nobody else to name for a post at the table.
            plays_post = self.mode.post(self.values) and not self.mode.has_referee(self.values)
            entrants = [replace(own, appointed=own.appointed or bool(plays_post))]
            entrants += [Entrant(character=hero) for hero in self._opponents]
        return [*entrants, *[Entrant()] * self.capacity][: self.capacity]

    def deal(self, people: Sequence[Entrant]) -> tuple[Game, int]:
        """Also returns a seed for the bots."""
        seed = secrets.randbits(128) if self._next_seed is None else self._next_seed
        game = self.mode.deal(self.values, self._entrants(people), seed)
        self._next_seed = None
        return game, seed

    def save(self) -> dict[str, Any]:
        given = self.given | {"pace": self.values["pace"]}
        flags = {"listed": self.listed, "sealed": self.sealed, "password": self.password}
        cast = {
            "hero": self._own.character,
            "design": self._own.design,
            "opponents": self._opponents,
        }
        return {"mode": self.mode.id, "given": given, **cast, **flags}

    @classmethod
    def load(cls, saved: Mapping[str, Any]) -> "Setup":
        setup = cls(find_mode(saved["mode"]), saved["given"]["pace"])
        setup.change(saved["given"])
        setup.listed, setup.sealed = saved["listed"], saved["sealed"]
        setup.password, setup._opponents = saved["password"], saved.get("opponents", [])
        setup._own = Entrant(character=saved["hero"], design=saved.get("design"))
        return setup
