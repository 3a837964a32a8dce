"""SP Luo Cheng."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_DAMAGE,
    ARMOUR,
    DEALT_DAMAGE,
    DELAYED_TRICK,
    SLASH,
    TARGET_FIXED,
    USER,
    Aim,
    Damage,
    Order,
    Purpose,
    Seat,
    always,
    announce,
    may,
    phrase,
    pick_from,
    strip,
    when,
)


@may(
    DEALT_DAMAGE,
    only=lambda me, hit: (
        hit.is_from(SLASH) and hit.target is not me and hit.target.alive and hit.target.cards
    ),
    purpose=Purpose.HARM,
)
async def yin_qiang(me: Seat, hit: Damage) -> None:
    await strip(me, hit.target, await pick_from(me, hit.target, phrase("ask.strip")))


@when(TARGET_FIXED, only=lambda me, aim: aim.target is not me, order=Order.VERY_FIRST)
async def _pierce_with_a_card(me: Seat, aim: Aim) -> None:
    aim.pierced = aim.target
    if ARMOUR in aim.target.gear:
        announce(me)


def _is_mine(me: Seat, hit: Damage) -> bool:
    """A delayed trick's damage has no source, but the card has a user."""
    face = hit.face
    planted = face and face.kind.type == DELAYED_TRICK and me.table.tag(face, USER) == me.number
    return hit.source is me or bool(planted)


@always(
    ABOUT_TO_TAKE_DAMAGE,
    only=lambda me, hit: (
        hit.target not in (me, hit.pierced) and ARMOUR in hit.target.gear and _is_mine(me, hit)
    ),
    anyone=True,
    order=Order.VERY_FIRST,
)
async def _pierce_with_damage(me: Seat, hit: Damage) -> None:
    hit.pierced = hit.target


wan_dao = (_pierce_with_a_card, _pierce_with_damage)
