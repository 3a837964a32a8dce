"""SP Wang Zhaojun."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    CHEAP,
    DRAW,
    PHASE_BEGINS,
    PHASE_ENDS,
    TIDY_UP,
    TOOK_DAMAGE,
    Damage,
    Draw,
    Mind,
    Order,
    Phase,
    Picked,
    Plan,
    Purpose,
    Seat,
    Status,
    Targets,
    Until,
    active,
    announce,
    another,
    answers,
    begin_state,
    discard,
    draw,
    male,
    offer,
    own_cards,
    plays,
    turn_over,
    unmark,
    when,
)


@when(PHASE_BEGINS[DRAW], order=Order.FIRST)
async def _she_draws_first(me: Seat, phase: Phase) -> None:
    if giver := me.marked_by(wild_goose):
        announce(giver, [me], Purpose.HELP)
        await draw(giver)


@when(ABOUT_TO_DRAW)
async def _he_draws_more(me: Seat, due: Draw) -> None:
    due.count += 1


@when(PHASE_ENDS[DRAW])
async def _fly_off(me: Seat, phase: Phase) -> None:
    unmark(me, wild_goose)


wild_goose: Status = Status(
    "wild_goose",
    "luo_yan_sp",
    Until.GIVERS_NEXT_TURN,
    (_she_draws_first, _he_draws_more, _fly_off),
    is_state=True,
)


@active(own_cards(), Targets(1, another, male), per_turn=1, purpose=Purpose.HELP)
async def luo_yan_sp(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    await begin_state(picked.target, wild_goose, by=me)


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
