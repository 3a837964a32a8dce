"""A scene file as something for a room to play. It borrows the rules of the mode that it names."""

from collections.abc import Mapping, Sequence
from typing import Any

from shaguan.core.engine.game import Bot, Entrant, Game, Mode
from shaguan.core.engine.hints import Coach
from shaguan.core.engine.phrase import refuse
from shaguan.core.engine.settings import CLOCK, Setting, Values
from shaguan.core.engine.stage import Stage
from shaguan.core.files import BadFileError, Fields, bad, parse_toml
from shaguan.core.modes import DEFAULT_MODE, all_modes
from shaguan.core.scenes.run import MINI_SCENES, mode_of

MOST_BYTES = 16 * 1024
_NOT_PLAYED = ("step", "expect")


def read_scene(text: str) -> "Staged":
    """Raises BadFileError."""
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise bad("", "bad.scene_too_large", limit=MOST_BYTES // 1024)
    scene = Fields(parse_toml(text), "").values
    return Staged({key: scene[key] for key in scene if key not in _NOT_PLAYED}, text)


def staged(text: str) -> "Staged":
    """The same, for a text that has no file to its name. Raises RefusedError."""
    try:
        return read_scene(text)
    except BadFileError as error:
        raise refuse("scenes.faulty", place=error.place, why=error.why) from None


class Staged(Mode):
    def __init__(self, scene: Mapping[str, Any], text: str = "") -> None:
        fields = Fields(scene, "")
        # With no mode named it is a mini scene, unless it sets options that one may not have.
        usual = DEFAULT_MODE if "options" in fields else MINI_SCENES
        self.rules = rules = mode_of(fields, all_modes(), usual)
        if rules.career and rules.id != MINI_SCENES:
            raise bad("mode", "bad.needs_career", mode=rules.id)
        self.id, self.game, self.bot_levels = rules.id, rules.game, rules.bot_levels
        self.event_types, self.guards_talk = rules.event_types, rules.guards_talk
        self.stand_in_seconds, self.idle_limit = rules.stand_in_seconds, rules.idle_limit
        self.text = text
        self.title = fields.values["title"] if type(fields.values.get("title")) is str else ""
        self._scene = fields.values
        game = self._lay_out(0).game
        size = len(game.seating)
        self.player = first = fields.number("player", 1, 1, size)
        in_turn = [*range(first, size + 1), *range(1, first)]
        self._seats = sorted(in_turn, key=lambda seat: seat != game.referee and game.is_out(seat))
        """In the order that people take them."""

    def _lay_out(self, seed: int) -> Stage:
        stage = self.rules.stage(Fields({"seed": seed % 2**63, **self._scene}, ""))
        stage.open_to_people()
        return stage

    def settings(self) -> Sequence[Setting]:
        size = len(self._seats)
        clock = [one for one in self.rules.settings() if one.id == CLOCK.id]
        return (Setting("players", size, (size,)), *clock)

    def roles(self, values: Values) -> Sequence[str]:
        """A player asks for a seat, since its role may be a secret."""
        return [_wish_for(seat) for seat in sorted(self._seats)]

    def vet(self, values: Values, entrants: Sequence[Entrant] = ()) -> None:
        if any(entrant.character for entrant in entrants):
            raise refuse("scenes.no_named_heroes")

    def deal(self, values: Values, entrants: Sequence[Entrant], seed: int) -> Game:
        game = self._lay_out(seed).game
        game.seating = self._seating(entrants)
        return game

    def _seating(self, entrants: Sequence[Entrant]) -> list[int]:
        """Of two who ask for one seat, the first to have come gets it."""
        free = {_wish_for(seat): seat for seat in self._seats}
        wished = [free.pop(entrant.role, 0) for entrant in entrants]
        rest = iter(free.values())
        return [seat or next(rest) for seat in wished]

    def restore(self, checkpoint: Mapping[str, Any]) -> Game:
        return self.rules.restore(checkpoint)

    def stage(self, scene: Fields) -> Stage:
        return self.rules.stage(scene)

    def as_scene(self, game: Game) -> dict[str, Any]:
        return self.rules.as_scene(game)

    def bots(self, game: Game, levels: Mapping[int, str], seed: int) -> dict[int, Bot]:
        return self.rules.bots(game, levels, seed)

    def coach(self, game: Game, seat: int) -> Coach:
        return self.rules.coach(game, seat)


def _wish_for(seat: int) -> str:
    return f"place_{seat}"
