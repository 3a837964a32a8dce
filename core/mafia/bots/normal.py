"""The normal bot, which a style makes easy or hard, and the program in a judge's seat."""

import random
from collections.abc import Iterator

from shaguan.core.engine.requests import DECLINE, Answer, Request
from shaguan.core.mafia.bots import by_day, by_night
from shaguan.core.mafia.bots.beliefs import Evidence
from shaguan.core.mafia.bots.mind import Mind
from shaguan.core.mafia.bots.styles import Style
from shaguan.core.mafia.questions import NightPick, Question
from shaguan.core.mafia.speech import Speech
from shaguan.core.mafia.view import View


class NormalBot:
    def __init__(self, view: View, evidence: Evidence, seed: int, style: Style) -> None:
        self._style = style
        self._view = view
        self._evidence = evidence
        self._rng = random.Random(seed)
        self._speech: Speech | None = None
        self._to_say: Iterator[Answer] = iter(())

    def decide(self, request: Question) -> Answer:
        mind = Mind(self._view, self._evidence, self._rng, self._style)
        if isinstance(request, Speech):
            return self._speak(mind, request)
        if isinstance(request, NightPick):
            target = by_night.choose(mind, request.targets(), request.optional)
        else:
            target = by_day.vote(mind, request.targets())
        return Answer(request.options[0].id, seats=(target,)) if target else DECLINE

    def _speak(self, mind: Mind, speech: Speech) -> Answer:
        if speech is not self._speech:
            self._speech = speech
            self._to_say = iter(list(by_day.speech(mind, speech.kind, speech.items)))
        # A person may have begun this speech, and used up some of what it allows.
        return next((part for part in self._to_say if not speech.refusal(part)), DECLINE)


class AutomaticJudge:
    def decide(self, request: Request) -> Answer:
        return request.default()
