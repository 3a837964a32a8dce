"""SP Lü Bu."""

from shaguan.core.hero_kill.kit import (
    CHEAP,
    DISARM,
    Damage,
    Mind,
    Picked,
    Plan,
    Purpose,
    Seat,
    Targets,
    active,
    another,
    deal,
    discard,
    hand_cards,
    in_range,
    plays,
    random_hand_card,
    take,
    with_hand,
)


@active(hand_cards(), Targets(1, another, with_hand, in_range), per_turn=1, purpose=Purpose.HARM)
async def she_ji(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    if me.alive and (card := random_hand_card(picked.target)):
        await take(me, picked.target, card, shown=True)
        if me.suit_of(card) == me.suit_of(picked.cards[0]):
            await deal(Damage(picked.target, 1, me))


@plays("she_ji", DISARM + 3)
def trade_a_poor_card_with_a_foe(mind: Mind) -> Plan | None:
    cards = mind.payable(CHEAP + 1)[:1]
    foe = mind.first(mind.victims(), cards) if cards else None
    return Plan(cards, [foe]) if foe else None
