"""What a card is worth: to keep, to pick up, and to take away from another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shaguan.core.hero_kill.card import (
    ARMOUR,
    DEFENCE_HORSE,
    DODGE,
    MEDICINE,
    SLASH,
    SLOTS,
    WEAPON,
    Card,
    Facedown,
)
from shaguan.core.hero_kill.effects import Parting
from shaguan.core.hero_kill.moments import PLAY
from shaguan.core.hero_kill.player import Player
from shaguan.core.hero_kill.timing import CARDS_LOST

if TYPE_CHECKING:
    from shaguan.core.hero_kill.bots.mind import Mind

CHEAP = 5.0
"""A card worth no more than this is spent without much thought."""
_SLOT_WORTH = {ARMOUR: 8.0, DEFENCE_HORSE: 6.0, WEAPON: 5.5}
_A_SECOND_COPY = 1.2
_KEEP_ONE_ALIVE = (MEDICINE, DODGE)
_FREEDOM = 7.0
"""Of being rid of a delayed trick, for each point of its stakes."""


def worth(mind: Mind, card: Card) -> float:
    """To this seat, now. A second copy of a card is worth less than the first."""
    view, family = mind.view, card.family
    advice = view.library.card_advice.get(card.id)
    value, me, hand = advice.worth if advice else CHEAP, mind.me, mind.hand
    if card.kind.type in SLOTS:
        if card not in hand and view.holder(card):
            return value + 2
        if me.wearing(card.kind.type):
            value -= 1.5
        elif card not in hand:
            value += 1.5
    elif family in _KEEP_ONE_ALIVE and me.hp <= 2:
        value += 1
    copies = 0
    for other in hand:
        if other is card:
            break
        if other.family == family:
            copies += 1
    if family == SLASH and not copies and _is_about_to_slash(mind):
        return value + 1.5
    return value - copies * _A_SECOND_COPY


def _is_about_to_slash(mind: Mind) -> bool:
    me = mind.me
    if mind.view.phase != PLAY or not me.has_turn or mind.view.slashes_used:
        return False
    return any(map(me.reaches, mind.foes()))


def loss(owner: Player, item: Card | Facedown) -> float:
    """What it costs a seat to have this taken away."""
    if isinstance(item, Facedown):
        return 7.0 if owner.hand_size == 1 or owner.hp == 1 else 5.0
    for face in owner.delayed:
        if item in face.cards:
            return -5.0
    if owner.reacts_to(CARDS_LOST) or Parting in map(type, item.kind.effects):
        return 1.0
    return _SLOT_WORTH.get(item.kind.type, 4.0)


def prize(mind: Mind, owner: Player, item: Card | Facedown) -> float:
    """Its owner's loss, counting the Slash that this seat could follow it up with."""
    for face in owner.delayed:
        if item in face.cards:
            advice = mind.view.library.card_advice.get(face.id)
            return -_FREEDOM * (advice.stakes if advice else 1)
    value = loss(owner, item)
    if value < CHEAP:
        return value
    if isinstance(item, Card) and item.kind.type == WEAPON:
        return value + 3 * (owner.slash_limit > 1 and owner.hand_size > 2)
    me = mind.me
    if not (mind.has_a_slash_left() and mind.is_foe(owner)):
        return value
    short_by = me.distance_to(owner) - me.attack_range
    if isinstance(item, Card):
        return value + 3 * (short_by == 1 if item.kind.type == DEFENCE_HORSE else short_by <= 0)
    return value + (short_by <= 0) * 4 * mind.holds(owner, DODGE) / max(owner.hand_size, 1)
