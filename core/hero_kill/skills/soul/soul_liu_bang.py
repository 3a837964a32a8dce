"""Soul Liu Bang."""

from shaguan.core.hero_kill.kit import (
    BEFORE_PHASE,
    CARDS_LOST,
    CHEAP,
    PLAY,
    TIDY_UP,
    YES,
    Mind,
    Move,
    Phase,
    Phrase,
    Picked,
    Plan,
    Purpose,
    Seat,
    Shows,
    Status,
    Targets,
    Until,
    active,
    allows_state,
    another,
    answers,
    discard,
    draw,
    offer,
    own_cards,
    phrase,
    plays,
    remark,
    skip_phase,
    stash_top,
    when,
)


def _holds_too_few(me: Seat, seat: Seat, paid: Picked) -> Phrase | None:
    left = len(me.hand) - sum(card in me.hand for card in paid.cards)
    return None if len(seat.hand) > left else phrase("why.ren_wang_fewer")


@active(own_cards(2), Targets(1, another, _holds_too_few), per_turn=1)
async def ren_wang(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    await draw(me, len(picked.target.hand) - len(me.hand))


@when(BEFORE_PHASE[PLAY])
async def _cower(me: Seat, phase: Phase) -> None:
    skip_phase(me, PLAY)
    remark(me, phrase("remark.shi_wei"))
    await discard(me, me.pile(cowed))


cowed: Status = Status(
    "shi_wei_cowed", "shi_wei", Until.REMOVED, (_cower,), shows=Shows.HIDDEN_PILE, is_state=True
)


def _is_left_empty_handed(me: Seat, move: Move) -> bool:
    seat = move.seat
    return move.emptied and seat is not me and seat.alive and not seat.marked(cowed)


@when(CARDS_LOST, anyone=True, only=_is_left_empty_handed)
async def shi_wei(me: Seat, move: Move) -> None:
    if await offer(me, move, purpose=Purpose.HARM) and await allows_state(
        move.seat, me, Purpose.HARM
    ):
        stash_top(move.seat, cowed, by=me)


@plays("ren_wang", TIDY_UP - 2)
def match_the_fullest_hand(mind: Mind) -> Plan | None:
    cards = mind.payable(7)[:2]
    richest = max(mind.others, key=lambda one: one.hand_size)
    drawn = richest.hand_size - sum(card not in cards for card in mind.hand)
    enough = 2 if all(mind.worth(card) <= CHEAP for card in cards) else 3
    return Plan(cards, [richest]) if len(cards) == 2 and drawn >= enough else None


@answers("shi_wei")
def cow_a_foe(mind: Mind) -> Plan | None:
    return YES if mind.is_foe(mind.player("target")) else None
