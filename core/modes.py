"""Every mode that can be played, by id."""

from functools import cache

from shaguan.core.engine.game import Mode
from shaguan.core.engine.phrase import refuse
from shaguan.core.files import quote
from shaguan.core.hero_kill.loader import shipped_library
from shaguan.core.hero_kill.modes.identity import Identity
from shaguan.core.mafia.mode import MafiaMode
from shaguan.core.spelling import nearest, to_id

DEFAULT_MODE = Identity.id


@cache
def all_modes() -> dict[str, Mode]:
    return {mode.id: mode for mode in (Identity(shipped_library()), MafiaMode())}


def find_mode(typed: str) -> Mode:
    modes = all_modes()
    if to_id(typed) not in modes:
        raise refuse("bad.name", what="mode", value=quote(typed), near=nearest(typed, modes))
    return modes[to_id(typed)]
