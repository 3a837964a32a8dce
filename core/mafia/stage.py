"""A Mafia scene as the runner sees it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.requests import DECLINE, Answer, Request
from shaguan.core.engine.settings import Setting
from shaguan.core.engine.stage import (
    MAX_STEPS,
    SCENE_KEYS,
    STEP_KEYS,
    Reading,
    Stage,
    Step,
    read_options,
    read_seed,
)
from shaguan.core.files import Fields, bad, in_range, known, typed
from shaguan.core.mafia.day import MILESTONE
from shaguan.core.mafia.game import Mafia
from shaguan.core.mafia.night import FATAL_INJECTIONS
from shaguan.core.mafia.questions import REVEAL, REVEALS, VERBS, VOTE
from shaguan.core.mafia.shapes import CIVILIAN, DAY, NAME, NIGHT, ROLES, Death, camp_of
from shaguan.core.mafia.state import NEEDLES, state_of

_MOST_SEATS = 16
_OPTIONS = {verb: verb for verb in (*VERBS.values(), VOTE)} | {"accuse": NAME, "pick": REVEAL}
_DECLINING = ("pass", "end")


@dataclass(frozen=True)
class Move(Step):
    answer: Answer


class MafiaStage(Stage):
    def __init__(self, settings: Sequence[Setting], scene: Fields) -> None:
        scene.allow((*SCENE_KEYS, "phase", "anchor"))
        self.game = self._table = _lay_out(settings, scene)
        steps = scene.tables("step", MAX_STEPS, (*STEP_KEYS, "do"))
        self.steps = [_read_step(self._table, n, step) for n, step in enumerate(steps, 1)]

    def read(self, step: Move, following: Move | None, request: Request) -> Reading | Phrase:
        if step.answer.option and request.option(step.answer.option) is None:
            return phrase("why.not_now")
        return request.refusal(step.answer) or Reading(step.answer)

    def needs_a_step(self, request: Request) -> bool:
        return False

    def may_stop(self, request: Request) -> bool:
        """Not at the milestone where the scene begins."""
        return request.prompt is MILESTONE and bool(self._table.events)

    def open_to_people(self) -> None:
        self._table.rigged_anchor = 0

    def state(self) -> dict[str, Any]:
        return state_of(self._table)

    def matches(self, key: str, place: str, expected: Any, actual: Any) -> bool:
        if key == "marks":
            wanted = Fields(expected, place, [NEEDLES]).number(NEEDLES, 0, 0, 99)
            return bool(wanted == actual.get(NEEDLES, 0))
        typed(place, expected, type(actual))
        if isinstance(expected, list):
            seats = len(self._table.roles)
            return bool(sorted(in_range(place, one, 1, seats) for one in expected) == actual)
        names = {"role": ROLES, "phase": (NIGHT, DAY), "shown": ("", *ROLES, *map(camp_of, ROLES))}
        if key in names:
            expected = known(place, key if key != "shown" else "role", expected, names[key])
        return bool(expected == actual)


def as_scene(table: Mafia) -> dict[str, Any]:
    """From the start of the night or day under way. What was said and found out is not kept."""
    seats: list[dict[str, Any]] = [{"role": role} for role in table.roles.values()]
    for number, seat in enumerate(seats, 1):
        if number not in table.record.living:
            seat["alive"] = False
        elif needles := table.empty_injections[number]:
            seat["marks"] = {NEEDLES: min(needles, FATAL_INJECTIONS)}
    phase = DAY if table.phase == DAY else NIGHT
    return {"phase": phase, "anchor": table.anchor, "options": dict(table.values), "seat": seats}


def _lay_out(settings: Sequence[Setting], scene: Fields) -> Mafia:
    seats = scene.tables("seat", _MOST_SEATS, ("role", "alive", "marks"))
    roles = [seat.name("role", "role", ROLES, CIVILIAN) for seat in seats]
    if len(set(map(camp_of, roles))) < 2:
        raise bad("seat", "bad.one_side")
    table = Mafia(read_options(scene, settings), roles, str(read_seed(scene)))
    table.seating = [*table.roles, *filter(None, [table.referee])]
    table.phase = scene.name("phase", "phase", (NIGHT, DAY), NIGHT)
    table.anchor = table.rigged_anchor = scene.number("anchor", len(seats), 1, len(seats))
    for number, seat in enumerate(seats, 1):
        needles = seat.table("marks", [NEEDLES]).number(NEEDLES, 0, 0, FATAL_INJECTIONS)
        table.injections[number] = table.empty_injections[number] = needles
        if not seat.switch("alive", True):
            table.record.living.remove(number)
            table.record.deaths.append(Death(0, number, True, ""))
    if len(table.record.living) < 2:
        raise bad("seat", "bad.few_living")
    return table


def _read_step(table: Mafia, number: int, step: Fields) -> Move:
    step.require("seat")
    step.require("do")
    verb = step.name("do", "action", (*_OPTIONS, *_DECLINING))
    targets = step.several("targets", _MOST_SEATS)
    seats = tuple(in_range(step.at("targets"), one, 1, len(table.roles)) for one in targets)
    choice = REVEALS[step.number("choice", 1, 1, len(REVEALS)) - 1] if "choice" in step else ""
    answer = Answer(_OPTIONS[verb], (), choice, seats) if verb in _OPTIONS else DECLINE
    seat = step.number("seat", 0, 1, len(table.seating))
    return Move(number, seat, step.switch("refused"), False, answer)
