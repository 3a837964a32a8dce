"""Liu Bang."""

from shaguan.core.hero_kill.kit import (
    ANY_NUMBER,
    ATTACK,
    CHEAP,
    Mind,
    Picked,
    Plan,
    Seat,
    active,
    discard,
    draw,
    own_cards,
    plays,
)


@active(own_cards(most=ANY_NUMBER), per_turn=1)
async def yu_ren(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    await draw(me, len(picked.cards))


@plays("yu_ren", ATTACK + 7)
def trade_what_is_left_over(mind: Mind) -> Plan | None:
    spare = [card for card in mind.payable(CHEAP + 0.5) if card in mind.hand]
    return Plan(spare) if spare else None
