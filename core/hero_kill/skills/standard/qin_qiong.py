"""Qin Qiong."""

from shaguan.core.hero_kill.kit import (
    BECOMES_TARGET,
    DODGE,
    END,
    PHASE_BEGINS,
    SLASH,
    TOOK_DAMAGE,
    YES,
    Aim,
    Damage,
    Mind,
    Order,
    Phase,
    Plan,
    Purpose,
    Seat,
    Shows,
    Status,
    Targets,
    Until,
    always,
    announce,
    another,
    answers,
    ask_for_slash,
    begin_state,
    offer,
    phrase,
    redirect,
    redirect_bar,
    use_card,
    when,
)


def _threatens_the_ward(me: Seat, aim: Aim) -> bool:
    return (
        aim.target.number == me.marks.get(guarding.id)
        and aim.face.family in (SLASH, "duel")
        and guarding.skill not in aim.redirected_with
        and not redirect_bar(aim, me)
    )


@always(BECOMES_TARGET, anyone=True, only=_threatens_the_ward, order=Order.FIRST)
async def _step_in(me: Seat, aim: Aim) -> None:
    redirect(aim, me, me)


guarding: Status = Status(
    "guarding", "men_shen", Until.NEXT_OWN_TURN, (_step_in,), shows=Shows.SEAT, is_state=True
)


@when(PHASE_BEGINS[END])
async def men_shen(me: Seat, phase: Phase) -> None:
    if picked := await offer(me, phase, targets=Targets(1, another), purpose=Purpose.HELP):
        await begin_state(me, guarding, picked.target.number)


@when(TOOK_DAMAGE, only=lambda me, hit: hit.is_from(SLASH, "duel"))
async def fan_ji(me: Seat, hit: Damage) -> None:
    prompt = phrase("ask.follow_up", skill="fan_ji")
    if hit.source and (slash := await ask_for_slash(me, hit.source, prompt, ranged=False)):
        announce(me)
        slash.dodgeable = not slash.face.red
        await use_card(slash)


@answers("men_shen")
def guard_a_friend_who_is_weaker(mind: Mind) -> Plan | None:
    me = mind.me
    strength = me.hp + mind.count(DODGE)
    wards = [one for one in mind.friends() if one.hp < strength - 1 or mind.attitude(one) > 1]
    return (
        Plan(targets=wards[:1])
        if wards and strength > 2 and not mind.beliefs.is_vital(me)
        else None
    )


@answers("fan_ji")
def strike_back_at_all_but_friends(mind: Mind) -> Plan | None:
    return YES if mind.may_hit_back(mind.player("target")) else None
