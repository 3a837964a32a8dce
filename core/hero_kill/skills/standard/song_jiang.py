"""Song Jiang."""

from shaguan.core.hero_kill.kit import (
    ANY_NUMBER,
    TIDY_UP,
    Mind,
    Picked,
    Plan,
    Purpose,
    Seat,
    Status,
    Targets,
    Until,
    active,
    another,
    give,
    hand_cards,
    mark,
    plays,
    recover,
)

given = Status("given", "shu_cai", Until.TURN_ENDS)
_ENOUGH_TO_HEAL = 2


@active(hand_cards(most=ANY_NUMBER), Targets(1, another), purpose=Purpose.HELP)
async def shu_cai(me: Seat, picked: Picked) -> None:
    before = me.marks.get(given.id, 0)
    total = before + len(picked.cards)
    mark(me, given, total)
    await give(me, picked.cards, picked.target)
    if before < _ENOUGH_TO_HEAL <= total:
        await recover(me)


@plays("shu_cai", TIDY_UP + 5)
def give_enough_to_heal_and_whatever_would_be_lost(mind: Mind) -> Plan | None:
    to_heal = _ENOUGH_TO_HEAL - mind.me.marked(given.id) if mind.me.wounded else 0
    count = max(mind.excess, to_heal if to_heal <= len(mind.hand) else 0)
    count = min(count, mind.option.item_count()[1])
    friends = mind.friends() if count > 0 else []
    return Plan(mind.payable()[:count], friends[:1]) if friends else None
