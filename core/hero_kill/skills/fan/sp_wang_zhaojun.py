"""SP Wang Zhaojun."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    BEFORE_TURN,
    CHEAP,
    DRAW,
    PHASE_BEGINS,
    PHASE_ENDS,
    SEAT_DIED,
    TIDY_UP,
    TOOK_DAMAGE,
    Damage,
    Death,
    Draw,
    Mind,
    Order,
    Phase,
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
    announce,
    another,
    answers,
    discard,
    draw,
    male,
    mark_seats,
    offer,
    own_cards,
    plays,
    turn_over,
    unmark,
    when,
)


@when(PHASE_BEGINS[DRAW], order=Order.FIRST)
async def _she_draws_first(me: Seat, phase: Phase) -> None:
    givers = me.marked_seats(wild_goose)
    for giver in [seat for seat in me.others if seat in givers]:
        announce(giver, [me], Purpose.HELP)
        await draw(giver)


@when(ABOUT_TO_DRAW)
async def _he_draws_more(me: Seat, due: Draw) -> None:
    due.count += len(me.marked_seats(wild_goose))


async def _lapse(me: Seat, moment: Phase | Death) -> None:
    givers = [seat for seat in me.marked_seats(wild_goose) if seat is not moment.seat]
    mark_seats(me, wild_goose, givers)


@when(PHASE_ENDS[DRAW])
async def _fly_off(me: Seat, phase: Phase) -> None:
    unmark(me, wild_goose)


# It names its givers, as several seats may have the skill and each gift lapses by itself.
wild_goose: Status = Status(
    "wild_goose",
    "luo_yan_sp",
    Until.REMOVED,
    (
        _she_draws_first,
        _he_draws_more,
        _fly_off,
        when(BEFORE_TURN, anyone=True, order=Order.VERY_LAST)(_lapse),
        when(SEAT_DIED, anyone=True, order=Order.VERY_FIRST)(_lapse),
    ),
    shows=Shows.SEATS,
    is_state=True,
)


@active(own_cards(), Targets(1, another, male), per_turn=1, purpose=Purpose.HELP)
async def luo_yan_sp(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    if await allows_state(picked.target, me) and me.alive:
        mark_seats(picked.target, wild_goose, [*picked.target.marked_seats(wild_goose), me])


@when(TOOK_DAMAGE)
async def chu_sai(me: Seat, hit: Damage) -> None:
    if picked := await offer(me, hit, targets=Targets(1, another), facts={"number": me.missing_hp}):
        await draw(picked.target, me.missing_hp)
        turn_over(picked.target)


@plays("luo_yan_sp", TIDY_UP + 3)
def favour_a_friend_who_will_draw(mind: Mind) -> Plan | None:
    cards = mind.payable(99 if mind.excess > 0 else CHEAP)[:1]
    friend = mind.first(one for one in mind.friends() if not one.face_down) if cards else None
    return Plan(cards, [friend]) if friend else None


@answers("chu_sai")
def wake_a_friend_or_send_a_foe_away(mind: Mind) -> Plan | None:
    sleepers = [one for one in mind.friends() if one.face_down]
    foes = [one for one in mind.foes() if not one.face_down] if mind.me.missing_hp < 3 else []
    chosen = sleepers + foes
    return Plan(targets=chosen[:1]) if chosen else None
