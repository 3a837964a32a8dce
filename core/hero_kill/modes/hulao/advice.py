"""How bots fight at Hulao Pass, where the pile runs out soon and waiting makes a draw."""

from dataclasses import replace

from shaguan.core.hero_kill.kit import (
    CARDS_LOST,
    LORD,
    MEDICINE,
    PREPARE,
    SLASH,
    WEAPON,
    YES,
    Card,
    Mind,
    Plan,
    Player,
    answers,
    plays,
)
from shaguan.core.hero_kill.mode_kit import Library, View
from shaguan.core.hero_kill.modes.hulao.battle import FIRST_FORM

COMRADESHIP = 0.6
"""An ally's regard for another: less than elsewhere, since one who falls comes back."""
_WEAK_ENOUGH = 5
"""The HP that the three allies have between them when Lü Bu starts to finish them off."""


def regard_for_an_ally(view: View, ally: Player) -> float:
    """Lü Bu wears all three down first, or one would be back before the last fell."""
    if len(view.living) < len(view.players):
        return -1.0
    if ally.hp == 1 and sum(one.hp for one in view.living if one.role != LORD) > _WEAK_ENOUGH:
        return -0.25
    return max(-0.3 - 0.3 * ally.hp, -1.5)


def _wants_the_change(mind: Mind) -> bool:
    """Each ally who is away costs Lü Bu a turn in stage one, and nothing in stage two."""
    away = len(mind.view.players) - len(mind.view.living)
    return mind.me.hero.id == FIRST_FORM and away > 0


def with_lv_bus_tactics(library: Library) -> Library:
    """A copy in which Lü Bu saves his Dodges and Medicines for stage two, once he wants it."""
    usual = library.card_advice[MEDICINE]

    def dodge(mind: Mind) -> Plan | None:
        return None if _wants_the_change(mind) else YES

    def heal(mind: Mind) -> Plan | None:
        return None if _wants_the_change(mind) or not usual.plan else usual.plan(mind)

    return replace(
        library,
        advice=library.advice | {"ask.dodge": answers("ask.dodge")(dodge)},
        card_advice=library.card_advice | {MEDICINE: replace(usual, plan=heal)},
    )


def _is_worth_wearing(mind: Mind, weapon: Card) -> bool:
    me, foes = mind.me, mind.foes()
    worn = me.wearing(WEAPON)
    if me.reacts_to(CARDS_LOST):
        return True
    if weapon.id == "tiger_tally" and mind.count(SLASH) > 1:
        return worn is None or worn.id != weapon.id
    if me.role != LORD:
        return worn is None or weapon.kind.range > worn.kind.range
    # Unarmed, Lü Bu will strike all three allies with each Slash.
    in_reach = any(me.distance_to(foe) <= weapon.kind.range for foe in foes)
    return in_reach and not any(map(me.reaches, foes))


@plays("recast", PREPARE - 1)
def trade_a_weapon_that_is_not_worth_wearing(mind: Mind) -> Plan | None:
    spare = [card for card in mind.payable() if not _is_worth_wearing(mind, card)]
    return Plan(spare[:1]) if spare else None
