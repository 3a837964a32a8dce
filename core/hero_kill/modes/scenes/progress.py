"""The built-in scenes, and which of them a player has won (S9)."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from shaguan.core.engine.career import Career, Saved
from shaguan.core.engine.game import Game
from shaguan.core.engine.phrase import refuse
from shaguan.core.files import shipped, shipped_in
from shaguan.core.hero_kill.table import Table

FORMAT = 1
SCENE = "scene"
_SOLUTION = ("step", "expect")


@cache
def numbers() -> tuple[str, ...]:
    return tuple(str(number) for number in range(1, len(shipped_in("scenes")) + 1))


def position(number: str) -> dict[str, Any]:
    file = shipped(f"scenes/{int(number):02}.toml")
    return {key: value for key, value in file.items() if key not in _SOLUTION}


def next_to_win(saved: Saved) -> str:
    return next((one for one in numbers() if one not in saved.get("won", ())), numbers()[0])


class Progress(Career):
    def show(self, saved: Saved) -> dict[str, Any]:
        return {
            "won": list(saved.get("won", ())),
            "next": next_to_win(saved),
            "scenes": {number: position(number) for number in numbers()},
        }

    def change(self, saved: Saved, wanted: Mapping[str, Any]) -> Saved:
        raise refuse("host.not_understood")

    def after(self, saved: Saved, game: Game, seat: int) -> Saved:
        """Friends may take the other seats, but a scene is set for its first."""
        assert isinstance(game, Table) and game.outcome
        if seat != 1 or seat not in game.outcome.winners:
            return saved
        won = {*saved.get("won", ()), game.values[SCENE]}
        return {**saved, "format": FORMAT, "won": sorted(won, key=int)}
