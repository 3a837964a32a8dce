"""Games in which a bot has a career, so that each one follows from those before it.

A career lasts `bot_games` seeds, and the first begins at seed 1. A game is therefore settled by its
seed alone, and any one can be repeated: the games before it in its career are played again unseen.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from shaguan.core.engine.career import Saved
from shaguan.core.modes import all_modes
from shaguan.core.sim.play import Plan, Record, play_game


def careers_in(plan: Plan, games: int) -> list[range]:
    """The numbers of each one's games. Those of the first may start below 0."""
    career, sides = all_modes()[plan.mode].career, len(plan.levels)
    if career is None or not career.bot_games:
        return []
    length, first = career.bot_games * sides, -((plan.seed - 1) % career.bot_games) * sides
    return [range(start, min(start + length, games)) for start in range(first, games, length)]


def follow_career(plan: Plan, numbers: Iterable[int]) -> Iterator[Record]:
    """Of two levels that change sides, each has a career of its own."""
    career = all_modes()[plan.mode].career
    assert career is not None
    saves: dict[int, Saved] = {}
    for number in numbers:
        side = number % len(plan.levels)
        saved = career.prepare(saves.get(side, {}))
        record = play_game(replace(plan, career=saved), number)
        saves[side] = record.career or saved
        if number >= 0:
            yield record


def play_career(plan: Plan, careers: list[range], place: int) -> list[Record]:
    return list(follow_career(plan, careers[place]))
