"""Bian Que."""

from shaguan.core.hero_kill.kit import (
    GATHER,
    MEDICINE,
    Conversion,
    Mind,
    Picked,
    Plan,
    Purpose,
    Seat,
    Targets,
    active,
    discard,
    hand_cards,
    own_cards,
    phrase,
    plays,
    recover,
    red,
    wounded,
)


@active(hand_cards(), Targets(1, wounded), per_turn=1, purpose=Purpose.HELP)
async def liao_shang(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    await recover(picked.target, source=me)


hui_chun = Conversion(
    MEDICINE, own_cards(1, red), only=lambda me: phrase("why.own_turn") if me.has_turn else None
)


@plays("liao_shang", GATHER + 4)
def treat_whoever_is_worst_off(mind: Mind) -> Plan | None:
    patient = mind.first(sorted([mind.me, *mind.friends()], key=lambda one: one.hp))
    cards = mind.payable()[:1] if patient else []
    return Plan(cards, [patient]) if patient and cards else None
