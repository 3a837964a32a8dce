"""Answering a request that no advice speaks of, from its purpose alone."""

from typing import Any

from shaguan.core.engine.requests import Purpose
from shaguan.core.hero_kill.bots.advice import Plan
from shaguan.core.hero_kill.bots.mind import CHEAP, Mind
from shaguan.core.hero_kill.card import ARMOUR, DEFENCE_HORSE, DELAYED_TRICK, WEAPON, Card, Facedown
from shaguan.core.hero_kill.player import Player
from shaguan.core.hero_kill.timing import CARDS_LOST

_SLOT_WORTH = {ARMOUR: 8.0, DEFENCE_HORSE: 6.0, WEAPON: 5.5}


def by_purpose(mind: Mind) -> Plan | None:
    request, option = mind.request, mind.option
    purpose = option.purpose or request.purpose
    least = option.item_count()[0]
    cards = _ranked_items(mind, purpose)[:least] if least else []
    if len(cards) < least:
        return None
    wanted = option.seat_count(tuple(cards), "")[0]
    targets: list[Player] = []
    for player in _ranked_players(mind, purpose) if wanted else ():
        if len(targets) < wanted and mind.can_name(player, cards, targets):
            targets.append(player)
    if len(targets) < wanted:
        return None
    if not wanted and request.optional and not _suits_the_other_party(mind, purpose):
        return None
    choices = option.choices(tuple(cards))
    return Plan(cards, targets, mind.rng.choice(choices) if choices else "")


def _suits_the_other_party(mind: Mind, purpose: Purpose) -> bool:
    """A skill that harms or helps without naming anyone does so to the other seat in the prompt."""
    for fact in ("target", "source"):
        if mind.facts.get(fact) and (other := mind.player(fact)) is not mind.me:
            if purpose is Purpose.HARM:
                return mind.may_hit_back(other)
            return purpose is not Purpose.HELP or mind.is_friend(other)
    return True


def _ranked_players(mind: Mind, purpose: Purpose) -> list[Player]:
    return mind.victims() if purpose is Purpose.HARM else [mind.me, *mind.friends()]


def _ranked_items(mind: Mind, purpose: Purpose) -> list[Any]:
    items = mind.request.items
    if not items or not isinstance(items[0], Card | Facedown):
        return mind.rng.sample(items, len(items))
    if items[0] in mind.hand or items[0] in mind.me.worn:
        return mind.payable(CHEAP + 1 if mind.request.optional else 99)
    if purpose is Purpose.GAIN:
        return mind.cheapest(items)[::-1]
    owner = mind.player("target")
    return sorted(items, key=lambda item: loss(owner, item), reverse=not mind.is_friend(owner))


def loss(owner: Player, item: Card | Facedown) -> float:
    """What it costs a seat to have this taken away."""
    if isinstance(item, Facedown):
        return 7.0 if owner.hand_size == 1 or owner.hp == 1 else 5.0
    for face in owner.delayed:
        if item in face.cards and face.kind.type == DELAYED_TRICK:
            return -5.0
    return 1.0 if owner.reacts_to(CARDS_LOST) else _SLOT_WORTH.get(item.kind.type, 4.0)
