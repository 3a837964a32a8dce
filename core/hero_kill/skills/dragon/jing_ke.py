"""Jing Ke."""

from shaguan.core.hero_kill.kit import (
    A_RED_CARD,
    ATTACK,
    SLASH,
    TARGET_FIXED,
    TOOK_EFFECT,
    WEAPON,
    Aim,
    Card,
    CardTest,
    Damage,
    Mind,
    Picked,
    Plan,
    Purpose,
    Seat,
    Targets,
    active,
    another,
    answers,
    deal,
    discard,
    in_range,
    lose_hp,
    loss,
    lying_as,
    make_judgement,
    may,
    own_cards,
    phrase,
    pick_from,
    plays,
    strip,
    when,
)


@may(TARGET_FIXED, only=lambda me, aim: aim.face.family == SLASH, purpose=Purpose.HARM)
async def _stalk(me: Seat, aim: Aim) -> None:
    judgement = await make_judgement(me, A_RED_CARD)
    aim.dodgeable = aim.dodgeable and not judgement.red
    aim.notes[_stalk] = judgement.black


@when(TOOK_EFFECT, only=lambda me, aim: aim.hit and aim.notes.get(_stalk))
async def _disarm(me: Seat, aim: Aim) -> None:
    prompt = phrase("ask.ci_ke_strip", skill="ci_ke")
    await strip(me, aim.target, await pick_from(me, aim.target, prompt, optional=True))


ci_ke = (_stalk, _disarm)


def _is_a_weapon(me: Seat, card: Card) -> bool:
    face = card.face if card in me.hand else lying_as(me.table, card)[1]
    return face.kind.type == WEAPON


@active(
    own_cards(0, CardTest(_is_a_weapon, phrase("why.jue_sha_weapon")), most=1),
    Targets(1, another, in_range),
    per_turn=1,
    purpose=Purpose.HARM,
)
async def jue_sha(me: Seat, picked: Picked) -> None:
    await (discard(me, picked.cards) if picked.cards else lose_hp(me))
    await deal(Damage(picked.target, 1, me))


@answers("ask.ci_ke_strip")
def take_what_a_foe_will_miss_most(mind: Mind) -> Plan | None:
    target = mind.player("target")
    dearest = max(mind.request.items, key=lambda item: loss(target, item))
    return None if mind.is_friend(target) else Plan([dearest])


@plays("jue_sha", ATTACK + 6)
def spend_a_spare_weapon_or_bleed_for_a_kill(mind: Mind) -> Plan | None:
    me = mind.me
    for foe in mind.victims():
        for weapon in mind.payable():
            if (weapon in mind.hand or foe.hp <= 2) and mind.can_name(foe, [weapon]):
                return Plan([weapon], [foe])
        can_bleed = me.hp > 2 or (foe.hp == 1 < me.hp)
        if can_bleed and foe.hp <= me.hp and mind.can_name(foe):
            return Plan(targets=[foe])
    return None
