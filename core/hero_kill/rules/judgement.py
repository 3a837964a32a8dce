"""Judgements (C27, C28)."""

from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import Card
from shaguan.core.hero_kill.moments import (
    AFTER_JUDGEMENT,
    BEFORE_JUDGEMENT,
    CARD_PLAYED,
    JUDGEMENT_SHOWN,
    Hope,
    Judgement,
    Use,
)
from shaguan.core.hero_kill.rules.credit import credit_suit
from shaguan.core.hero_kill.rules.moves import gain, settle, sweep
from shaguan.core.hero_kill.rules.piles import reveal
from shaguan.core.hero_kill.rules.responses import put_forward
from shaguan.core.hero_kill.rules.windows import fire
from shaguan.core.hero_kill.seat import Seat


async def judge(
    me: Seat, hoping: Hope, reason: str = "", *, keep_good: bool = False
) -> bool | None:
    """Whether the result is the one hoped for, or None if there is no result."""
    table = me.table
    judgement = Judgement(me, reason or table.resolving[-1], hoping)
    await fire(BEFORE_JUDGEMENT, judgement, me)
    cards = reveal(table, 1) if me.alive and not judgement.stopped else []
    if not cards:
        return None
    judgement.card = cards[0]
    if JUDGEMENT_SHOWN in table.listeners:
        table.tell(told.Flipped(me.number, judgement.reason, (cards[0].label,)))
        await fire(JUDGEMENT_SHOWN, judgement, me)
    card, good = judgement.card, judgement.good
    credit_suit(me, (card,))
    table.tell(told.Judged(me.number, judgement.reason, (card.label,), good))
    if keep_good and good and card in table.processing:
        await gain(me, (card,))
    await fire(AFTER_JUDGEMENT, judgement, me)
    sweep(table, (card,))
    return good


async def replace_judgement(me: Seat, judgement: Judgement, card: Card) -> None:
    table = me.table
    old, was_good, face = judgement.card, judgement.good, me.face_of(card)
    losses = put_forward(me, face)
    judgement.card = card
    sweep(table, (old,) if old else ())
    target = judgement.seat.number
    table.tell(told.Replaced(me.number, target, (card.label,), was_good, judgement.good))
    await settle(losses)
    await fire(CARD_PLAYED, Use(me, face, []), me)
