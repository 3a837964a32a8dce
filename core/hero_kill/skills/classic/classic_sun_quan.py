"""Sun Quan."""

from shaguan.core.hero_kill.kit import ABOUT_TO_RECOVER, MEDICINE, HpChange, Seat, always


def _wu_rescues(me: Seat, change: HpChange) -> bool:
    by_medicine = me.dying and change.face is not None and change.face.family == MEDICINE
    rescuer = change.source
    return by_medicine and rescuer is not None and rescuer is not me and rescuer.faction == "wu"


@always(ABOUT_TO_RECOVER, only=_wu_rescues)
async def jiu_yuan_classic(me: Seat, change: HpChange) -> None:
    change.amount += 1
