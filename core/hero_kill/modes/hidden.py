"""The identity game with hidden heroes, and when a bot reveals one in any mode.

`framework/veils.py` has the rules of the switch.
"""

from collections.abc import Callable, Mapping
from typing import Any

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DIE,
    ABOUT_TO_ENTER_DYING,
    ABOUT_TO_TAKE_DAMAGE,
    ABOUT_TO_TAKE_EFFECT,
    BECOMES_TARGET,
    CARD_NEEDED,
    CARD_PLAYED,
    CARD_USED,
    CARDS_LOST,
    ENTERS_DYING,
    LORD,
    OWN_RESCUE,
    TOOK_DAMAGE,
    YES,
    Conversion,
    Effect,
    Identity,
    Mind,
    Modifier,
    Plan,
    answers,
)
from shaguan.core.hero_kill.mode_kit import BOTH, HIDDEN, NATIONS, Trigger

_WHEN_HURT = (
    *(ABOUT_TO_TAKE_DAMAGE, TOOK_DAMAGE, ABOUT_TO_ENTER_DYING),
    *(ENTERS_DYING, OWN_RESCUE, ABOUT_TO_DIE),
)
_WHEN_AIMED_AT = (BECOMES_TARGET, ABOUT_TO_TAKE_EFFECT)


class Hidden(Identity):
    id = "hidden"
    switches = Identity.switches
    fixed: Mapping[str, Any] = {HIDDEN: True}


def _is_an_ambush(effect: Effect) -> bool:
    """It loses nothing by waiting for its moment, and a foe who knew of it would keep away."""
    is_own = isinstance(effect, Trigger) and not effect.anyone
    return is_own and isinstance(effect, Trigger) and effect.window in _WHEN_HURT + _WHEN_AIMED_AT


def _serves_when_hurt(effect: Effect) -> bool:
    return isinstance(effect, Conversion) or (
        isinstance(effect, Trigger) and (effect.anyone or effect.window in _WHEN_HURT)
    )


def _serves_when_aimed_at(effect: Effect) -> bool:
    if isinstance(effect, Modifier):
        return bool(effect.shields_from or effect.distance_from_others or effect.suits)
    if isinstance(effect, Trigger):
        answering = (CARD_NEEDED, CARD_USED, CARD_PLAYED, CARDS_LOST)
        return effect.anyone or effect.window in _WHEN_AIMED_AT + answering
    return isinstance(effect, Conversion) and not effect.play_phase_only


def _reveal(mind: Mind, serves: Callable[[Effect], bool]) -> Plan | None:
    view = mind.view
    library, held = view.library, view.held_heroes
    wanted = [
        hero
        for hero in held
        for skill in library.heroes[hero].skills
        if any(map(serves, library.skills[skill].effects))
    ]
    # A lord gains its lord skill, and only the declared can win a war of nations.
    if not (wanted or mind.me.faction) and (view.role == LORD or view.values[NATIONS]):
        wanted = [held[0]]
    if not wanted:
        return None
    return Plan(choice=BOTH if len(set(wanted)) > 1 else wanted[0]) if len(held) > 1 else YES


@answers("ask.reveal_start")
def reveal_unless_it_lies_in_wait(mind: Mind) -> Plan | None:
    return _reveal(mind, lambda effect: not _is_an_ambush(effect))


@answers("ask.reveal_aimed")
def reveal_what_can_answer(mind: Mind) -> Plan | None:
    return _reveal(mind, _serves_when_aimed_at)


@answers("ask.reveal_hurt")
def reveal_what_answers_damage(mind: Mind) -> Plan | None:
    return _reveal(mind, _serves_when_hurt)
