"""Running a scene file."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from shaguan.core.engine.game import Mode
from shaguan.core.engine.phrase import Phrase
from shaguan.core.files import Fields, bad
from shaguan.core.modes import DEFAULT_MODE, all_modes
from shaguan.core.scenes.expect import unmet
from shaguan.core.scenes.script import Script, StepFailedError

FORMAT = 1


@dataclass
class Result:
    state: dict[str, Any]
    failures: list[Phrase]


def run_scene(table: Mapping[str, Any], modes: Mapping[str, Mode] | None = None) -> Result:
    """Raises BadFileError if the scene cannot be run at all."""
    modes = modes or all_modes()
    scene = Fields(table, "")
    if scene.number("format", FORMAT, 1, 2**31) > FORMAT:
        raise bad("format", "bad.newer_format")
    stage = modes[scene.name("mode", "mode", modes, DEFAULT_MODE)].stage(scene)
    expect = scene.table("expect")
    # A misspelt expectation is a fault in the file, even if a step fails first.
    unmet(stage, expect, stage.state())
    try:
        Script(stage).run()
    except StepFailedError as error:
        return Result(stage.state(), [error.why])
    stage.game.check()
    state = stage.state()
    return Result(state, unmet(stage, expect, state))
