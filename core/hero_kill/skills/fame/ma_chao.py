"""Ma Chao."""

from shaguan.core.hero_kill.kit import (
    CARDS_GAINED,
    CARDS_LOST,
    GATHER,
    HAND,
    NO_CARDS,
    PHASE_BEGINS,
    PLAY,
    SEAT_DIED,
    SLASH,
    YES,
    Conversion,
    Face,
    Mind,
    Modifier,
    Moment,
    Move,
    Order,
    Phase,
    Plan,
    Seat,
    Status,
    Until,
    answers,
    begin_state,
    converts,
    may,
    phrase,
    plays,
    remark,
    show,
    unmark,
    when,
)

zhui_ji = Modifier(distance=lambda me, other, steps: 1 if other.hp < me.hp else steps)
_ENOUGH_FOR_ONE_TURN = 20


async def _wither(me: Seat, moment: Moment) -> None:
    unmark(me, thorny)
    remark(me, phrase("remark.ci_huai_ends"))


def _hand_size_changed(me: Seat, move: Move) -> bool:
    """The mark's word is the size of the hand that was shown."""
    return HAND in move.areas and str(len(me.hand)) != me.marked_word(thorny)


thorny: Status = Status(
    "thorny",
    "ci_huai",
    Until.REMOVED,
    (
        Conversion(SLASH, NO_CARDS),
        when(CARDS_LOST, only=_hand_size_changed, order=Order.VERY_FIRST)(_wither),
        when(CARDS_GAINED, only=_hand_size_changed, order=Order.VERY_FIRST)(_wither),
        when(SEAT_DIED, anyone=True, order=Order.VERY_FIRST)(_wither),
    ),
    is_state=True,
)


@may(PHASE_BEGINS[PLAY])
async def ci_huai(me: Seat, phase: Phase) -> None:
    if me.hand:
        show(me, me.hand)
    if not any(card.family == SLASH for card in me.hand):
        await begin_state(me, thorny, word=str(len(me.hand)))


@answers("ci_huai")
def show_a_hand_without_a_slash(mind: Mind) -> Plan | None:
    return None if mind.count(SLASH) else YES


@plays("ci_huai", GATHER - 1)
def strike_before_the_hand_changes(mind: Mind) -> Plan | None:
    mind.spending, mind.face = (), Face(mind.view.library.kinds[SLASH])
    return mind.aim_at(mind.victims()) if unless_it_is_getting_nowhere(mind) else None


def unless_it_is_getting_nowhere(mind: Mind) -> Plan | None:
    return YES if mind.me.times_used("ci_huai") < _ENOUGH_FOR_ONE_TURN else None


answer_with_thorns = converts("ci_huai")(unless_it_is_getting_nowhere)
