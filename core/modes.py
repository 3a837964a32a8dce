"""Every mode that can be played, by id."""

from shaguan.core.engine.game import Mode
from shaguan.core.engine.phrase import refuse
from shaguan.core.files import quote
from shaguan.core.packs.installed import installed
from shaguan.core.spelling import nearest, to_id

DEFAULT_MODE = "identity"


def all_modes() -> dict[str, Mode]:
    return installed().modes


def find_mode(typed: str) -> Mode:
    modes = all_modes()
    if to_id(typed) not in modes:
        raise refuse("bad.name", what="mode", value=quote(typed), near=nearest(typed, modes))
    return modes[to_id(typed)]
