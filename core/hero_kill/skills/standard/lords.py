"""The lord skills, one for each faction (C6, C7)."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_RECOVER,
    CARD_NEEDED,
    COMMONER,
    DODGE,
    MEDICINE,
    MINISTER,
    RULER,
    SLASH,
    HpChange,
    Need,
    Seat,
    Supply,
    always,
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
