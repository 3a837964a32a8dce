"""The normal bot. It sees one seat's view and follows the advice that cards and skills give."""

from collections.abc import Callable
from typing import Any

from shaguan.core.engine.requests import DECLINE, Answer, Request
from shaguan.core.hero_kill.bots.advice import Plan, Planner, converts_key
from shaguan.core.hero_kill.bots.casting import choose_hero
from shaguan.core.hero_kill.bots.common_knowledge import CommonKnowledge
from shaguan.core.hero_kill.bots.fallback import by_purpose
from shaguan.core.hero_kill.bots.mind import Beliefs, Mind
from shaguan.core.hero_kill.bots.play import as_answer, help_may_come, next_move
from shaguan.core.hero_kill.card import DODGE, MEDICINE, NULLIFY, Card
from shaguan.core.hero_kill.player import Player
from shaguan.core.hero_kill.rules.card_options import SupplyOption
from shaguan.core.hero_kill.rules.play_phase import PlayQuestion
from shaguan.core.hero_kill.rules.responses import CardQuestion
from shaguan.core.hero_kill.timing import CARD_NEEDED, CARD_USED
from shaguan.core.hero_kill.view import View

_WORTH_A_NULLIFY = 0.45
_LIKELY_TO_STRIKE = 0.75
_WORTH_A_POINT_OF_HP = 8.5
"""A dearer card, which is to say a Medicine, is not turned into something else to save one."""


class NormalBot:
    def __init__(
        self, view: View, beliefs: Beliefs, seed: int, common: CommonKnowledge | None = None
    ) -> None:
        self.beliefs = beliefs
        self._mind = Mind(view, beliefs, seed, common)
        self._advice = view.library.advice

    def decide(self, request: Any) -> Answer:
        mind = self._mind
        if type(request) is CardQuestion:
            if request.hopeless():
                return DECLINE
            mind.consider(request)
            return self._respond(request) if self._willing(request) else DECLINE
        mind.consider(request)
        if type(request) is PlayQuestion:
            return next_move(mind, request)
        return self._follow_advice(request)

    def _follow_advice(self, request: Request) -> Answer:
        mind, key = self._mind, request.prompt.key
        mind.option = request.options[0]
        if advice := self._advice.get(key) or self._advice.get(mind.facts.get("skill", "")):
            plan = advice.plan(mind)
        else:
            plan = (choose_hero if request.form == "hero" else _CORE_ADVICE.get(key, by_purpose))(
                mind
            )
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

    def _respond(self, request: CardQuestion) -> Answer:
        mind, facts = self._mind, request.prompt.args
        needed = facts.get("left") or facts.get("needs", 1)
        best, least = DECLINE, _budget(mind, request)
        shares: dict[Card, float] = {}  # How much of one answer each card can be.
        for option in request.options:
            if option.bar():
                continue
            if isinstance(option, SupplyOption):
                rival = facts.get("source" if request.prompt.key == "ask.duel" else "target", 0)
                call = _aimed(mind, request, Answer(option.id))
                if help_may_come(mind, option, [rival]) and not request.refusal(call):
                    return call
                continue
            mind.option = option
            if (wary := self._advice.get(converts_key(option.id))) and wary.plan(mind) is None:
                continue
            count, payable = option.item_count()[0], mind.payable()
            for card in payable if needed > 1 else ():
                shares.setdefault(card, 1 / max(count, 1))
            if len(payable) >= count:
                items = tuple(payable[:count])
                answer = Answer(option.id, items, (option.choices(items) or ("",))[0])
                answer = _aimed(mind, request, answer)
                cost = sum(map(mind.worth, items))
                if cost < least and not request.refusal(answer):
                    best, least = answer, cost
        enough = needed == 1 or sum(shares.values()) >= needed
        return best if enough or _rest_may_come(mind, request) else DECLINE


def _aimed(mind: Mind, request: CardQuestion, answer: Answer) -> Answer:
    """At the best foe, if the request wants a target named. With none, it will be refused."""
    if not request.names_seats:
        return answer
    aims = (answer._replace(seats=(foe.number,)) for foe in mind.victims())
    return next((one for one in aims if not request.refusal(one)), answer)


