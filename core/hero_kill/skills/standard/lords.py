"""The lord skills, one for each faction (C6, C7)."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_RECOVER,
    ARMOUR,
    CARD_NEEDED,
    COMMONER,
    DODGE,
    MEDICINE,
    MINISTER,
    RULER,
    SLASH,
    YES,
    HpChange,
    Mind,
    Need,
    Plan,
    Seat,
    Supply,
    always,
    answers,
    call_for,
    may,
)


def _of_faction(me: Seat, faction: str) -> list[Seat]:
    return [seat for seat in me.others if seat.faction == faction]


ji_jiang = Supply(SLASH, lambda me: _of_faction(me, MINISTER))


@may(CARD_NEEDED, only=lambda me, need: need.family == DODGE and _of_faction(me, COMMONER))
async def hu_zhu(me: Seat, need: Need) -> None:
    if face := await call_for(me, DODGE, _of_faction(me, COMMONER)):
        need.meet(face)


def _a_ruler_rescues(me: Seat, change: HpChange) -> bool:
    by_medicine = me.dying and change.face is not None and change.face.family == MEDICINE
    return by_medicine and change.source in _of_faction(me, RULER)


@always(ABOUT_TO_RECOVER, only=_a_ruler_rescues)
async def jiu_yuan(me: Seat, change: HpChange) -> None:
    change.amount += 1


@answers("hu_zhu")
def call_if_anyone_might_answer(mind: Mind) -> Plan | None:
    commoners = [one for one in mind.others if one.hero.faction == COMMONER]
    hope = any(
        mind.might_help(one) or (one.wearing(ARMOUR) and mind.is_friend(one)) for one in commoners
    )
    return YES if hope else None
