"""Judgements (C27, C28)."""

from collections.abc import Awaitable, Callable

from shaguan.core.engine.phrase import phrase
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import Card
from shaguan.core.hero_kill.moments import ANYTHING, Hope, Judgement, Use
from shaguan.core.hero_kill.rules.credit import credit_suit
from shaguan.core.hero_kill.rules.moves import gain, settle, sweep
from shaguan.core.hero_kill.rules.piles import reveal
from shaguan.core.hero_kill.rules.reach import card_bar
from shaguan.core.hero_kill.rules.responses import put_forward
from shaguan.core.hero_kill.rules.windows import fire
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.terms import CardTest
from shaguan.core.hero_kill.timing import (
    AFTER_JUDGEMENT,
    BEFORE_JUDGEMENT,
    CARD_PLAYED,
    JUDGEMENT_DISCARDED,
    JUDGEMENT_SHOWN,
)

playable = CardTest(
    lambda me, card: not card_bar(me, me.face_of(card), used=False), phrase("why.unplayable")
)
"""A card that replaces a judgement is played (C19), so a ban on playing it holds."""


async def judge(
    me: Seat, hoping: Hope, reason: str = "", *, keep_good: bool = False
) -> bool | None:
    """Whether the result is the one hoped for, or None if there is no result."""

    async def keep(judgement: Judgement) -> None:
        if judgement.good and judgement.card:
            await gain(me, (judgement.card,))

    result = await make_judgement(me, hoping, reason, place=keep if keep_good else None)
    return result.good if result.card else None


async def make_judgement(
    me: Seat,
    hoping: Hope = ANYTHING,
    reason: str = "",
    *,
    place: Callable[[Judgement], Awaitable[None]] | None = None,
    cancellable: bool = True,
) -> Judgement:
    """`place` may take or move the final card, before any other skill can."""
    table = me.table
    judgement = Judgement(me, reason or table.resolving[-1], hoping, cancellable=cancellable)
    await fire(BEFORE_JUDGEMENT, judgement, me)
    cards = reveal(table, 1) if me.alive and not judgement.stopped else []
    if not cards:
        return judgement
    judgement.card = cards[0]
    if JUDGEMENT_SHOWN in table.listeners:
        table.tell(told.Flipped(me.number, judgement.reason, (cards[0].label,)))
        await fire(JUDGEMENT_SHOWN, judgement, me)
    # Fixed now, whatever becomes of the seat's skills.
    card, judgement.named_suit = judgement.card, judgement.suit
    credit_suit(me, (card,))
    table.tell(told.Judged(me.number, judgement.reason, (card.label,), judgement.good))
    if place and card in table.processing:
        await place(judgement)
    await fire(AFTER_JUDGEMENT, judgement, me)
    if card in table.processing:
        sweep(table, (card,))
        await fire(JUDGEMENT_DISCARDED, judgement, me)
    return judgement


async def replace_judgement(
    me: Seat, judgement: Judgement, card: Card, *, keep_old: bool = False
) -> None:
    table = me.table
    old, was_good, face = judgement.card, judgement.good, me.face_of(card)
    losses = put_forward(me, face)
    judgement.card, judgement.named_suit = card, ""
    sweep(table, (old,) if old and not keep_old else ())
    target = judgement.seat.number
    table.tell(told.Replaced(me.number, target, (card.label,), was_good, judgement.good))
    await settle(losses)
    if old and keep_old:
        await gain(me, (old,))
        sweep(table, (old,))
    await fire(CARD_PLAYED, Use(me, face, []), me)