def _budget(mind: Mind, request: CardQuestion) -> float:
    """The most that an answer may cost."""
    key = request.prompt.key
    at_stake = mind.player("source") if key == "ask.supply" else mind.me
    return 99 if key == "ask.rescue" or at_stake.hp == 1 else _WORTH_A_POINT_OF_HP


def _rest_may_come(mind: Mind, request: CardQuestion) -> bool:
    """Half an answer is a card wasted, unless something else may make up the other half."""
    if request.family == MEDICINE:
        target = mind.player("target")
        return target is mind.me or mind.beliefs.is_vital(target)
    # Armour or helpers may answer for it, or the first Dodge may draw the second.
    me = mind.me
    return request.family == DODGE and (me.reacts_to(CARD_NEEDED) or me.reacts_to(CARD_USED))


def _nullifies(mind: Mind) -> bool:
    facts = mind.facts
    advice = mind.view.library.card_advice.get(facts["card"])
    if advice is None or not advice.stakes:
        return False
    target, cancelled = mind.player("target"), facts.get("cancelled")
    stakes = advice.stakes
    if advice.answer and target is mind.me and mind.count(advice.answer):
        return False
    if target.hp == 1:
        stakes *= 4 if advice.answer else 2
    if facts["source"] == mind.me.number and not cancelled:
        # Its own trick: only to spare a friend that it could not leave out.
        return bool(advice.answer) and target.hp == 1 and mind.is_friend(target)
    if advice.lifts_delayed and target.delayed:
        source = mind.player("source")
        if mind.is_friend(source) == mind.is_friend(target):
            stakes = -stakes
    gain = stakes * mind.attitude(target)
    gain = -gain if cancelled else gain
    if gain <= _WORTH_A_NULLIFY or gain < _still_to_come(mind, target):
        return False
    return not advice.answer or mind.holds(target, advice.answer) < 1


def _still_to_come(mind: Mind, target: Player) -> float:
    """What its last Nullify would save if it were kept for a delayed trick on a friend."""
    if mind.count(NULLIFY) > 1 or target is mind.me:
        return 0
    advice = mind.view.library.card_advice
    waiting = [(one, face.id) for one in mind.view.living for face in one.delayed]
    saved = (advice[card].stakes * mind.attitude(one) for one, card in waiting if card in advice)
    return _LIKELY_TO_STRIKE * max(saved, default=0)


def _rescues(mind: Mind) -> bool:
    target = mind.player("target")
    if target is mind.me or mind.beliefs.is_vital(target):
        return True
    me = mind.me
    is_frail = me.hp <= (2 if mind.attitude(target) > 0.75 else 3) and mind.beliefs.is_vital(me)
    needed_elsewhere = mind.count(MEDICINE) == 1 and (is_frail or mind.vital_at_risk())
    return mind.attitude(target) > 0.35 and not needed_elsewhere


def _supplies(mind: Mind) -> bool:
    players = mind.view.players
    spares_friends = not any(mind.is_friend(players[seat - 1]) for seat in mind.facts["targets"])
    return spares_friends and mind.is_friend(mind.player("source"))


def _bids(mind: Mind) -> Plan:
    """In a point contest: high, except against a friend."""
    challenger = mind.player("source")
    if challenger is not mind.me and mind.is_friend(challenger):
        return Plan([min(mind.hand, key=lambda card: card.rank + 5 * (card.family == MEDICINE))])
    return Plan([max(mind.hand, key=lambda card: card.rank - 5 * (card.family == MEDICINE))])


# The requests that the core rules make, whichever card or skill led to them.
_CORE_ADVICE: dict[str, Planner] = {"ask.contest": _bids}
_WILLINGNESS: dict[str, Callable[[Mind], bool]] = {
    "ask.nullify": _nullifies,
    "ask.counter": _nullifies,
    "ask.rescue": _rescues,
    "ask.supply": _supplies,
}
