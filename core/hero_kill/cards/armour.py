"""The armour from outside the standard deck."""

from collections.abc import Callable

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_DAMAGE,
    ABOUT_TO_TAKE_EFFECT,
    ARMOUR,
    SLASH,
    WEAPON,
    WEAR,
    Aim,
    Damage,
    Effect,
    Face,
    Mind,
    Modifier,
    Order,
    Parting,
    Player,
    Seat,
    always,
    discard,
    draw,
    hand_cards,
    may,
    phrase,
    pick,
    recover,
    remark,
    set_tag,
)

_BARRAGES = ("arrow_volley", "beacon_fire")
_MIRROR_HOLDS = 2
_PROOF_AGAINST: dict[str, Callable[[Face], bool]] = {
    "golden_scale_armour": lambda face: face.id in _BARRAGES,
    "renwang_shield": lambda face: face.family == SLASH and face.black,
    "rattan_armour": lambda face: face.id in (*_BARRAGES, SLASH),
}


def _proof(armour: str) -> Effect:
    @always(ABOUT_TO_TAKE_EFFECT, only=lambda me, aim: _PROOF_AGAINST[armour](aim.face))
    async def shrug_off(me: Seat, aim: Aim) -> None:
        aim.cancel()

    return shrug_off


async def _draw_one(me: Seat) -> None:
    await draw(me)


@always(ABOUT_TO_TAKE_DAMAGE, only=lambda me, hit: hit.amount > 1, order=Order.VERY_LAST)
async def _cap_at_one(me: Seat, hit: Damage) -> None:
    hit.amount = 1


@always(ABOUT_TO_TAKE_DAMAGE, only=lambda me, hit: hit.fire and hit.amount > 0, order=Order.LAST)
async def _catch_fire(me: Seat, hit: Damage) -> None:
    hit.amount += 1


golden_scale_armour = (_proof("golden_scale_armour"), Parting(recover))
renwang_shield = _proof("renwang_shield")
rattan_armour = (_proof("rattan_armour"), _catch_fire)
silver_lion = (_cap_at_one, Parting(recover))
cosmos_pouch = (Modifier(hand_limit=lambda me, limit: limit + 1), Parting(_draw_one))


def _mirror_can_absorb(me: Seat, hit: Damage) -> bool:
    """One that a skill only lends has no card to wear out."""
    is_real = me.gear.get(ARMOUR) is me.equipment.get(ARMOUR)
    return is_real and hit.is_from(SLASH) and hit.amount > 0


@may(ABOUT_TO_TAKE_DAMAGE, only=_mirror_can_absorb, order=Order.LAST)
async def heart_mirror(me: Seat, hit: Damage) -> None:
    mirror = me.equipment[ARMOUR]
    worn = me.table.tag(mirror, WEAR)
    absorbed = min(hit.amount, _MIRROR_HOLDS - worn)
    remark(me, phrase("remark.heart_mirror", amount=absorbed))
    hit.amount -= absorbed
    if not hit.amount:
        hit.prevent()
    if worn + absorbed < _MIRROR_HOLDS:
        set_tag(me, mirror, WEAR, worn + absorbed)
        return
    await discard(me, mirror.cards)
    if paid := await pick(me, phrase("ask.heart_mirror_breaks"), hand_cards()):
        await discard(me, paid.cards)


def armour_stops(mind: Mind, target: Player) -> bool:
    """For a bot: whether the card in `mind.face` would be wasted on this seat."""
    armour = target.wearing(ARMOUR)
    if armour is None or armour.id not in _PROOF_AGAINST:
        return False
    weapon = mind.me.wearing(WEAPON)
    if weapon and mind.face.family == SLASH and weapon.id == "fish_gut_sword":
        return False
    return _PROOF_AGAINST[armour.id](mind.face)
