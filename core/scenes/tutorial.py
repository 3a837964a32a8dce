"""The tutorial: each lesson is a scene whose steps say what to do."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from shaguan.core.engine.career import Career, Saved
from shaguan.core.engine.game import Bot, Entrant, Game
from shaguan.core.engine.hints import Coach, Hint
from shaguan.core.engine.phrase import Phrase, phrase, refuse
from shaguan.core.engine.requests import DECLINE, Answer
from shaguan.core.engine.settings import CLOCK, Setting, Values
from shaguan.core.files import shipped, shipped_in
from shaguan.core.scenes.guide import Cued, Guide, Note
from shaguan.core.scenes.staged import Staged

FORMAT = 1
TUTORIAL, LESSON = "tutorial", "lesson"


@cache
def lessons() -> dict[str, str]:
    """Their files, by id and in order."""
    return {PurePosixPath(file).stem.partition("_")[2]: file for file in shipped_in(TUTORIAL)}


def next_lesson(saved: Saved) -> str:
    left = (one for one in lessons() if one not in saved.get("done", ()))
    return next(left, next(iter(lessons())))


class Schooling(Career):
    def __init__(self, lesson: str) -> None:
        self._lesson = lesson

    def show(self, saved: Saved) -> dict[str, Any]:
        done = list(saved.get("done", ()))
        return {"lessons": list(lessons()), "done": done, "next": next_lesson(saved)}

    def change(self, saved: Saved, wanted: Mapping[str, Any]) -> Saved:
        raise refuse("host.not_understood")

    def after(self, saved: Saved, game: Game, seat: int) -> Saved:
        """Won or lost."""
        return {**saved, "format": FORMAT, "done": sorted({*saved.get("done", ()), self._lesson})}


class Lesson(Staged):
    def __init__(self, wanted: object) -> None:
        """Raises RefusedError if there is no such lesson."""
        self.lesson: str = Setting(LESSON, "", tuple(lessons())).read(wanted)
        super().__init__({"seed": 0, **shipped(lessons()[self.lesson])})
        self.id, self.career = TUTORIAL, Schooling(self.lesson)

    def settings(self) -> Sequence[Setting]:
        fixed = {LESSON: self.lesson, CLOCK.id: CLOCK.default}
        return (super().settings()[0], *(Setting(name, one, (one,)) for name, one in fixed.items()))

    def usual(self, career: Saved) -> Values:
        return {LESSON: self.lesson}

    def roles(self, values: Values) -> Sequence[str]:
        return ()

    def deal(self, values: Values, entrants: Sequence[Entrant], seed: int) -> Game:
        stage, scene = self._lay_out(0), self._scene
        said = {
            number: [self._line(key) for key in part.get("say", ())]
            for number, part in enumerate([scene, *scene["step"]])
        }
        afterwards = self._line(scene["then"]) if "then" in scene else None
        stage.game.director = Guide(stage, self.player, said, afterwards).direct
        stage.game.seating = self._seats[:]
        return stage.game

    def _line(self, key: str) -> Phrase:
        return phrase(f"lesson.{self.lesson}.{key}")

    def restore(self, checkpoint: Mapping[str, Any]) -> Game:
        """Its only checkpoint is its start."""
        return self.deal({}, (), 0)

    def as_scene(self, game: Game) -> dict[str, Any]:
        raise refuse("scenes.not_a_lesson")

    def bots(self, game: Game, levels: Mapping[int, str], seed: int) -> dict[int, Bot]:
        bots = super().bots(game, dict.fromkeys(levels, "normal"), seed)
        return {seat: _Actor(bot) for seat, bot in bots.items()}

    def coach(self, game: Game, seat: int) -> Coach:
        return _Tutor(super().coach(game, seat))


@cache
def first_lesson() -> Lesson:
    """It stands for the tutorial, whose lessons share one career."""
    return Lesson(next_lesson({}))


class _Actor:
    """Follows the steps while there are any."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def decide(self, request: Cued | Note) -> Answer:
        if isinstance(request, Note):
            return DECLINE
        return self._bot.decide(request.request) if request.cue is None else request.cue


class _Tutor:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach

    def advise(self, request: Cued | Note) -> Hint:
        if isinstance(request, Cued) and request.cue is None:
            return self._coach.advise(request.request)
        return Hint(request.default(), phrase("tutorial.follow"), phrase("tutorial.follow_how"))
