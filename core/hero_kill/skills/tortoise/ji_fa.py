"""Ji Fa."""

from shaguan.core.hero_kill.kit import (
    ATTACK,
    MEDICINE,
    Damage,
    Mind,
    Picked,
    Plan,
    Purpose,
    Seat,
    SeatTest,
    Shows,
    Status,
    Targets,
    Until,
    active,
    another,
    deal,
    give,
    hand_cards,
    mark_seats,
    phrase,
    plays,
)

marched_on = Status("marched_on", "tao_fa", Until.TURN_ENDS, shows=Shows.SEATS)
_not_yet = SeatTest(
    lambda me, seat: seat not in me.marked_seats(marched_on), phrase("why.tao_fa_again")
)


@active(hand_cards(), Targets(1, another, _not_yet), purpose=Purpose.HARM)
async def tao_fa(me: Seat, picked: Picked) -> None:
    mark_seats(me, marched_on, [*me.marked_seats(marched_on), picked.target])
    await give(me, picked.cards, picked.target)
    if picked.target.hp >= me.hp:
        await deal(Damage(picked.target, 1, me))


@plays("tao_fa", ATTACK + 7)
def trade_a_poor_card_for_a_hit(mind: Mind) -> Plan | None:
    cards = [card for card in mind.payable(7) if card.family != MEDICINE][:1]
    foe = mind.first(one for one in mind.victims() if one.hp >= mind.me.hp) if cards else None
    return Plan(cards, [foe]) if foe else None
