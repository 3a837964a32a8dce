"""Leading a learner through a scene's steps. The other seats play theirs, and wait."""

from collections.abc import Callable, Coroutine, Mapping, Sequence
from contextlib import closing
from typing import Any

from shaguan.core.engine.driver import Ask
from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.requests import DECLINE, Answer, Option, Purpose, Request
from shaguan.core.engine.stage import Stage
from shaguan.core.scenes.script import Prompter

_FINISH = phrase("tutorial.finish")


class Note(Request):
    """Something to read. Any answer goes on."""

    form = "note"
    purpose = Purpose.GAIN
    optional = True
    seconds = 60.0
    thread = 0

    def __init__(self, seat: int, words: Phrase) -> None:
        self.seat = seat
        self.prompt = phrase("ask.note", guide=words)

    @property
    def items(self) -> Sequence[Any]:
        return ()

    @property
    def options(self) -> Sequence[Option]:
        return (Option("read"),)


class Cued(Request):
    """A request with the answer that the scene wants, if it wants one.

    Any other answer is an aside that does nothing, so the question is put again. None is at rest:
    a lesson is saved as its start and the answers since.
    """

    thread = 0

    def __init__(
        self, stage: Stage, request: Request, cue: Answer | None, guide: Phrase | None
    ) -> None:
        self.request = request
        self.guide = guide
        self.missed = False
        self._stage = stage
        self._cue = cue
        self._said = False
        """The cue is an aside, and has been given."""

    def __getattr__(self, name: str) -> Any:
        if name == "prompt" and self.guide:
            key, args = self.request.prompt
            guide = _FINISH if self._said else self.guide
            return Phrase(key, {**args, "guide": guide, "missed": self.missed})
        return getattr(self.request, name)

    @property
    def cue(self) -> Answer | None:
        return DECLINE if self._said and self.request.optional else self._cue

    @property
    def is_owed(self) -> bool:
        """Whether it closed, as a night's step does, without the answer that was asked for."""
        return self.missed and not self._said and self.request.is_aside(self._cue or DECLINE)

    @property
    def items(self) -> Sequence[Any]:
        return self.request.items

    @property
    def options(self) -> Sequence[Option]:
        return self.request.options

    @property
    def seats(self) -> Sequence[int]:
        return self.request.seats

    def describe(self, item: Any) -> dict[str, Any]:
        return self.request.describe(item)

    def refusal(self, answer: Answer) -> Phrase | None:
        return self.request.refusal(answer)

    def default(self) -> Answer:
        return self.request.default() if self.cue is None else self.cue

    def only_declines(self) -> bool:
        """The learner is spared whatever the lesson does not speak of."""
        if self._cue is None:
            return not self.request.at_rest and self.request.only_declines()
        return self._cue == DECLINE and not self.guide

    def _is_wrong(self, answer: Answer) -> bool:
        cue = self.cue
        if cue is None or self._stage.same(self.request, answer, cue):
            return False
        # A claim in a speech changes nothing that the steps rely on.
        return not (self.request.is_aside(answer) and answer.option not in ("", cue.option))

    def is_aside(self, answer: Answer) -> bool:
        return self._is_wrong(answer) or self.request.is_aside(answer)

    def take_aside(self, answer: Answer) -> None:
        self.missed = self._is_wrong(answer)
        if not self.missed:
            self._said = self._said or answer == self._cue
            self.request.take_aside(answer)


class Guide:
    def __init__(
        self,
        stage: Stage,
        learner: int,
        said: Mapping[int, Sequence[Phrase]],
        afterwards: Phrase | None,
    ) -> None:
        """`said` goes by step, with 0 for the opening. `afterwards` is for any free play."""
        self._stage = stage
        self._prompter = Prompter(stage)
        self._learner = learner
        self._said = said
        self._afterwards = afterwards

    async def direct(self, rules: Coroutine[Any, Any, None]) -> None:
        with closing(rules):
            await self._pause(self._said[0])
            answers = None
            while True:
                try:
                    ask: Ask = rules.send(answers)
                except StopIteration:
                    return
                answers = await self._put(ask)

    async def _pause(self, notes: Sequence[Phrase]) -> None:
        for words in notes:
            await Ask([Note(self._learner, words)])

    async def _put(self, ask: Ask) -> dict[int, Answer]:
        cue_for, guide = await self._prepare(ask)
        cued = [
            Cued(self._stage, one, cue_for(one), guide if one.seat == self._learner else None)
            for one in ask.requests
        ]
        while True:
            answers = await Ask(cued, ask.gather)
            if not any(one.is_owed for one in cued):
                return answers

    async def _prepare(self, ask: Ask) -> tuple[Callable[[Request], Answer | None], Phrase | None]:
        """Reads out what comes before these requests. A learner's last line guides the step."""
        steps = list(self._prompter.steps)
        if not steps:
            return lambda request: None, self._afterwards
        waiting = {request.seat: request for request in ask.requests}
        answers, guide = self._prompter.answers(waiting, ask.gather) or {}, None
        for step in steps[: len(steps) - len(self._prompter.steps)]:
            lines = list(self._said[step.number])
            if step.seat == self._learner:
                guide = lines.pop()
            await self._pause(lines)
        return lambda one: answers.get(one.seat, DECLINE if one.optional else one.default()), guide
