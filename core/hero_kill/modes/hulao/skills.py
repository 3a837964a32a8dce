"""Recasting weapons, and the limit on Benevolence (L15, L16)."""

from dataclasses import replace

from shaguan.core.hero_kill.effects import Active
from shaguan.core.hero_kill.kit import (
    CARDS_LOST,
    LORD,
    PREPARE,
    SLASH,
    WEAPON,
    Card,
    CardTest,
    Effect,
    Mind,
    Picked,
    Plan,
    Seat,
    active,
    hand_cards,
    phrase,
    plays,
)
from shaguan.core.hero_kill.library import Library
from shaguan.core.hero_kill.rules.using import recast_card
from shaguan.core.hero_kill.skills.standard.song_jiang import given, shu_cai

_MOST_GIFTS = 2
_A_WEAPON = CardTest(
    lambda me, card: me.face_of(card).kind.type == WEAPON, phrase("why.hulao_no_weapon")
)


@active(hand_cards(1, _A_WEAPON))
async def recast(me: Seat, picked: Picked) -> None:
    await recast_card(me, me.face_of(picked.cards[0]))


def _gifts_left(me: Seat) -> int:
    return _MOST_GIFTS - me.marked(given)


def _limited(effect: Effect) -> Effect:
    if not (isinstance(effect, Active) and effect.handler is shu_cai.handler):
        return effect
    return replace(
        effect,
        cards=lambda me: hand_cards(most=max(_gifts_left(me), 1)),
        only=lambda me: None if _gifts_left(me) > 0 else phrase("why.hulao_gifts"),
    )


def with_few_gifts(library: Library) -> Library:
    """A copy in which Song Jiang's skill, under any name, gives two cards a turn at most."""
    changed = {
        name: replace(skill, effects=effects)
        for name, skill in library.skills.items()
        if (effects := tuple(map(_limited, skill.effects))) != skill.effects
    }
    return replace(library, skills=library.skills | changed)


def _is_worth_wearing(mind: Mind, weapon: Card) -> bool:
    me, foes = mind.me, mind.foes()
    worn = me.wearing(WEAPON)
    if me.reacts_to(CARDS_LOST):
        return True
    if weapon.id == "tiger_tally" and mind.count(SLASH) > 1:
        return worn is None or worn.id != weapon.id
    if not any(map(me.reaches, foes)):
        return any(me.distance_to(foe) <= weapon.kind.range for foe in foes)
    # Unarmed, Lü Bu will strike all three allies with each Slash.
    return worn is None and me.role != LORD


@plays("recast", PREPARE - 1)
def trade_a_weapon_that_is_not_worth_wearing(mind: Mind) -> Plan | None:
    spare = [card for card in mind.payable() if not _is_worth_wearing(mind, card)]
    return Plan(spare[:1]) if spare else None
