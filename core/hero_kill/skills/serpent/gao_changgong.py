"""Gao Changgong."""

from shaguan.core.hero_kill.kit import (
    DEALT_DAMAGE,
    SLASH,
    TURN_ENDS,
    Damage,
    Modifier,
    Phase,
    Seat,
    Shows,
    Status,
    Until,
    allows_state,
    always,
    lose_hp,
    mark,
    mark_seats,
    unmark,
)

_no_limit = Modifier(free_slashes_at=lambda me, seat: seat in me.marked_seats(hounding))
hounding: Status = Status(
    "hounding", "gui_mian", Until.TURN_ENDS, (_no_limit,), shows=Shows.SEATS, is_state=True
)
blood = Status("blood", "yu_xue", Until.GIVER_DIES)
_ENOUGH_TO_BLEED = 2


def _hits_its_target(me: Seat, hit: Damage) -> bool:
    return hit.aim is not None and hit.aim.user is me and hit.is_from(SLASH, "duel")


def _finds_new_prey(me: Seat, hit: Damage) -> bool:
    is_new = (
        hit.target.alive and hit.target is not me and hit.target not in me.marked_seats(hounding)
    )
    return me.has_turn and is_new and (hit.is_from(SLASH) or _hits_its_target(me, hit))


@always(DEALT_DAMAGE, only=_finds_new_prey)
async def gui_mian(me: Seat, hit: Damage) -> None:
    if await allows_state(me, me):
        mark_seats(me, hounding, [*me.marked_seats(hounding), hit.target])


@always(DEALT_DAMAGE, only=lambda me, hit: hit.target.alive and _hits_its_target(me, hit))
async def _draw_blood(me: Seat, hit: Damage) -> None:
    mark(hit.target, blood, hit.target.marked(blood) + 1, by=me)


@always(
    TURN_ENDS,
    only=lambda me, _: any(one.marked(blood) >= _ENOUGH_TO_BLEED for one in me.table.order),
)
async def _bleed(me: Seat, phase: Phase) -> None:
    for seat in me.table.order[:]:
        if seat.marked(blood) >= _ENOUGH_TO_BLEED:
            unmark(seat, blood)
            await lose_hp(seat)


yu_xue = (_draw_blood, _bleed)
