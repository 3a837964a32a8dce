"""The easy bot. It overlooks things and scatters its blows, but it knows whose side it is on."""

import random
from typing import Any

from shaguan.core.engine.random_bot import RandomBot
from shaguan.core.engine.requests import DECLINE, Answer, Request
from shaguan.core.hero_kill.bots.common_knowledge import CommonKnowledge
from shaguan.core.hero_kill.bots.mind import KNOWN_FOE, Beliefs
from shaguan.core.hero_kill.bots.normal import NormalBot
from shaguan.core.hero_kill.card import MEDICINE
from shaguan.core.hero_kill.rules.play_phase import PlayQuestion
from shaguan.core.hero_kill.view import View

_PICKS_BLINDLY = 0.3
_STOPS_EARLY = 0.05
_FORGETS_A_SKILL = 0.15
_MISSES_A_NULLIFY = 0.5
_DISCARDS_BLINDLY = 0.7


class EasyBot(NormalBot):
    def __init__(
        self, view: View, beliefs: Beliefs, seed: int, common: CommonKnowledge | None = None
    ) -> None:
        super().__init__(view, beliefs, seed, common)
        self._whim = random.Random(f"whim {seed}")
        self._blind = RandomBot(seed)

    def decide(self, request: Any) -> Answer:
        usual = super().decide(request)
        if not usual.option:
            return usual
        if type(request) is PlayQuestion:
            return DECLINE if self._overlooks(request, usual) else self._at_any_foe(request, usual)
        key = request.prompt.key
        if key == "ask.hero" and self._slips(_PICKS_BLINDLY):
            blind = self._blind.decide(request)
            return blind if blind.option else usual
        if key == "ask.discard" and self._slips(_DISCARDS_BLINDLY):
            return self._with_any_cards(request, usual)
        if key in ("ask.nullify", "ask.counter") and not self._is_grave():
            return DECLINE if self._slips(_MISSES_A_NULLIFY) else usual
        return usual

    def _slips(self, chance: float) -> bool:
        return self._whim.random() < chance

    def _is_grave(self) -> bool:
        """Even a beginner is awake when a life is at stake."""
        return self._mind.player("target").hp <= 1

    def _overlooks(self, request: Request, usual: Answer) -> bool:
        if usual.option != request.options[0].id:
            return self._slips(_FORGETS_A_SKILL)
        return usual.items[0].family != MEDICINE and self._slips(_STOPS_EARLY)

    def _with_any_cards(self, request: Request, usual: Answer) -> Answer:
        cards = [card for card in self._mind.hand if card.family != MEDICINE]
        self._whim.shuffle(cards)
        careless = usual._replace(items=tuple(cards[: len(usual.items)]))
        return usual if request.refusal(careless) else careless

    def _at_any_foe(self, request: Request, usual: Answer) -> Answer:
        """Only at one that it is as sure of as the usual target."""
        mind = self._mind
        if len(usual.seats) != 1 or usual.option != request.options[0].id:
            return usual
        target = mind.view.players[usual.seats[0] - 1]
        if not mind.is_foe(target):
            return usual
        bar = max(mind.attitude(target), KNOWN_FOE)
        foes = [foe for foe in mind.victims() if mind.attitude(foe) <= bar]
        moves = [usual._replace(seats=(foe.number,)) for foe in foes]
        return self._whim.choice([move for move in moves if not request.refusal(move)] or [usual])
