"""Small steps and tests that many skills have in common."""

from collections.abc import Sequence

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.hero_kill.card import Card
from shaguan.core.hero_kill.moments import Damage
from shaguan.core.hero_kill.rules.moves import discard, give
from shaguan.core.hero_kill.rules.picking import pick
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.terms import Cards, Targets, among, hand_cards


def by_another(me: Seat, hit: Damage) -> bool:
    """For `only`: the damage has a source, which lives and is not this seat."""
    return hit.source is not None and hit.source.alive and hit.source is not me


def face_up_cards(table: Table) -> list[Card]:
    """All that is equipped or waiting to be judged."""
    return [card for seat in table.order for card in (*seat.worn, *seat.delayed_cards)]


def fresh_discards(table: Table) -> list[Card]:
    """What was discarded in this turn's discard phase and is still in the discard pile."""
    return [card for card in dict.fromkeys(table.discarded) if card in table.discard]


async def must_discard(seat: Seat, prompt: Phrase, cards: Cards) -> None:
    """The seat picks which, and discards all that fit if it is short (C54)."""
    if paid := await pick(seat, prompt, cards):
        await discard(seat, paid.cards)


async def share_out(me: Seat, cards: Sequence[Card]) -> None:
    """Lets a seat hand these cards of its hand to anyone. It keeps the rest."""
    prompt = phrase("ask.share", skill=me.table.resolving[-1])
    while left := [card for card in cards if card in me.hand]:
        some = hand_cards(1, among(left), most=len(left))
        if not (gift := await pick(me, prompt, some, Targets(1), optional=True)):
            return
        cards = [card for card in left if card not in gift.cards]
        if gift.target is not me:
            await give(me, gift.cards, gift.target)
