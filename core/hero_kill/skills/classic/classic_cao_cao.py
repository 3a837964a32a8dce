"""Cao Cao."""

from shaguan.core.hero_kill.kit import (
    ARMOUR,
    CARD_NEEDED,
    DODGE,
    YES,
    Mind,
    Need,
    Plan,
    Seat,
    answers,
    call_for,
    may,
)


def _of_wei(me: Seat) -> list[Seat]:
    return [seat for seat in me.others if seat.faction == "wei"]


@may(CARD_NEEDED, only=lambda me, need: need.family == DODGE and _of_wei(me))
async def hu_jia(me: Seat, need: Need) -> None:
    if face := await call_for(me, DODGE, _of_wei(me)):
        need.meet(face)


@answers("hu_jia")
def call_if_anyone_might_answer(mind: Mind) -> Plan | None:
    escort = [one for one in mind.others if one.faction == "wei"]
    hope = any(
        mind.might_help(one) or (one.wearing(ARMOUR) and mind.is_friend(one)) for one in escort
    )
    return YES if hope else None
