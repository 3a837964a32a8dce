"""Counting the times that a standing skill made a difference. Statistics only: no rule reads it."""

from collections.abc import Sequence

from shaguan.core.hero_kill.card import Card
from shaguan.core.hero_kill.card_rule import Aiming
from shaguan.core.hero_kill.moments import Use
from shaguan.core.hero_kill.rules.reach import hand_limit, target_bar
from shaguan.core.hero_kill.seat import Seat

_CHOSEN = Aiming.CHOSEN


def credit_use(use: Use) -> None:
    """Credits what the user could not have done this without, and what put a seat off limits."""
    user, face, rule = use.user, use.face, use.face.kind.rule
    if rule.aiming is not _CHOSEN:
        return
    tally, modifiers = user.table.skill_tally, user.modifiers
    for modifier in modifiers:
        if not modifier.slot:
            user.modifiers = [other for other in modifiers if other is not modifier]
            if (
                rule.bar(user, face)
                or len(use.aims) > rule.seat_count(user, face)[1]
                or any(target_bar(user, face, aim.target) for aim in use.aims)
            ):
                tally[modifier.id] += 1
            user.modifiers = modifiers
    for seat in user.table.order:
        if not seat.is_elusive or seat is user:
            continue
        for modifier in seat.modifiers:
            if modifier.shields_from and modifier.shields_from(seat, face):
                tally[modifier.id] += 1
            elif modifier.distance_from_others and not modifier.slot:
                tally[modifier.id] += bool(rule.reach_bar(user, face, seat))


def credit_hand_limit(seat: Seat) -> None:
    base = seat.table.mode.base_hand_limit(seat)
    if len(seat.hand) > base and hand_limit(seat) > base:
        seat.table.skill_tally.update(one.id for one in seat.modifiers if one.hand_limit)


def credit_suit(seat: Seat, cards: Sequence[Card]) -> None:
    for modifier in seat.modifiers:
        if modifier.suits and any(card.suit in modifier.suits for card in cards):
            seat.table.skill_tally[modifier.id] += 1
