"""Yang Yuhuan."""

from shaguan.core.hero_kill.kit import (
    AFTER_JUDGEMENT,
    CARDS_GAINED,
    CARDS_LOST,
    DEALT_DAMAGE,
    DISCARD,
    LOST_HP,
    MAX_HP_CHANGED,
    PHASE_ENDS,
    RECOVERED,
    RULER,
    TOOK_DAMAGE,
    Judgement,
    Mind,
    Moment,
    Order,
    Player,
    Seat,
    always,
    draw,
    gain,
    may,
    warns,
)


def _is_short(me: Seat, moment: Moment) -> bool:
    can_draw = me.table.pile or me.table.discard
    return len(me.hand) < me.missing_hp and not me.dying and bool(can_draw)


def _is_due(me: Seat, moment: Moment) -> bool:
    return _is_short(me, moment) and not (me.has_turn and me.table.turn.phase == DISCARD)


async def _top_up(me: Seat, moment: Moment) -> None:
    await draw(me, me.missing_hp - len(me.hand))


_AT_ONCE = Order.VERY_FIRST
xiu_hua = (
    always(CARDS_LOST, only=_is_due, order=_AT_ONCE)(_top_up),
    always(CARDS_GAINED, only=lambda me, move: move.skill != "xiu_hua" and _is_due(me, move))(
        _top_up
    ),
    # The source's window comes before her own.
    always(
        DEALT_DAMAGE,
        anyone=True,
        only=lambda me, hit: hit.target is me and _is_due(me, hit),
        order=_AT_ONCE,
    )(_top_up),
    always(TOOK_DAMAGE, only=lambda me, hit: not hit.source and _is_due(me, hit), order=_AT_ONCE)(
        _top_up
    ),
    *(
        always(window, only=_is_due, order=_AT_ONCE)(_top_up)
        for window in (LOST_HP, RECOVERED, MAX_HP_CHANGED)
    ),
    always(PHASE_ENDS[DISCARD], only=_is_short, order=_AT_ONCE)(_top_up),
)


def _is_a_rulers_black_card(me: Seat, judgement: Judgement) -> bool:
    is_there = judgement.card in me.table.processing
    return judgement.seat.faction == RULER and judgement.black and is_there


@may(AFTER_JUDGEMENT, anyone=True, only=_is_a_rulers_black_card)
async def feng_yan(me: Seat, judgement: Judgement) -> None:
    if judgement.card:
        await gain(me, [judgement.card])


@warns("xiu_hua")
def she_would_only_draw_it_back(mind: Mind, target: Player) -> bool:
    refills = target.hand_size <= target.missing_hp and not (target.worn or target.delayed)
    return refills and mind.face.family == "dismantle"
