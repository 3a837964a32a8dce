"""Running a scene file."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from shaguan.core.engine.game import Mode
from shaguan.core.engine.phrase import Phrase
from shaguan.core.files import BadFileError, Fields, bad
from shaguan.core.modes import DEFAULT_MODE, all_modes
from shaguan.core.packs.faults import blame, cause_of
from shaguan.core.packs.installed import installed
from shaguan.core.scenes.expect import unmet
from shaguan.core.scenes.script import Script, StepFailedError
from shaguan.core.spelling import to_id

FORMAT = 1
MINI_SCENES = "scenes"
_MINI_WORDS = {"choose", "spare", "one_turn", "one_round"}


@dataclass
class Result:
    state: dict[str, Any]
    failures: list[Phrase]
    acted: Collection[str] = ()
    """The skills that took effect."""


def run_scene(table: Mapping[str, Any], modes: Mapping[str, Mode] | None = None) -> Result:
    """Raises BadFileError if the scene cannot be run at all."""
    try:
        return _run(table, modes or all_modes())
    except BadFileError:
        raise
    except Exception as error:
        why = blame(error)
        # With a pack loaded, an error in the rules may well be what its code has led to.
        if why is None and not installed().packs:
            raise
        return Result({}, [why or cause_of(error)])


def mode_of(scene: Fields, modes: Mapping[str, Mode], usual: str = DEFAULT_MODE) -> Mode:
    """A file that names no mode and uses what only a mini scene has is taken for one."""
    if scene.number("format", FORMAT, 1, 2**31) > FORMAT:
        raise bad("format", "bad.newer_format")
    seats = scene.values.get("seat")
    said = [
        word
        for seat in (seats if isinstance(seats, list) else ())
        if isinstance(seat, Mapping)
        for word in (*seat, *seat.values())
        if isinstance(word, str)
    ]
    is_mini = _MINI_WORDS & {*scene.values, *map(to_id, said)}
    return modes[scene.name("mode", "mode", modes, MINI_SCENES if is_mini else usual)]


def _run(table: Mapping[str, Any], modes: Mapping[str, Mode]) -> Result:
    scene = Fields(table, "")
    stage = mode_of(scene, modes).stage(scene)
    expect = scene.table("expect")
    # A misspelt expectation is a fault in the file, even if a step fails first.
    unmet(stage, expect, stage.state())
    try:
        Script(stage).run()
    except StepFailedError as error:
        return Result(stage.state(), [error.why])
    stage.game.check()
    state = stage.state()
    return Result(state, unmet(stage, expect, state), stage.game.tallies().get("skills", ()))
