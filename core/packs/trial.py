"""Trying out an installed pack: the games that would show its faults, and what they showed."""

from collections.abc import Iterator

from shaguan.core.engine.settings import read_values
from shaguan.core.modes import DEFAULT_MODE
from shaguan.core.packs.installed import installed
from shaguan.core.sim.play import Plan, Record, play_game

_PLAYERS = 5
_LEVELS = ("normal", "random")


def own_ids(pack_id: str, kind: str) -> list[str]:
    keys = (key.split(".") for key, value in installed().texts.items() if value == pack_id)
    return [parts[1] for parts in keys if parts[0] == kind and parts[-1] == "pack"]


def trial_games(pack_id: str, games: int, seed: int) -> Iterator[tuple[Plan, Record]]:
    """Checked games at both levels, with its decks, in its modes, and each with its heroes."""
    heroes, modes = own_ids(pack_id, "hero"), [DEFAULT_MODE, *own_ids(pack_id, "mode")]
    for number in range(games):
        mode = installed().modes[modes[number // len(_LEVELS) % len(modes)]]
        given: dict[str, object] = {"players": _PLAYERS} if mode.id == DEFAULT_MODE else {}
        values = read_values(mode.settings(), given)
        values["decks"] = [*values["decks"], *own_ids(pack_id, "deck")]
        seated = min(len(heroes), max(1, values["players"] // 2))
        first = number // len(_LEVELS) * seated
        cast = tuple(heroes[(first + place) % len(heroes)] for place in range(seated))
        level = _LEVELS[number % len(_LEVELS)]
        plan = Plan(mode.id, values, (level,), seed + number, check=True, cast=cast)
        yield plan, play_game(plan, 0)
