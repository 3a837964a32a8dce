"""Zhang Han."""

from shaguan.core.hero_kill.kit import (
    A_RED_CARD,
    BEFORE_PHASE,
    CHEAP,
    START,
    TIDY_UP,
    Damage,
    Mind,
    Order,
    Phase,
    Picked,
    Plan,
    Purpose,
    Seat,
    SeatTest,
    Status,
    Targets,
    Until,
    active,
    announce,
    another,
    basic,
    deal,
    discard,
    hand_cards,
    make_judgement,
    mark,
    phrase,
    plays,
    unmark,
    when,
    will_skip,
)


# Ahead of every start-phase skill, even an awakening that comes just before the phase.
@when(BEFORE_PHASE[START], only=lambda me, phase: not will_skip(me, START), order=Order.LAST)
async def _spring(me: Seat, phase: Phase) -> None:
    setter = me.marked_by(ambush) or me
    announce(setter, [me], Purpose.HARM)
    unmark(me, ambush)
    if (await make_judgement(me, A_RED_CARD)).black:
        await deal(Damage(me, 1, setter))


ambush: Status = Status("ambush", "fu_bing", Until.GIVER_DIES, (_spring,))
_UNMARKED = SeatTest(lambda me, seat: not seat.marked(ambush), phrase("why.fu_bing"))


@active(hand_cards(1, basic), Targets(1, another, _UNMARKED), per_turn=1, purpose=Purpose.HARM)
async def fu_bing(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    mark(picked.target, ambush, by=me)


@plays("fu_bing", TIDY_UP)
def lie_in_wait_with_a_spare_card(mind: Mind) -> Plan | None:
    cards = mind.payable(CHEAP + 2 if mind.excess > 0 else CHEAP)[:1]
    foe = mind.first(mind.victims()) if cards else None
    return Plan(cards, [foe]) if foe else None
