"""The normal bot. It sees one seat's view and follows the advice that cards and skills give."""

from collections.abc import Callable
from typing import Any

from shaguan.core.engine.requests import DECLINE, Answer, Request
from shaguan.core.hero_kill.bots.fallback import by_purpose
from shaguan.core.hero_kill.bots.mind import Beliefs, Mind
from shaguan.core.hero_kill.bots.play import as_answer, next_move
from shaguan.core.hero_kill.card import MEDICINE
from shaguan.core.hero_kill.rules.card_options import SupplyOption
from shaguan.core.hero_kill.rules.play_phase import PlayQuestion
from shaguan.core.hero_kill.rules.responses import CardQuestion
from shaguan.core.hero_kill.view import View

_WORTH_A_NULLIFY = 0.45


class NormalBot:
    def __init__(self, view: View, beliefs: Beliefs, seed: int) -> None:
        self._mind = Mind(view, beliefs, seed)
        self._advice = view.library.advice

    def decide(self, request: Any) -> Answer:
        mind = self._mind
        if type(request) is CardQuestion:
            if request.hopeless():
                return DECLINE
            mind.request = request
            return self._cheapest_card(request) if self._willing(request) else DECLINE
        mind.request = request
        if type(request) is PlayQuestion:
            return next_move(mind, request)
        return self._follow_advice(request)

    def _follow_advice(self, request: Request) -> Answer:
        mind, prompt = self._mind, request.prompt
        mind.option = request.options[0]
        advice = self._advice.get(prompt.key) or self._advice.get(prompt.args.get("skill", ""))
        plan = (advice.plan if advice else by_purpose)(mind)
        if plan is None or request.refusal(answer := as_answer(mind.option, plan)):
            return request.default()
        return answer

    def _willing(self, request: CardQuestion) -> bool:
        """Whether to give a card that is asked for. With no advice against it, yes."""
        prompt = request.prompt
        if judge := _WILLINGNESS.get(prompt.key):
            return judge(self._mind)
        advice = self._advice.get(prompt.key) or self._advice.get(prompt.args.get("skill", ""))
        return advice is None or advice.plan(self._mind) is not None

    def _cheapest_card(self, request: CardQuestion) -> Answer:
        mind = self._mind
        best, least = DECLINE, 99.0
        for option in request.options:
            if option.bar():
                continue
            if isinstance(option, SupplyOption):
                return Answer(option.id)
            mind.option = option
            needed = option.item_count()[0]
            answer = Answer(option.id, tuple(mind.payable()[:needed]))
            if len(answer.items) == needed:
                answer = answer._replace(choice=next(iter(option.choices(answer.items)), ""))
                cost = sum([mind.worth(card) for card in answer.items])
                if cost < least and not request.refusal(answer):
                    best, least = answer, cost
        return best


def _nullifies(mind: Mind) -> bool:
    facts = mind.facts
    advice = mind.view.library.card_advice.get(facts["card"])
    if advice is None or not advice.stakes:
        return False
    target = mind.player("target")
    stakes = advice.stakes * (2 if target.hp == 1 else 1)
    if facts["source"] == mind.me.number and not facts.get("cancelled"):
        return False
    if advice.lifts_delayed and target.delayed:
        source = mind.player("source")
        if mind.is_friend(source) == mind.is_friend(target):
            stakes = -stakes
    gain = stakes * mind.attitude(target)
    return (-gain if facts.get("cancelled") else gain) > _WORTH_A_NULLIFY


def _rescues(mind: Mind) -> bool:
    target = mind.player("target")
    enough = mind.count(MEDICINE) >= mind.facts["needs"] or mind.facts["needs"] == 1
    return mind.attitude(target) > (0.35 if enough else 1)


def _supplies(mind: Mind) -> bool:
    players = mind.view.players
    spares_friends = not any(mind.is_friend(players[seat - 1]) for seat in mind.facts["targets"])
    return spares_friends and mind.is_friend(mind.player("source"))


_WILLINGNESS: dict[str, Callable[[Mind], bool]] = {
    "ask.nullify": _nullifies,
    "ask.counter": _nullifies,
    "ask.rescue": _rescues,
    "ask.supply": _supplies,
}
