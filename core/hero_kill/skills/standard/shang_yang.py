"""Shang Yang."""

from shaguan.core.hero_kill.kit import (
    JUDGEMENT_SHOWN,
    TOOK_DAMAGE,
    Damage,
    Hope,
    Judgement,
    Mind,
    Plan,
    Purpose,
    Seat,
    answers,
    may,
    offer,
    own_cards,
    phrase,
    pick_from,
    playable,
    replace_judgement,
    take,
    when,
)


@when(JUDGEMENT_SHOWN, anyone=True)
async def bian_fa(me: Seat, judgement: Judgement) -> None:
    if picked := await offer(me, judgement, own_cards(1, playable)):
        await replace_judgement(me, judgement, picked.cards[0])


@may(
    TOOK_DAMAGE,
    only=lambda me, hit: (
        hit.source and hit.source is not me and hit.source.alive and hit.source.cards
    ),
    purpose=Purpose.HARM,
)
async def fa_jia(me: Seat, hit: Damage) -> None:
    if hit.source:
        await take(me, hit.source, await pick_from(me, hit.source, phrase("ask.take")))


@answers("bian_fa")
def turn_the_result_for_a_friend_or_against_a_foe(mind: Mind) -> Plan | None:
    judged, hope = mind.player("target"), Hope(*mind.facts["hope"])
    wanted = mind.attitude(judged) > 0
    if abs(mind.attitude(judged)) < 0.3 or mind.facts["good"] == wanted:
        return None
    for card in mind.payable(7):
        if hope.met_by(judged.suit_of(card), card.rank, card.family) == wanted:
            return Plan([card])
    return None
