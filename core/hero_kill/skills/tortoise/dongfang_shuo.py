"""Dongfang Shuo."""

from shaguan.core.hero_kill.kit import (
    AFTER_JUDGEMENT,
    PHASE_BEGINS,
    START,
    Judgement,
    Mind,
    Phase,
    Plan,
    Seat,
    Targets,
    answers,
    draw,
    gain,
    make_judgement,
    may,
    phrase,
    pick,
    return_to_deck,
)

_TOP, _BOTTOM = _ENDS = ("top", "bottom")
_HIGHEST = 7


async def _place(judgement: Judgement) -> None:
    me, card = judgement.seat, judgement.card
    if card is None:
        return
    facts = {"skill": "ci_fu", "shown": card.label, "card": card.id}
    if judgement.black:
        if picked := await pick(me, phrase("ask.ci_fu_give", **facts), targets=Targets(1)):
            await gain(picked.target, [card])
    elif picked := await pick(me, phrase("ask.ci_fu_place", **facts), choices=_ENDS):
        return_to_deck(me.table, card, bottom=picked.choice == _BOTTOM)


@may(PHASE_BEGINS[START])
async def ci_fu(me: Seat, phase: Phase) -> None:
    await make_judgement(me, place=_place)


@may(AFTER_JUDGEMENT, anyone=True, only=lambda me, made: made.card and made.card.rank <= _HIGHEST)
async def zhi_sheng(me: Seat, judgement: Judgement) -> None:
    await draw(me)


@answers("ask.ci_fu_give")
def keep_it_unless_his_hand_is_full(mind: Mind) -> Plan | None:
    return Plan(targets=(mind.friends()[:1] if mind.excess >= 0 else []) or [mind.me])


@answers("ask.ci_fu_place")
def leave_a_good_card_to_draw(mind: Mind) -> Plan | None:
    advice = mind.view.library.card_advice.get(mind.facts["card"])
    return Plan(choice=_TOP if mind.me.delayed or not advice or advice.worth >= 4 else _BOTTOM)
