"""Sun Wu."""

from collections.abc import Sequence

from shaguan.core.hero_kill.kit import (
    ATTACK,
    CHEAP,
    Card,
    Damage,
    Mind,
    Modifier,
    Phrase,
    Picked,
    Plan,
    Seat,
    SeatTest,
    Targets,
    active,
    another,
    deal,
    discard,
    hand_cards,
    phrase,
    plays,
    recover,
)


def _of_another_suit(me: Seat, chosen: Sequence[Card], card: Card) -> Phrase | None:
    return phrase("why.kan_po_suit") if me.suit_of(card) == me.suit_of(chosen[0]) else None


_ON_OTHER_HP = SeatTest(lambda me, seat: seat.hp != me.hp, phrase("why.kan_po_level"))


@active(hand_cards(2, together=_of_another_suit), Targets(1, another, _ON_OTHER_HP), per_turn=1)
async def kan_po(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    gap = picked.target.hp - me.hp
    if gap > 0:
        await deal(Damage(picked.target, gap, me))
    elif gap < 0:
        await recover(picked.target, -gap, me)


bing_sheng = Modifier(hand_limit=lambda me, limit: limit + 1)


@plays("kan_po", ATTACK - 1)
def level_whoever_is_furthest_off(mind: Mind) -> Plan | None:
    me = mind.me
    gains = {foe: foe.hp - me.hp for foe in mind.victims()}
    gains |= {one: min(me.hp - one.hp, one.missing_hp) for one in mind.friends()}
    best = max(gains, key=lambda one: gains[one], default=None)
    if best is None or gains[best] <= 0:
        return None
    cards = mind.payable(7 if gains[best] > 1 or best.hp == 1 or mind.excess > 0 else CHEAP)
    others = [card for card in cards if me.suit_of(card) != me.suit_of(cards[0])]
    return Plan([cards[0], others[0]], [best]) if others else None
