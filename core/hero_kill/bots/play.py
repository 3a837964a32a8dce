"""The play phase: try all that could be done, in the best order, until something is worth it."""

from collections.abc import Sequence
from operator import attrgetter, itemgetter

from shaguan.core.engine.requests import DECLINE, Answer, Option, Request
from shaguan.core.hero_kill.bots.advice import PREPARE, CardAdvice, Plan, Planner, play_key
from shaguan.core.hero_kill.bots.fallback import by_purpose
from shaguan.core.hero_kill.bots.mind import CHEAP, KNOWN_FOE, Mind
from shaguan.core.hero_kill.card import SLASH, Card
from shaguan.core.hero_kill.rules.card_options import CardOption, ConversionOption, SupplyOption

# When to try it, which option, how to plan it, and for a card: its kind and the real card.
_Candidate = tuple[float, Option, Planner, CardAdvice | None, Card | None]
_WORTH_A_KILL = 13.0
_NUMBER, _ORDER = attrgetter("number"), itemgetter(0)


def as_answer(option: Option, plan: Plan, choice: str = "") -> Answer:
    cards, targets, own_choice, way = plan
    seats = tuple(map(_NUMBER, targets)) if targets else ()
    return Answer(way or option.id, tuple(cards), own_choice or choice, seats)


def help_may_come(mind: Mind, call: SupplyOption, opponents: Sequence[int]) -> bool:
    players = mind.view.players
    return any(mind.might_help(players[seat - 1]) for seat in call.helpers if seat not in opponents)


def next_move(mind: Mind, request: Request) -> Answer:
    for _, option, planner, advice, card in _candidates(mind, request):
        mind.option = option
        if advice is None:
            plan = planner(mind)
            if plan is not None and not request.refusal(answer := as_answer(option, plan)):
                return answer
        elif found := _use_card(mind, option, planner, advice, card):
            return found
    return DECLINE


def _candidates(mind: Mind, request: Request) -> list[_Candidate]:
    """In the order to try them."""
    library, options = mind.view.library, request.options
    plain, card_advice = options[0], library.card_advice
    found: list[_Candidate] = []
    seen = set()
    for card in mind.hand:
        advice = card_advice.get(card.id)
        if advice is not None and advice.plan is not None and card.id not in seen:
            seen.add(card.id)
            found.append((advice.order, plain, advice.plan, advice, card))
    for option in options:
        if option is plain or option.bar():
            continue
        if type(option) is SupplyOption and mind.me.number in mind.memory.common.unanswered:
            continue
        is_granted = isinstance(option, ConversionOption) and mind.me.has_active(option.id)
        if not is_granted and (skill := library.advice.get(play_key(option.id))):
            found.append((skill.order, option, skill.plan, None, None))
        elif isinstance(option, CardOption):
            for kind in option.kinds:
                advice = card_advice.get(kind.id)
                if advice and advice.plan:
                    found.append((advice.order + 0.5, option, advice.plan, advice, None))
        else:
            found.append((PREPARE, option, by_purpose, None, None))
    if len(found) > 1:
        found.sort(key=_ORDER)
    return found


def _use_card(
    mind: Mind, option: Option, planner: Planner, advice: CardAdvice, card: Card | None
) -> Answer | None:
    assert isinstance(option, CardOption)
    items: tuple[Card, ...] | None = ()
    choice = ""
    if card is not None:
        items = None if option.item_bar((), card) else (card,)
    elif isinstance(option, ConversionOption):
        items = _material(mind, option, advice)
        if items is not None and (choices := option.choices(items)):
            choice, items = advice.card, items if advice.card in choices else None
    if items is None:
        return None
    mind.spending, mind.face = items, option.face(items, choice)
    plan = planner(mind) if mind.face.id == advice.card else None
    if plan is None:
        return None
    seats = tuple(map(_NUMBER, plan.targets)) if plan.targets else ()
    answer = Answer(option.id, items, choice, seats)
    if mind.request.refusal(answer):
        return None
    in_vain = type(option) is SupplyOption and not help_may_come(mind, option, seats)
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
