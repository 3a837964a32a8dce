"""Recasting weapons, and the limit on Benevolence (L15, L16)."""

from dataclasses import replace

from shaguan.core.hero_kill.kit import (
    WEAPON,
    CardTest,
    Effect,
    Picked,
    Seat,
    active,
    hand_cards,
    phrase,
)
from shaguan.core.hero_kill.mode_kit import Active, Library, recast_card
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
