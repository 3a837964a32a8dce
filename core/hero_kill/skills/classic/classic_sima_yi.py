"""Sima Yi."""

from shaguan.core.hero_kill.kit import (
    JUDGEMENT_SHOWN,
    Hope,
    Judgement,
    Mind,
    Plan,
    Seat,
    answers,
    hand_cards,
    offer,
    playable,
    replace_judgement,
    when,
)


@when(JUDGEMENT_SHOWN, anyone=True)
async def gui_cai(me: Seat, judgement: Judgement) -> None:
    if picked := await offer(me, judgement, hand_cards(1, playable)):
        await replace_judgement(me, judgement, picked.cards[0])


@answers("gui_cai")
def turn_the_result_for_a_friend_or_against_a_foe(mind: Mind) -> Plan | None:
    judged, hope = mind.player("target"), Hope(*mind.facts["hope"])
    wanted = mind.attitude(judged) > 0
    if abs(mind.attitude(judged)) < 0.3 or mind.facts["good"] == wanted:
        return None
    fit = [
        one
        for one in mind.payable(7)
        if hope.met_by(judged.suit_of(one), one.rank, one.family) == wanted
    ]
    return Plan(fit[:1]) if fit else None
