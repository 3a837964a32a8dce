"""Sherlock Holmes."""

from shaguan.core.hero_kill.kit import (
    DIAMOND,
    DISARM,
    SUITS,
    Damage,
    Mind,
    Picked,
    Plan,
    Purpose,
    Seat,
    Targets,
    Window,
    active,
    another,
    black,
    deal,
    discard,
    draw,
    fire,
    may,
    own_cards,
    phrase,
    plays,
    remark,
    share_out,
    with_hand,
)

_DEDUCED = Window[Damage]()
"""Deduction has damaged its target. The subject is the source."""


@active(
    own_cards(1, black),
    Targets(1, another, with_hand),
    choices=SUITS,
    per_turn=1,
    purpose=Purpose.HARM,
)
async def yan_yi(me: Seat, picked: Picked) -> None:
    suspect, named = picked.target, picked.choice
    await discard(me, picked.cards)
    held = {suspect.suit_of(card) for card in suspect.hand}
    remark(me, phrase("remark.yan_yi", target=suspect.number, suit=named, right=named in held))
    seen = {suit: suit in held for suit in SUITS}
    remark(me, phrase("remark.yan_yi_suits", target=suspect.number, **seen), secret=True)
    if named in held:
        await deal(hit := Damage(suspect, 1, me))
        hit.stopped = False
        await fire(_DEDUCED, hit, me)


@may(_DEDUCED, only=lambda me, hit: hit.landed and hit.target.alive and hit.target.wounded)
async def jie_an(me: Seat, hit: Damage) -> None:
    await share_out(me, await draw(me, hit.target.missing_hp))


@plays("yan_yi", DISARM - 1)
def guess_diamonds_since_dodges_are_kept(mind: Mind) -> Plan | None:
    cards = mind.payable(7)[:1]
    suspects = [foe for foe in mind.victims() if foe.hand_size]
    suspects.sort(key=lambda foe: min(foe.hand_size, 4) + foe.missing_hp, reverse=True)
    return Plan(cards, suspects[:1], DIAMOND) if cards and suspects else None
