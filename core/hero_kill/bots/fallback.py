"""Answering a request that no advice speaks of, from its purpose alone."""

from typing import Any

from shaguan.core.engine.requests import Answer, Purpose
from shaguan.core.hero_kill.bots.advice import Plan
from shaguan.core.hero_kill.bots.mind import CHEAP, Mind
from shaguan.core.hero_kill.bots.worth import loss as loss
from shaguan.core.hero_kill.card import Card, Facedown
from shaguan.core.hero_kill.effects import Active
from shaguan.core.hero_kill.player import Player

_MOST_REPEATS, _SURELY_A_LOOP = 3, 20


def by_purpose(mind: Mind, purpose: Purpose | None = None) -> Plan | None:
    request = mind.request
    purpose = purpose or mind.option.purpose or request.purpose
    if request.optional and mind.me.times_used(mind.option.id) >= _SURELY_A_LOOP:
        return None
    if request.form == "play":
        return None if _has_had_enough(mind) else _plan(mind, purpose, thrifty=True)
    if len(request.options) == 1:
        return _plan(mind, purpose, thrifty=request.optional)
    # Of several ways out, the first that is cheap. One that takes no cards usually takes HP.
    first = mind.option
    for mind.option in request.options:
        if not mind.option.bar() and (plan := _plan(mind, purpose, thrifty=mind.me.hp > 2)):
            way, mind.option = mind.option.id, first
            return plan._replace(way=way)
    mind.option = first
    return None


def _has_had_enough(mind: Mind) -> bool:
    """Of a skill with no limit. If it takes no cards either, it has a cost that cannot be seen."""
    option, library = mind.option, mind.view.library
    owner = library.skills.get(option.id) or library.kinds.get(option.id)
    actives = [one for one in (owner.effects if owner else ()) if isinstance(one, Active)]
    if actives and all(one.per_turn or one.once for one in actives):
        return False
    uses = mind.me.times_used(option.id)
    return uses >= _MOST_REPEATS if option.item_count()[0] else uses > 0 or mind.me.hp <= 1


def _plan(mind: Mind, purpose: Purpose, *, thrifty: bool) -> Plan | None:
    request, option = mind.request, mind.option
    cards = _items(mind, purpose, thrifty)
    if cards is None:
        return None
    choices = list(option.choices(cards)) or [""]
    if len(choices) > 1 and request.form != "arrange":
        mind.rng.shuffle(choices)
    for choice in choices:
        targets = _targets(mind, purpose, Answer(option.id, cards, choice))
        if targets is None:
            continue
        if targets or not request.optional or _suits_the_other_party(mind, purpose):
            return Plan(cards, targets, choice)
    return None


def _items(mind: Mind, purpose: Purpose, thrifty: bool) -> tuple[Any, ...] | None:
    """As few as will do of its own cards, and as many as it may of any that it gains."""
    least, most = mind.option.item_count()
    items = mind.request.items if most else ()
    if not items:
        return None if least else ()
    if {*mind.hand, *mind.me.worn}.issuperset(items):
        wanted = max(least, 1) if mind.request.optional else least
        ranked = mind.payable(CHEAP + 1) if thrifty else mind.payable()
    else:
        wanted = least if purpose is Purpose.PAY else most
        ranked = _ranked_items(mind, purpose)
    # The first may have no partner, where the cards must go together.
    for first in range(len(ranked)):
        chosen: tuple[Any, ...] = ()
        for item in ranked[first:]:
            if len(chosen) >= wanted:
                break
            if not mind.option.item_bar(chosen, item):
                chosen += (item,)
        if len(chosen) >= least:
            return chosen
    return None if least else ()


def _ranked_items(mind: Mind, purpose: Purpose) -> list[Any]:
    items = mind.request.items
    if not isinstance(items[0], (Card, Facedown)):
        return mind.rng.sample(items, len(items))

    harms = purpose is Purpose.HARM
    if not harms and Facedown not in map(type, items):
        return sorted(items, key=mind.worth, reverse=purpose is not Purpose.PAY)
    backs: list[float] = []  # They all look alike.

    def appeal(item: Any) -> float:
        hidden = isinstance(item, Facedown)
        if hidden and backs:
            return backs[0]
        owner = mind.player("target") if hidden else mind.view.holder(item)
        if hidden or (harms and owner and owner is not mind.me):
            assert owner is not None
            gain = mind.prize(owner, item) * (-1 if mind.is_friend(owner) else 1)
            backs.extend([gain] * hidden)
            return gain
        return -mind.worth(item) if harms or purpose is Purpose.PAY else mind.worth(item)

    return sorted(items, key=appeal, reverse=True)


def _targets(mind: Mind, purpose: Purpose, draft: Answer) -> list[Player] | None:
    """All that it may name of those whom the purpose suits; others only if it must."""
    request, option = mind.request, mind.option
    least, most = option.seat_count(draft.items, draft.choice)
    if not most:
        return []
    harms = purpose is Purpose.HARM
    suited = mind.victims() if harms else [mind.me, *mind.friends()]
    rest = [] if request.optional else [one for one in mind.view.players if one not in suited]
    targets: list[Player] = []
    for player in (*suited, *sorted(rest, key=mind.attitude, reverse=not harms)):
        room = len(targets) < (most if player in suited else least)
        if room and not request.seat_bar(option, draft, player.number):
            targets.append(player)
            draft = draft._replace(seats=(*draft.seats, player.number))
    return targets if len(targets) >= least else None


def _suits_the_other_party(mind: Mind, purpose: Purpose) -> bool:
    """A skill that harms or helps without naming anyone does so to the other seat in the prompt."""
    for fact in ("target", "source"):
        if mind.facts.get(fact) and (other := mind.player(fact)) is not mind.me:
            if purpose is Purpose.HARM:
                return mind.may_hit_back(other)
            return purpose is not Purpose.HELP or mind.is_friend(other)
    return True
