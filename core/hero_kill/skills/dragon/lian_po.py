"""Lian Po."""

from shaguan.core.hero_kill.kit import (
    GATHER,
    MEDICINE,
    TOOK_DAMAGE,
    WEAPON,
    YES,
    Ban,
    Damage,
    Face,
    Mind,
    Order,
    Picked,
    Plan,
    Seat,
    SeatTest,
    Shows,
    Status,
    Targets,
    Until,
    active,
    answers,
    draw,
    lose_hp,
    mark,
    mark_seats,
    phrase,
    pick,
    plays,
    remark,
    when,
)


def _would_save_him(holder: Seat, user: Seat, face: Face, target: Seat) -> bool:
    return user is holder and face.family == MEDICINE and target.number == holder.marked(appeased)


grudges = Status("grudges", "fu_jing", Until.REMOVED, shows=Shows.SEATS)
appeased: Status = Status(
    "appeased", "fu_jing", Until.TURN_ENDS, (Ban(target=_would_save_him),), shows=Shows.SEAT
)


def _culprits(me: Seat) -> list[Seat]:
    shown = me.marked_seats(grudges)
    return [seat for seat in me.others if seat in shown or seat.number in me.hurt_by]


@when(TOOK_DAMAGE, order=Order.VERY_FIRST)
async def _show_the_record(me: Seat, hit: Damage) -> None:
    mark_seats(me, grudges, _culprits(me))


@active()
async def _bear_the_thorns(me: Seat, picked: Picked) -> None:
    await lose_hp(me)
    culprit = SeatTest(lambda me, seat: seat in _culprits(me), phrase("why.fu_jing_blameless"))
    # It names no skill, or a scene's next use of this one would be read as the answer.
    prompt = phrase("ask.fu_jing_whom")
    chosen = await pick(me, prompt, targets=Targets(1, culprit), optional=True)
    if chosen:
        remark(me, phrase("remark.fu_jing", target=chosen.target.number))
        mark(chosen.target, appeased, me.number, by=me)
    await draw(chosen.target if chosen else me, 2)


fu_jing = (_show_the_record, _bear_the_thorns)


@plays("fu_jing", GATHER + 3)
def bleed_while_the_cards_can_be_kept(mind: Mind) -> Plan | None:
    me = mind.me
    weapon = me.wearing(WEAPON)
    if weapon and weapon.id == "tiger_tally" and any(me.reaches(foe) for foe in mind.victims()):
        return YES if me.hp > 2 else None
    has_room = len(mind.hand) < me.hp or (mind.count(MEDICINE) > 0 and not me.wounded)
    return YES if me.hp > 2 + mind.beliefs.is_vital(me) and has_room else None


@answers("ask.fu_jing_whom")
def feed_a_friend_when_his_own_hand_is_full(mind: Mind) -> Plan | None:
    friend = mind.first(mind.friends()) if mind.excess > 0 else None
    return Plan(targets=[friend]) if friend else None
