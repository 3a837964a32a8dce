"""Feeding the steps of a scene to a game."""

from collections import deque

from shaguan.core.engine.driver import Driver, Gather
from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.requests import DECLINE, Answer, Request
from shaguan.core.engine.stage import Reading, Stage, Step


class StepFailedError(Exception):
    def __init__(self, why: Phrase) -> None:
        super().__init__(why)
        self.why = why


class Script:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._driver = Driver(stage.game)
        self._prompter = Prompter(stage)

    def run(self) -> None:
        """Raises StepFailedError, leaving the game where the step failed."""
        driver, steps = self._driver, self._prompter.steps
        try:
            driver.start()
            while driver.open and self._answer_open_requests():
                pass
        finally:
            stopped_early = bool(driver.open)
            driver.close()
        if steps and not stopped_early:
            raise StepFailedError(phrase("scene.unused", step=steps[0].number))

    def _answer_open_requests(self) -> bool:
        driver = self._driver
        waiting = dict(driver.open)
        answers = self._prompter.answers(waiting, driver.gather)
        if answers is None:
            return False
        for seat, request in waiting.items():
            driver.answer(seat, answers.get(seat) or request.default())
        # A step is one whole decision, so nothing more is said after an aside.
        first = next(iter(waiting.values()))
        if driver.open.get(first.seat) is first:
            driver.answer(first.seat, first.default())
        return True


class Prompter:
    """Finds the steps that answer each set of requests, and uses them up."""

    def __init__(self, stage: Stage) -> None:
        self.steps = deque(stage.steps)
        self._stage = stage
        self._left_over: dict[int, Step] = {}
        self._still_refused: list[Step] = []
        """Refusals that met a request which could only be declined, and so proved little."""

    def answers(self, waiting: dict[int, Request], gather: Gather) -> dict[int, Answer] | None:
        """A seat that is left out takes its default. None means that the run stops here."""
        answers, first = {}, next(iter(waiting.values()))
        if not self.steps and self._stage.may_stop(first):
            return None
        if self._stage.needs_a_step(first):
            self._left_over.clear()
            answer = self._step_for(first)
            if answer is None and self.steps:
                raise self._stuck(first)
            return None if answer is None else {first.seat: answer}
        if gather is Gather.IN_ORDER:
            for seat, request in waiting.items():
                answers[seat] = self._step_for(request) or DECLINE
                if answers[seat].option:
                    break
        else:
            self._in_written_order(waiting, answers, gather)
        return answers

    def _in_written_order(
        self, waiting: dict[int, Request], answers: dict[int, Answer], gather: Gather
    ) -> None:
        for seat, request in waiting.items():
            if answer := self._use_left_over(request):
                answers[seat] = answer
            elif self._still_refused and not request.only_declines():
                self._check_refusals(request)
        while self.steps and (seat := self.steps[0].seat) in waiting and seat not in answers:
            before = len(self.steps)
            if (answer := self._step_for(waiting[seat])) is not None:
                answers[seat] = answer
                if gather is Gather.ANYONE:
                    return
            elif len(self.steps) == before:
                return

    def _use_left_over(self, request: Request) -> Answer | None:
        step = self._left_over.get(request.seat)
        reading = self._stage.read(step, None, request) if step else None
        if not isinstance(reading, Reading):
            return None
        self._accept(request.seat, reading)
        return reading.answer

    def _step_for(self, request: Request) -> Answer | None:
        steps = self.steps
        takes_no_step = not self._stage.needs_a_step(request) and request.only_declines()
        while steps and steps[0].seat == request.seat and steps[0].refused:
            self._still_refused.append(steps.popleft())
        if takes_no_step:
            return None
        self._check_refusals(request)
        if not steps or steps[0].seat != request.seat:
            return None
        reading = self._stage.read(steps[0], steps[1] if len(steps) > 1 else None, request)
        if not isinstance(reading, Reading):
            return None
        for _ in range(reading.steps):
            steps.popleft()
        self._still_refused.clear()
        self._accept(request.seat, reading)
        return reading.answer

    def _accept(self, seat: int, reading: Reading) -> None:
        self._left_over.pop(seat, None)
        if reading.left_over:
            self._left_over[seat] = reading.left_over

    def _check_refusals(self, request: Request) -> None:
        for step in [step for step in self._still_refused if step.seat == request.seat]:
            self._still_refused.remove(step)
            if isinstance(self._stage.read(step, None, request), Reading):
                raise StepFailedError(phrase("scene.not_refused", step=step.number))

    def _stuck(self, request: Request) -> StepFailedError:
        step = self.steps[0]
        why = self._stage.read(step, None, request) if step.seat == request.seat else None
        if isinstance(why, Phrase):
            return StepFailedError(phrase("scene.illegal", step=step.number, why=why))
        return StepFailedError(
            phrase("scene.not_asked", step=step.number, number=step.seat, turn=request.seat)
        )
