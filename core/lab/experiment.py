"""Which games the lab plays. Each deal is played twice, with heroes that are drawn by lot."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol, runtime_checkable

from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import Phrase, refuse
from shaguan.core.engine.settings import Values
from shaguan.core.hero_kill.library import Library
from shaguan.core.lab.tally import Seat
from shaguan.core.modes import all_modes
from shaguan.core.sim.play import Plan, Record, play_game

GAMES_A_DEAL = 2


@runtime_checkable
class _HasHeroes(Protocol):
    library: Library
    all_roles: Sequence[str]

    def hero_pool(self, values: Values) -> list[str]: ...


class Deal(NamedTuple):
    seed: int
    games: Sequence[Sequence[Seat]] = ()
    """For each of its games, the seats that count."""
    error: Phrase | None = None
    replays: Sequence[bytes] = ()


@dataclass(frozen=True)
class Experiment:
    """With no subject it rates the whole pool: the second game moves every hero to another seat.

    With subjects, the second game differs in one seat, where the first subject gives way to the
    second, or to a hero from the pool.
    """

    plan: Plan
    seats: int
    roles: tuple[str, ...]
    pool: tuple[str, ...]
    subjects: tuple[str, ...] = ()

    def casts(self, seed: int) -> tuple[list[str], list[str]]:
        """By entrant. They depend on the seed alone, so that one deal can be repeated."""
        if not self.subjects:
            cast = self._draw(seed, self.seats)
            return cast, cast[1:] + cast[:1]
        drawn = self._draw(seed, self.seats + 1 - len(self.subjects))
        first, second, *others = *self.subjects, *drawn
        before, after = others[: seed % self.seats], others[seed % self.seats :]
        return [*before, first, *after], [*before, second, *after]

    def _draw(self, seed: int, count: int) -> list[str]:
        """Deals in a row share one shuffle of the pool, so all heroes get about as many games."""
        shuffle, place = divmod(seed, len(self.pool) // count)
        order = random.Random(f"cast {shuffle}").sample(self.pool, len(self.pool))
        return order[place * count : (place + 1) * count]

    def play(self, number: int) -> Deal:
        plan, games, replays = self.plan, [], []
        seed = plan.seed + number
        # Two levels change sides between deals, so that only heroes differ within one.
        levels = plan.levels[::-1] if seed % 2 else plan.levels
        for cast in self.casts(seed):
            record = play_game(replace(plan, seed=seed, levels=levels, cast=tuple(cast)), 0)
            if record.error:
                return Deal(seed, error=record.error)
            watched = [cast[seed % self.seats]] if self.subjects else cast
            games.append(_results(record, watched))
            replays.append(record.replay)
        return Deal(seed, games, replays=replays)


def _results(record: Record, heroes: Sequence[str]) -> list[Seat]:
    outcome = record.outcome
    assert outcome is not None
    return [
        Seat(hero, outcome.sides[seat], seat in outcome.winners)
        for seat, hero in record.seated.items()
        if hero in heroes
    ]


def design(plan: Plan, subjects: Sequence[str] = ()) -> Experiment:
    """Raises RefusedError, with the mode's own reason, if it cannot seat heroes by name."""
    mode, values = all_modes()[plan.mode], plan.values
    if not isinstance(mode, _HasHeroes):
        raise refuse("lab.no_heroes", mode=mode.id)
    for subject in subjects:
        mode.vet(values, [Entrant(character=subject)])
    heroes, seats = mode.library.heroes, mode.capacity(values)
    faces = (face for hero in mode.hero_pool(values) for face in (hero, heroes[hero].other_face))
    pool = tuple(hero for hero in dict.fromkeys(faces) if hero and hero not in subjects)
    needed = seats + bool(subjects) - len(subjects)
    if len(pool) < needed:
        raise refuse("lab.few_heroes", heroes=str(len(pool)), needed=needed)
    experiment = Experiment(plan, seats, tuple(mode.all_roles), pool, tuple(subjects))
    for cast in experiment.casts(plan.seed):
        mode.vet(values, [Entrant(character=hero) for hero in cast])
    return experiment
