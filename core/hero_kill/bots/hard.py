"""The hard bot: the normal one, which leaves its usual move when it can imagine a better."""

import random
from dataclasses import dataclass, field
from math import sqrt
from typing import Any

from shaguan.core.engine.requests import Answer, Request
from shaguan.core.hero_kill.bots.advice import GATHER
from shaguan.core.hero_kill.bots.alternatives import alternatives
from shaguan.core.hero_kill.bots.casting import strength
from shaguan.core.hero_kill.bots.common_knowledge import CommonKnowledge
from shaguan.core.hero_kill.bots.imagining import Imagination
from shaguan.core.hero_kill.bots.mind import Beliefs
from shaguan.core.hero_kill.bots.normal import NormalBot
from shaguan.core.hero_kill.bots.standing import hero_traits, weigh
from shaguan.core.hero_kill.rules.play_phase import PlayQuestion
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.view import View

STEPS = 1500
"""Imagined events for one move, at full effort."""
_FEWEST_STEPS = 150
_LEAST_SUSPENSE = 0.2
_RUNNERS = {2: 7, 4: 4, 8: 3, 14: 2, 22: 1, 32: 0}
"""After so many deals, so many moves stay in the race."""
_CLEAR_GAIN = 0.002
_TEMPO = 0.008
_USUAL_SPREAD = 0.03
"""All three in chance of winning. Ending the phase early costs the tempo, which the weights
undervalue. The spread of gains is assumed until deals have shown it."""
_HOPE, _CAUTION, _PROOF = 1.0, 0.7, 2.5
"""In standard errors: to stay in the race, to be played, and to end the race early."""
_LOG_ODDS_PER_WIN = 4


@dataclass
class _Runner:
    move: Answer
    gains: list[float] = field(default_factory=list)
    """Over the usual move, on each deal."""

    def bound(self, errors: float) -> float:
        count = len(self.gains)
        mean = sum(self.gains) / count - (0 if self.move.option else _TEMPO)
        squares = sum([(gain - mean) ** 2 for gain in self.gains]) + _USUAL_SPREAD**2
        return mean + errors * sqrt(squares) / count

    @property
    def is_the_same(self) -> bool:
        """As the same moves in another order mostly are."""
        return all(abs(gain) < 1e-9 for gain in self.gains)


class HardBot(NormalBot):
    def __init__(
        self,
        table: Table,
        view: View,
        beliefs: Beliefs,
        seed: int,
        common: CommonKnowledge | None = None,
    ) -> None:
        super().__init__(view, beliefs, seed, common)
        self.effort = 1.0
        """The share of its steps that it may take. A busy host lowers it."""
        self._table = table
        self._held_back_in = -1
        self._dreams = random.Random(f"imagining {seed}")

    def decide(self, request: Any) -> Answer:
        usual = super().decide(request)
        if request.form == "hero":
            return self._best_hero(request, usual)
        if type(request) is not PlayQuestion or not self._is_worth_a_thought(request, usual):
            return usual
        try:
            return self._best_move(usual)
        except Exception:
            if self._table.forgiving:  # A fault that was only imagined must not end a real game.
                return usual
            raise

    def _best_hero(self, request: Request, usual: Answer) -> Answer:
        mind = self._mind

        def merit(hero: str) -> float:
            rated = strength(mind, hero) * _LOG_ODDS_PER_WIN
            return rated + weigh(hero_traits(mind.view.library.heroes[hero]))

        if request.prompt.key != "ask.hero" or len(usual.items) != 1:
            return usual
        picks = (usual._replace(items=(hero,)) for hero in request.items)
        allowed = [pick for pick in picks if not request.refusal(pick)]
        return max(allowed, key=lambda pick: merit(pick.items[0]))

    def _is_worth_a_thought(self, request: Request, usual: Answer) -> bool:
        """Drawing cards and filling an empty slot lose nothing, and the choice comes again."""
        mind = self._mind
        if STEPS * self.effort < _FEWEST_STEPS or not mind.me.has_turn or mind.is_stalled():
            return False
        if usual.option != request.options[0].id or usual.seats:
            return True
        card = usual.items[0]
        advice = mind.view.library.card_advice.get(card.id)
        if card.kind.is_equipment:
            return mind.me.wearing(card.kind.type) is not None
        return advice is None or advice.order > GATHER

    def _best_move(self, usual: Answer) -> Answer:
        """It never holds back two rounds running: the weights may see a gain that is not there."""
        this_round = self._mind.view.round
        moves = alternatives(self._mind, usual)
        if self._held_back_in == this_round - 1:
            moves = [move for move in moves if move.option]
        move = self._race(usual, [_Runner(move) for move in moves])
        if usual.option and not move.option:
            self._held_back_in = this_round
        return move

    def _race(self, usual: Answer, runners: list[_Runner]) -> Answer:
        if not runners:
            return usual
        imagined = Imagination(self._table, self._mind, self._dreams)
        steps = STEPS * self.effort * max(imagined.suspense, _LEAST_SUSPENSE)
        for deals in range(1, max(_RUNNERS) + 1):
            baseline = imagined.try_out(usual)
            for place, runner in enumerate(runners):
                if imagined.steps > steps / 2 and deals == 1:
                    del runners[place:]
                    break
                runner.gains.append(imagined.try_out(runner.move) - baseline)
            if deals == 1 and runners:
                imagined.deal()
                continue
            runners = _still_running(runners, deals)
            is_spent = imagined.steps > steps or deals == max(_RUNNERS)
            if not runners or is_spent or _is_settled(runners):
                break
            imagined.deal()
        best = max(runners, key=lambda one: one.bound(-_CAUTION), default=None)
        return best.move if best and best.bound(-_CAUTION) > _CLEAR_GAIN else usual


def _still_running(runners: list[_Runner], deals: int) -> list[_Runner]:
    hopeful = [one for one in runners if one.bound(_HOPE) > _CLEAR_GAIN and not one.is_the_same]
    hopeful.sort(key=lambda one: -one.bound(0))
    return hopeful[: _RUNNERS.get(deals) or None]


def _is_settled(runners: list[_Runner]) -> bool:
    best, *others = runners
    to_beat = max([_CLEAR_GAIN, *[one.bound(0) for one in others]])
    return len(best.gains) >= 4 and best.bound(-_PROOF) > to_beat
