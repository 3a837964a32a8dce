"""Zhao Yun."""

from shaguan.core.hero_kill.kit import (
    DAMAGE_BONUS,
    DISARM,
    SLASH,
    Damage,
    Mind,
    Modifier,
    Picked,
    Plan,
    Purpose,
    Seat,
    Shows,
    Status,
    Targets,
    Until,
    active,
    always,
    another,
    begin_state,
    discard,
    distance,
    hand_cards,
    mark,
    plays,
)


def _closes_in(me: Seat, other: Seat, steps: int) -> int:
    return 1 if other.number == me.marked(charging) else steps


charging: Status = Status(
    "charging",
    "chong_feng",
    Until.TURN_ENDS,
    (Modifier(distance=_closes_in),),
    shows=Shows.SEAT,
    is_state=True,
)
run_up = Status("run_up", "long_dan", Until.TURN_ENDS, shows=Shows.SEAT, is_state=True)


@active(hand_cards(), Targets(1, another), per_turn=1, purpose=Purpose.HARM)
async def chong_feng(me: Seat, picked: Picked) -> None:
    was_far = distance(me, picked.target) > 1
    await discard(me, picked.cards)
    began = await begin_state(me, charging, picked.target.number)
    if began and was_far and run_up.skill in me.working_skills:
        mark(me, run_up, picked.target.number)


def _ends_the_charge(me: Seat, hit: Damage) -> bool:
    return hit.aim is not None and hit.is_from(SLASH) and hit.target.number == me.marked(run_up)


@always(DAMAGE_BONUS, only=_ends_the_charge)
async def long_dan(me: Seat, hit: Damage) -> None:
    hit.amount += 1


@plays("chong_feng", DISARM - 1)
def charge_a_far_foe_with_a_slash_to_follow(mind: Mind) -> Plan | None:
    me, slashes = mind.me, mind.count(SLASH)
    if not slashes or mind.view.slashes_used >= me.slash_limit:
        return None
    cards = [card for card in mind.payable(6.5) if slashes > 1 or card.family != SLASH][:1]
    foes = [foe for foe in mind.victims()[:2] if me.distance_to(foe) > 1]
    return Plan(cards, foes[:1]) if cards and foes else None
