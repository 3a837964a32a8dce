"""Working out which effects a seat has, and indexing them by the window that they hear."""

from collections.abc import Mapping
from typing import Any

from shaguan.core.hero_kill.card import Face
from shaguan.core.hero_kill.effects import (
    Active,
    Ban,
    Conversion,
    Effect,
    Modifier,
    Rewiring,
    Supply,
    Trigger,
)
from shaguan.core.hero_kill.library import LORD_SKILL
from shaguan.core.hero_kill.seat import Seat

USER, SUPPRESSED_BY, WEAR = "user", "suppressed_by", "wear"
"""Tags of a card: who used it, who has switched it off, and how worn it is."""


def wire(seat: Seat) -> None:
    table, before = seat.table, seat.triggers
    seat.triggers, seat.modifiers = [], []
    seat.conversions, seat.actives, seat.supplies = [], [], []
    seat.working_skills, seat.gear, seat.lenders, seat.is_rewired = [], {}, {}, False
    seat.alters_cards = seat.has_shield = seat.is_elusive = False
    if table.bans or table.shared_actives:
        table.bans = [one for one in table.bans if one[0] is not seat]
        table.shared_actives = [one for one in table.shared_actives if one[0] is not seat]
    for effect in _effects_of(seat) if seat.alive else ():
        if effect.id in table.switched_off:
            continue
        if isinstance(effect, Modifier):
            seat.modifiers.append(effect)
            if effect.suits or effect.counts_as:
                seat.alters_cards = True
            if effect.shields_from:
                seat.has_shield = seat.is_elusive = True
            elif effect.distance_from_others and not effect.slot:
                seat.is_elusive = True
        elif isinstance(effect, Trigger):
            seat.triggers.append(effect)
        elif isinstance(effect, Conversion):
            seat.conversions.append(effect)
        elif isinstance(effect, Active) and effect.for_others:
            table.shared_actives.append((seat, effect))
        elif isinstance(effect, Active):
            seat.actives.append(effect)
        elif isinstance(effect, Supply):
            seat.supplies.append(effect)
        elif isinstance(effect, Ban):
            table.bans.append((seat, effect))
    if seat.triggers != before:
        _relisten(seat, before)


def own_gear(seat: Seat) -> Mapping[str, Face]:
    """What it has equipped, less any that is switched off."""
    table = seat.table
    if not table.tags:
        return seat.equipment
    return {slot: one for slot, one in seat.equipment.items() if not table.tag(one, SUPPRESSED_BY)}


def is_silenced(seat: Seat) -> bool:
    statuses = seat.table.library.statuses
    return any(statuses[mark].silences for mark in seat.marks)


def _effects_of(seat: Seat) -> list[Effect]:
    """In the order that they act in one window (C41)."""
    library = seat.table.library
    marked: list[Effect] = []
    for mark in seat.marks:
        marked += library.statuses[mark].effects
    silenced = bool(marked) and is_silenced(seat)
    own = [skill for skill in seat.skills if _works(seat, skill)]
    lords = [seat.lord_skill] if seat.lord_skill else []
    if silenced:
        own, lords = ([one for one in held if one in seat.spared] for held in (own, lords))
    effects: list[Effect] = []
    for skill in (*seat.table.mode.rule_skills(seat), *own):
        effects += library.skills[skill].effects
    effects += marked
    seat.gear = own_gear(seat)
    for rewiring in effects[:]:
        if type(rewiring) is not Rewiring:
            continue
        seat.is_rewired = True
        for skill in (
            rewiring.skills(seat)
            if rewiring.skills and (not silenced or rewiring.id in own)
            else ()
        ):
            if skill not in own and skill not in lords:
                own.append(skill)
                seat.lenders[skill] = rewiring.id
                effects += library.skills[skill].effects
        if rewiring.gear:
            had, seat.gear = list(seat.gear.values()), rewiring.gear(seat, seat.gear)
            seat.lenders |= {one.id: rewiring.id for one in seat.gear.values() if one not in had}
    seat.working_skills = own + lords
    for skill in lords:
        effects += library.skills[skill].effects
    for face in seat.gear.values():
        effects += face.kind.effects
    return effects


def _works(seat: Seat, skill_id: str) -> bool:
    """A lord skill that a hero lists as its own is still only for a lord."""
    skill = seat.table.library.skills[skill_id]
    if skill_id in seat.table.switched_off:
        return False
    return skill.kind != LORD_SKILL or bool(skill.faction) or seat.table.mode.is_lord(seat)


def _relisten(seat: Seat, before: list[Trigger[Any]]) -> None:
    listeners = seat.table.listeners
    for trigger in before:
        rest = [one for one in listeners.pop(trigger.window, ()) if one[0] is not seat]
        if rest or trigger.window in seat.table.rules:
            listeners[trigger.window] = rest
    seat.hears.clear()
    for trigger in seat.triggers:
        seat.hears.add(trigger.window)
        listeners.setdefault(trigger.window, []).append((seat, trigger))
    table, others = seat.table, [seat]
    for trigger in (*before, *seat.triggers):
        if trigger.anyone:
            windows = [one.window for other in table.seats for one in other.triggers if one.anyone]
            table.overheard, others = frozenset([*table.rules, *windows]), table.seats
            break
    for other in others:
        other.windows = table.overheard | other.hears
