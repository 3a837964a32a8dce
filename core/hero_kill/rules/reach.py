"""Distance, range and limits (C12, C13, C15 to C17), and who can be a card's target."""

from collections.abc import Sequence
from functools import cache, partial

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.hero_kill.card import WEAPON, Card, Face
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.terms import IS_DEAD, Picked

_SLASH_LIMIT = phrase("why.slash_limit")


def distance(me: Seat, other: Seat, spent: Sequence[Card] = ()) -> int:
    if me is other:
        return 0
    steps = me.place - other.place if me.place > other.place else other.place - me.place
    other_way = len(me.table.order) - steps
    if other_way < steps:
        steps = other_way
    if other.modifiers:
        for modifier in other.modifiers:
            steps += modifier.distance_from_others
    if me.modifiers:
        for modifier in me.modifiers_without(spent) if spent else me.modifiers:
            steps += modifier.distance_to_others
        for modifier in me.modifiers:
            if modifier.distance:
                steps = modifier.distance(me, other, steps)
    return steps if steps > 1 else 1


def attack_range(me: Seat, spent: Sequence[Card] = ()) -> int:
    weapon = me.gear.get(WEAPON)
    if weapon and weapon.cards and weapon.cards[0] in spent:
        weapon = None
    reach = weapon.kind.range if weapon else 1
    if me.modifiers:
        modifiers = me.modifiers_without(spent) if spent else me.modifiers
        for modifier in modifiers:
            reach += modifier.attack_range
        for modifier in modifiers:
            if modifier.range_is:
                reach = modifier.range_is(me, reach, weapon is not None)
    return reach


def range_bar(me: Seat, other: Seat, spent: Sequence[Card] = ()) -> Phrase | None:
    if len(spent) == 1 and spent[0] in me.hand:
        spent = ()  # Only equipment gives anything.
    steps, reach = distance(me, other, spent), attack_range(me, spent)
    if steps <= reach:
        return None
    return _out_of_range(steps, reach)


@cache
def _out_of_range(steps: int, reach: int) -> Phrase:
    return phrase("why.out_of_range", distance=steps, range=reach)


def in_range(me: Seat, other: Seat, so_far: Picked) -> Phrase | None:
    """For `Targets`: within attack range, once the cards picked are spent."""
    return range_bar(me, other, so_far.cards)


def slash_limit(me: Seat, spent: Sequence[Card] = ()) -> int:
    limit = 1
    for modifier in me.modifiers_without(spent):
        limit += modifier.slash_limit + (modifier.more_slashes(me) if modifier.more_slashes else 0)
    return limit


def is_free_slash(me: Seat, target: Seat) -> bool:
    for modifier in me.modifiers:
        if modifier.free_slashes_at and modifier.free_slashes_at(me, target):
            return True
    return False


def slash_limit_bar(me: Seat, spent: Sequence[Card], targets: Sequence[Seat]) -> Phrase | None:
    """Unless one of these targets is outside the limit."""
    used = me.table.turn.slashes
    if not used or used < slash_limit(me, spent):
        return None
    for modifier in me.modifiers:
        if modifier.free_slashes_at and any(map(partial(modifier.free_slashes_at, me), targets)):
            return None
    return _SLASH_LIMIT


def extra_targets(me: Seat, face: Face) -> int:
    extra = 0
    for modifier in me.modifiers_without(face.cards):
        if modifier.extra_targets:
            extra += modifier.extra_targets(me, face)
    return extra


def hand_limit(me: Seat) -> int:
    limit = me.table.mode.base_hand_limit(me)
    for modifier in me.modifiers:
        if modifier.hand_limit_is:
            return modifier.hand_limit_is(me)
        if modifier.hand_limit:
            limit = modifier.hand_limit(me, limit)
    return max(limit, 0)


def use_bar(me: Seat, family: str) -> Phrase | None:
    for modifier in me.modifiers:
        if family in modifier.cannot_use:
            return phrase("why.forbidden", skill=modifier.id, card=family)
    return None


def card_bar(me: Seat, face: Face, *, used: bool = True) -> Phrase | None:
    """Why a skill keeps this seat from using, or playing, the card at all."""
    for owner, ban in me.table.bans:
        if ban.card and ban.card(owner, me, face, used):
            return phrase("why.banned", skill=ban.id)
    return use_bar(me, face.family) if used and me.modifiers else None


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
    if not why and target.has_shield:
        why = shield_bar(face, target)
    if not why and user.table.bans:
        why = _ban_bar(user, face, target)
    if why or not ranged:
        return why
    why = rule.reach_bar(user, face, target)
    return None if why and user.modifiers and _goes_any_distance(user, face) else why


def _ban_bar(user: Seat, face: Face, target: Seat) -> Phrase | None:
    for owner, ban in user.table.bans:
        if ban.target and ban.target(owner, user, face, target):
            return phrase("why.shielded", skill=ban.id, card=face.id)
    return None


def _goes_any_distance(user: Seat, face: Face) -> bool:
    for modifier in user.modifiers:
        if face.family in modifier.any_distance_for or (
            modifier.any_distance and modifier.any_distance(user, face)
        ):
            return True
    return False


def holding_bar(face: Face, holder: Seat) -> Phrase | None:
    """Why a delayed trick cannot come to lie in this judgement area (C29)."""
    for other in holder.delayed:
        if other.id == face.id:
            return phrase("why.has_one", card=face.id)
    return shield_bar(face, holder)
