"""Bao Si."""

from shaguan.core.hero_kill.kit import (
    CHEAP,
    TIDY_UP,
    Conversion,
    Mind,
    Picked,
    Plan,
    Purpose,
    Seat,
    Targets,
    active,
    another,
    discard,
    hand_cards,
    male,
    plays,
    recover,
    worn_cards,
    wounded,
)

feng_huo = Conversion("beacon_fire", worn_cards())


@active(hand_cards(2), Targets(1, another, male, wounded), per_turn=1, purpose=Purpose.HELP)
async def zhi_yu(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    await recover(me)
    await recover(picked.target, source=me)


@plays("zhi_yu", TIDY_UP)
def heal_with_a_friend(mind: Mind) -> Plan | None:
    cards = mind.payable(7.5 if mind.me.wounded else CHEAP)[:2]
    friend = mind.first(mind.friends()) if len(cards) == 2 else None
    return Plan(cards, [friend]) if friend else None
