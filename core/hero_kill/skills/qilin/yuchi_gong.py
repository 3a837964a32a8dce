"""Yuchi Gong."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_DAMAGE,
    ABOUT_TO_TAKE_EFFECT,
    ARMOUR,
    SLASH,
    SPADE,
    YES,
    Aim,
    Damage,
    Mind,
    Plan,
    Player,
    Purpose,
    Seat,
    always,
    answers,
    choose,
    discard,
    draw,
    lose_hp,
    may,
    phrase,
    warns,
    worn_cards,
)


@may(
    ABOUT_TO_TAKE_DAMAGE,
    anyone=True,
    only=lambda me, hit: hit.target is not me and hit.amount > 0 and hit.is_from(SLASH),
    purpose=Purpose.HELP,
)
async def hu_wei(me: Seat, hit: Damage) -> None:
    prompt = phrase("ask.hu_wei", skill="hu_wei", target=hit.target.number)
    way = await choose(me, prompt, hu_wei_gear=worn_cards(), hu_wei_hp=None)
    await (discard(me, way.cards) if way and way.cards else lose_hp(me))
    hit.amount -= 1
    if hit.amount <= 0:
        hit.prevent()
    await draw(me, min(me.missing_hp, 2))


@always(
    ABOUT_TO_TAKE_EFFECT,
    only=lambda me, aim: (
        aim.face.family == SLASH and aim.face.suit == SPADE and ARMOUR not in me.equipment
    ),
)
async def hei_mian(me: Seat, aim: Aim) -> None:
    aim.cancel()


@answers("hu_wei")
def shield_a_friend_who_is_weaker(mind: Mind) -> Plan | None:
    me, ward = mind.me, mind.player("target")
    urgent = ward.hp <= mind.facts["amount"] and (me.hp > 1 or mind.beliefs.is_vital(ward))
    affordable = me.worn or (me.hp > 2 and me.hp >= ward.hp)
    return YES if mind.is_friend(ward) and (urgent or affordable) else None


@answers("ask.hu_wei")
def pay_with_gear_unless_unhurt(mind: Mind) -> Plan | None:
    gear = mind.payable() if mind.me.wounded or mind.me.hp <= 2 else []
    return Plan(gear[:1]) if gear else Plan(way="hu_wei_hp")


@warns("hei_mian")
def a_spade_slash_is_wasted(mind: Mind, target: Player) -> bool:
    return mind.face.family == SLASH and mind.face.suit == SPADE and not target.wearing(ARMOUR)
