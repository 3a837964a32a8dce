"""Wen Jiang."""

from shaguan.core.hero_kill.kit import (
    ANY_DRAW,
    CARD_FINISHED,
    CHEAP,
    TRICK,
    Draw,
    Mind,
    Order,
    Plan,
    Seat,
    Use,
    answers,
    discard,
    gain,
    hand_cards,
    may,
    of_suit,
    offer,
    on_table,
    peek,
    phrase,
    pick_among,
    put_back,
    when,
)


@may(ANY_DRAW, only=lambda me, due: due.count > 0, order=Order.LAST)
async def zheng_lue(me: Seat, due: Draw) -> None:
    seen = peek(me.table, due.count + 1)
    if spare := await pick_among(me, phrase("ask.zheng_lue_return", skill="zheng_lue"), seen):
        kept = [card for card in seen if card not in spare.cards]
        put_back(me.table, [*kept, *spare.cards], [])
        due.count = len(kept)


def _can_be_had(me: Seat, use: Use) -> bool:
    if use.face.kind.type != TRICK or use.user is me or me.has_turn or not use.face.suit:
        return False
    cancelled = all(aim.nullified for aim in use.aims) if use.aims else use.cancelled
    return not cancelled and on_table(use.face, me.table)


@when(CARD_FINISHED, anyone=True, only=_can_be_had)
async def bei_de(me: Seat, use: Use) -> None:
    facts = {"suit": use.face.suit, "prize": use.face.cards[0].id}
    if picked := await offer(me, use, hand_cards(1, of_suit(use.face.suit)), facts=facts):
        await discard(me, picked.cards)
        if on_table(use.face, me.table):
            await gain(me, use.face.cards)


@answers("ask.zheng_lue_return")
def return_the_poorest(mind: Mind) -> Plan | None:
    return Plan(mind.cheapest(mind.request.items)[:1])


@answers("bei_de")
def trade_up(mind: Mind) -> Plan | None:
    prize = mind.view.library.card_advice.get(mind.facts["prize"])
    cards = mind.payable((prize.worth if prize else CHEAP) - 0.5)[:1]
    return Plan(cards) if cards else None
