"""What a room's owner has set."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from shaguan.core.engine.career import Saved
from shaguan.core.engine.game import Entrant, Game, Mode
from shaguan.core.engine.phrase import refuse
from shaguan.core.engine.settings import CLOCK, CLOCK_FACTORS, RECORD, Setting, read_values
from shaguan.core.modes import all_modes, find_mode
from shaguan.core.scenes.staged import Staged, staged
from shaguan.core.scenes.tutorial import LESSON, TUTORIAL, Lesson, first_lesson, next_lesson
from shaguan.core.spelling import to_id
from shaguan.net import protocol as p

CareerOf = Callable[[Mode], Saved]
"""What a mode remembers of whoever is choosing."""


def _no_career(mode: Mode) -> Saved:
    return {}


def mode_to_play(
    mode: str, scene: str, options: Mapping[str, Any], career: CareerOf = _no_career
) -> Mode:
    """A scene file and a lesson are played as modes, though no list has them."""
    if scene:
        return staged(scene)
    if to_id(mode) == TUTORIAL:
        given = {to_id(key): value for key, value in options.items()}
        return Lesson(given.get(LESSON) or next_lesson(career(first_lesson())))
    return find_mode(mode)


class Setup:
    def __init__(self, mode: Mode, pace: str, career: CareerOf = _no_career) -> None:
        self.mode = mode
        self.listed = True
        self.sealed = False
        self.password = ""
        """A hash."""
        self.given = dict(mode.usual(career(mode)))
        self._laid_open = False
        """The player of the game under way has been given its secrets."""
        self._pace = pace
        self._own = Entrant()
        self._opponents: list[str] = []
        """These two are the characters asked for in a game alone."""
        self._next_seed: int | None = None
        self.values = read_values(self.settings(mode), self.given)

    def settings(self, mode: Mode) -> list[Setting]:
        return [
            Setting("mode", mode.id, [mode.id] if isinstance(mode, Staged) else [*all_modes()]),
            *mode.settings(),
            Setting("bots", "normal", mode.bot_levels),
            Setting("nicknames", True, (False, True)),
            Setting("pace", self._pace, tuple(p.PACES)),
        ]

    def change(
        self, changes: Mapping[str, Any], people: int = 1, career: CareerOf = _no_career
    ) -> None:
        changes = {to_id(key): value for key, value in changes.items()}
        mode = self.mode
        if "mode" in changes and not isinstance(mode, Staged):
            mode = find_mode(str(changes["mode"]))
        given = {**mode.usual(career(mode)), **self._kept_for(mode), **changes}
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

    def lay_open(self) -> None:
        self._laid_open = self.sealed = True
        self.listed = False

    @property
    def is_recorded(self) -> bool:
        """A position that someone set up, or has seen into, proves nothing."""
        is_fair = not (self._laid_open or isinstance(self.mode, Staged))
        return is_fair and bool(self.values.get(RECORD.id, True))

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
        self.listed, self.sealed = False, wanted.seed is not None or isinstance(self.mode, Lesson)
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
        self._next_seed, self._laid_open = None, False
        return game, seed

    def save(self) -> dict[str, Any]:
        given = self.given | {"pace": self.values["pace"]}
        flags = {"listed": self.listed, "sealed": self.sealed, "password": self.password}
        cast = {
            "hero": self._own.character,
            "design": self._own.design,
            "opponents": self._opponents,
        }
        scene = self.mode.text if isinstance(self.mode, Staged) else ""
        played = {"mode": self.mode.id, "scene": scene, "laid_open": self._laid_open}
        return {**played, "given": given, **cast, **flags}

    @classmethod
    def load(cls, saved: Mapping[str, Any]) -> "Setup":
        mode = mode_to_play(saved["mode"], saved.get("scene", ""), saved["given"])
        setup = cls(mode, saved["given"]["pace"])
        setup._laid_open = saved.get("laid_open", False)
        setup.change(saved["given"])
        setup.listed, setup.sealed = saved["listed"], saved["sealed"]
        setup.password, setup._opponents = saved["password"], saved.get("opponents", [])
        setup._own = Entrant(character=saved["hero"], design=saved.get("design"))
        return setup
