"""Xuanzang."""

from shaguan.core.hero_kill.kit import (
    ANY_NUMBER,
    TIDY_UP,
    TOOK_DAMAGE,
    YES,
    Damage,
    Mind,
    Picked,
    Plan,
    Seat,
    Targets,
    active,
    another,
    answers,
    discard,
    draw,
    equipment,
    hand_cards,
    may,
    must_discard,
    own_cards,
    phrase,
    pick_from,
    plays,
    strip,
)


@may(TOOK_DAMAGE)
async def jia_sha(me: Seat, hit: Damage) -> None:
    await draw(me)
    if hit.source and hit.source is not me:
        await strip(me, hit.source, await pick_from(me, hit.source, phrase("ask.strip")))


_BLESS, _RELIEVE = _FATES = ("pu_du_draw", "pu_du_discard")


@active(own_cards(1, equipment, most=ANY_NUMBER), Targets(1, another), choices=_FATES, per_turn=1)
async def pu_du(me: Seat, picked: Picked) -> None:
    count = len(picked.cards)
    prompt = phrase("ask.pu_du_discard", skill="pu_du", source=me.number, number=count)
    await discard(me, picked.cards)
    if picked.choice == _BLESS:
        await draw(picked.target, count)
    else:
        await must_discard(picked.target, prompt, hand_cards(count))


@answers("jia_sha")
def unless_a_friend_would_pay(mind: Mind) -> Plan | None:
    source = mind.player("source") if mind.facts["source"] else mind.me
    costly = source is not mind.me and mind.is_friend(source) and (source.hand_size or source.worn)
    return None if costly else YES


@plays("pu_du", TIDY_UP)
def spend_spare_equipment(mind: Mind) -> Plan | None:
    spare = [card for card in mind.payable() if card in mind.hand]
    if not spare:
        return None
    if foes := [foe for foe in mind.foes() if 0 < foe.hand_size <= len(spare) + 1]:
        return Plan(spare[: foes[0].hand_size], foes[:1], _RELIEVE)
    if friends := mind.friends():
        return Plan(spare, friends[:1], _BLESS)
    foes = [foe for foe in mind.foes() if foe.hand_size]
    return Plan(spare, foes[:1], _RELIEVE) if foes else None
