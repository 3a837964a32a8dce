"""How bots play the boss's skills, and play against them."""

from dataclasses import replace
from functools import partial

from shaguan.core.hero_kill.kit import (
    WEAPON,
    YES,
    Aiming,
    CardAdvice,
    Mind,
    Plan,
    Player,
    answers,
    warns,
)
from shaguan.core.hero_kill.mode_kit import Library
from shaguan.core.hero_kill.modes.impasse.frenzy import frenzy

_PLENTY = 8


def _draw_unless_it_only_hastens_a_draw(mind: Mind) -> Plan | None:
    return None if len(mind.hand) >= _PLENTY and mind.is_stalled() else YES


use_ke_di = answers("ke_di")(_draw_unless_it_only_hastens_a_draw)
use_da_ji = answers("da_ji")(_draw_unless_it_only_hastens_a_draw)


@answers("ji_shi")
def always_levy(mind: Mind) -> Plan | None:
    return YES


@warns("da_ji")
def a_trick_at_the_wounded_boss_is_wasted(mind: Mind, target: Player) -> bool:
    is_guarded = target.marked(frenzy.id) and target.wounded and not target.has_turn
    kind = mind.face.kind
    is_alone = kind.rule.aiming is Aiming.CHOSEN or len(mind.others) == 1
    return bool(is_guarded and kind.is_trick and is_alone)


def _arm_unless_better_unarmed(usual: CardAdvice, mind: Mind) -> Plan | None:
    me = mind.me
    is_unleashed = "gu_zhan" in me.skills and not me.wearing(WEAPON)
    if is_unleashed and usual.card != "tiger_tally" and any(map(me.reaches, mind.foes())):
        return None
    return usual.plan(mind) if usual.plan else None


def with_a_bare_handed_boss(library: Library) -> Library:
    """A copy in which a bot does not give up Lone Stand's Slashes for a weapon."""
    weapons = {
        card: replace(usual, plan=partial(_arm_unless_better_unarmed, usual))
        for card, usual in library.card_advice.items()
        if library.kinds[card].type == WEAPON
    }
    return replace(library, card_advice=library.card_advice | weapons)
