"""A game's position as the text of a scene file. It holds every secret of that game."""

from collections.abc import Mapping
from typing import Any

import tomli_w

from shaguan.core.engine.game import Game, Mode
from shaguan.core.engine.phrase import refuse
from shaguan.core.files import BadFileError, Fields
from shaguan.core.modes import all_modes
from shaguan.core.scenes.run import FORMAT

_OF_THE_ROOM = ("players", "clock", "record", "scene", "banned")


def scene_text(mode: Mode, checkpoint: Mapping[str, Any], seat: int = 1, title: str = "") -> str:
    """Of a saved position, to be played from `seat`. Raises RefusedError if it makes no scene."""
    return text_of_game(mode, mode.restore(checkpoint), seat, title)


def text_of_game(mode: Mode, game: Game, seat: int = 1, title: str = "") -> str:
    position = mode.as_scene(game)
    mode = all_modes()[position.pop("mode", mode.id)]
    usual = {one.id: one.default for one in mode.settings() if one.id not in _OF_THE_ROOM}
    values = position.pop("options")
    options = {name: values[name] for name in usual if values.get(name, usual[name]) != usual[name]}
    scene = {
        "format": FORMAT,
        **({"title": title} if title else {}),
        "mode": mode.id,
        "player": max(seat, 1),
        **({"options": options} if options else {}),
        **position,
    }
    try:
        mode.stage(Fields(scene, "")).open_to_people()
    except BadFileError as error:
        raise refuse("scenes.no_scene", place=error.place, why=error.why) from None
    return tomli_w.dumps(scene)
