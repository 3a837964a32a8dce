"""Bian Que."""

from shaguan.core.hero_kill.kit import (
    DODGE,
    GATHER,
    MEDICINE,
    NULLIFY,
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
    if patient is None or not mind.hand:
        return None
    cards = mind.payable()
    if mind.is_stalled() and mind.me.hp > 1:
        # Healing every turn with the cards that he could attack with wins nothing.
        cards = [card for card in cards if card.family in (DODGE, NULLIFY)]
    return Plan(cards[:1], [patient]) if cards else None
