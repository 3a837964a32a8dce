"""The play phase: try all that could be done, in the best order, until something is worth it."""

from collections.abc import Sequence
from operator import itemgetter

from shaguan.core.engine.requests import DECLINE, Answer, Option, Request
from shaguan.core.hero_kill.bots.advice import PREPARE, CardAdvice, Plan, Planner, play_key
from shaguan.core.hero_kill.bots.fallback import by_purpose
from shaguan.core.hero_kill.bots.mind import CHEAP, KNOWN_FOE, Mind
from shaguan.core.hero_kill.card import SLASH, Card
from shaguan.core.hero_kill.rules.card_options import CardOption, ConversionOption, SupplyOption

# When to try it, which option, how to plan it, and for a card: its kind and the real card.
_Candidate = tuple[float, Option, Planner, CardAdvice | None, Card | None]
_WORTH_A_KILL = 13.0


def as_answer(option: Option, plan: Plan, choice: str = "") -> Answer:
    seats = tuple([player.number for player in plan.targets])
    return Answer(plan.way or option.id, tuple(plan.cards), plan.choice or choice, seats)


def help_may_come(mind: Mind, call: SupplyOption, opponents: Sequence[int]) -> bool:
    players = mind.view.players
    return any(mind.might_help(players[seat - 1]) for seat in call.helpers if seat not in opponents)


def next_move(mind: Mind, request: Request) -> Answer:
    for _, option, planner, advice, card in sorted(_candidates(mind, request), key=itemgetter(0)):
        mind.option = option
        if advice is None:
            plan = planner(mind)
            if plan is not None and not request.refusal(answer := as_answer(option, plan)):
                return answer
        elif found := _use_card(mind, option, planner, advice, card):
            return found
    return DECLINE


def _candidates(mind: Mind, request: Request) -> list[_Candidate]:
    library = mind.view.library
    plain, *skills = request.options
    found: list[_Candidate] = []
    seen = set()
    for card in mind.hand:
        advice = library.card_advice.get(card.id)
        if advice and advice.plan and card.id not in seen:
            seen.add(card.id)
            found.append((advice.order, plain, advice.plan, advice, card))
    for option in skills:
        if option.bar() or (type(option) is SupplyOption and mind.memory.catch_up().unanswered):
            continue
        is_granted = isinstance(option, ConversionOption) and mind.me.has_active(option.id)
        if not is_granted and (skill := library.advice.get(play_key(option.id))):
            found.append((skill.order, option, skill.plan, None, None))
        elif isinstance(option, CardOption):
            for kind in option.kinds:
                advice = library.card_advice.get(kind.id)
                if advice and advice.plan:
                    found.append((advice.order + 0.5, option, advice.plan, advice, None))
        else:
            found.append((PREPARE, option, by_purpose, None, None))
    return found


def _use_card(
    mind: Mind, option: Option, planner: Planner, advice: CardAdvice, card: Card | None
) -> Answer | None:
    assert isinstance(option, CardOption)
    items: tuple[Card, ...] | None
    if card is not None:
        items = None if option.item_bar((), card) else (card,)
    else:
        items = _material(mind, option, advice) if isinstance(option, ConversionOption) else ()
    if items is None:
        return None
    choices = option.choices(items)
    choice = advice.card if choices else ""
    if choices and choice not in choices:
        return None
    mind.spending, mind.face = items, option.face(items, choice)
    plan = planner(mind) if mind.face.id == advice.card else None
    if plan is None:
        return None
    answer = as_answer(option, Plan(items, plan.targets), choice)
    if mind.request.refusal(answer):
        return None
    in_vain = isinstance(option, SupplyOption) and not help_may_come(mind, option, answer.seats)
    return None if in_vain else answer


def _material(mind: Mind, option: Option, advice: CardAdvice) -> tuple[Card, ...] | None:
    """The cheapest cards to convert, if what they become is worth it or they would be lost."""
    budget = max(advice.worth, CHEAP)
    needed = option.item_count()[0]
    items: tuple[Card, ...] = ()
    if not needed:
        return items
    fit = [one for one in mind.request.items if one.id != advice.card]
    if not fit:
        return None
    if advice.card == SLASH and _could_finish_a_foe(mind):
        budget = _WORTH_A_KILL
    spare = mind.excess
    for card in mind.cheapest(fit):
        worth = mind.worth(card)
        if spare > 0 and card in mind.hand:
            spare, worth = spare - 1, 0
        if worth > budget and spare <= 0:
            return None
        if worth <= budget and not option.item_bar(items, card):
            items, budget = (*items, card), budget - worth
            if len(items) == needed:
                return items
    return None


def _could_finish_a_foe(mind: Mind) -> bool:
    me = mind.me
    if mind.view.slashes_used >= me.slash_limit:
        return False
    failing = (one for one in mind.foes() if one.hp == 1 and mind.attitude(one) < KNOWN_FOE)
    return any(me.reaches(foe) and mind.would_land(foe) > 0.6 for foe in failing)
