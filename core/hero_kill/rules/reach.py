"""Distance, range and limits (C12, C13, C15 to C17), and who can be a card's target."""

from collections.abc import Sequence

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.hero_kill.card import WEAPON, Card, Face
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.terms import IS_DEAD


def distance(me: Seat, other: Seat, spent: Sequence[Card] = ()) -> int:
    if me is other:
        return 0
    steps = abs(me.place - other.place)
    other_way = len(me.table.order) - steps
    if other_way < steps:
        steps = other_way
    if me.modifiers:
        for modifier in me.modifiers_without(spent):
            steps += modifier.distance_to_others
    for modifier in other.modifiers:
        steps += modifier.distance_from_others
    return steps if steps > 1 else 1


def attack_range(me: Seat, spent: Sequence[Card] = ()) -> int:
    weapon = me.equipment.get(WEAPON)
    reach = weapon.kind.range if weapon and weapon.cards[0] not in spent else 1
    if me.modifiers:
        for modifier in me.modifiers_without(spent):
            reach += modifier.attack_range
    return reach


def range_bar(me: Seat, other: Seat, spent: Sequence[Card] = ()) -> Phrase | None:
    steps, reach = distance(me, other, spent), attack_range(me, spent)
    if steps <= reach:
        return None
    return Phrase("why.out_of_range", {"distance": steps, "range": reach})


def slash_limit(me: Seat, spent: Sequence[Card] = ()) -> int:
    limit = 1
    for modifier in me.modifiers_without(spent):
        limit += modifier.slash_limit
    return limit


def extra_targets(me: Seat, face: Face) -> int:
    extra = 0
    for modifier in me.modifiers_without(face.cards):
        if modifier.extra_targets:
            extra += modifier.extra_targets(me, face)
    return extra


def hand_limit(me: Seat) -> int:
    limit = max(me.hp, 0)
    for modifier in me.modifiers:
        if modifier.hand_limit:
            limit = modifier.hand_limit(me, limit)
    return max(limit, 0)


def use_bar(me: Seat, family: str) -> Phrase | None:
    for modifier in me.modifiers:
        if family in modifier.cannot_use:
            return phrase("why.forbidden", skill=modifier.id, card=family)
    return None


def shield_bar(face: Face, target: Seat) -> Phrase | None:
    for modifier in target.modifiers:
        if modifier.shields_from and modifier.shields_from(target, face):
            return phrase("why.shielded", skill=modifier.id, card=face.id)
    return None


def target_bar(user: Seat, face: Face, target: Seat, *, ranged: bool = True) -> Phrase | None:
    if not target.alive:
        return IS_DEAD
    rule = face.kind.rule
    why = rule.target_bar(user, face, target)
    if not why and target.modifiers:
        why = shield_bar(face, target)
    if why or not ranged:
        return why
    for modifier in user.modifiers:
        if face.family in modifier.any_distance_for:
            return None
    return rule.reach_bar(user, face, target)


def holding_bar(face: Face, holder: Seat) -> Phrase | None:
    """Why a delayed trick cannot come to lie in this judgement area (C29)."""
    for other in holder.delayed:
        if other.id == face.id:
            return phrase("why.has_one", card=face.id)
    return shield_bar(face, holder)
