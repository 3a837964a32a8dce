"""Chen Yuanyuan."""

from shaguan.core.hero_kill.kit import (
    ATTACK,
    END,
    PHASE_BEGINS,
    Mind,
    Phase,
    Phrase,
    Picked,
    Plan,
    Purpose,
    Seat,
    Targets,
    Use,
    active,
    always,
    another,
    discard,
    draw,
    male,
    own_cards,
    plays,
    target_bar,
    use_card,
    virtual,
)


def _can_duel_the_first(me: Seat, seat: Seat, so_far: Picked) -> Phrase | None:
    return target_bar(seat, virtual(me, "duel"), so_far.target) if so_far.targets else None


@active(
    own_cards(), Targets(2, another, male, _can_duel_the_first), per_turn=1, purpose=Purpose.HARM
)
async def hong_yan(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    first, second = picked.targets
    if first.alive and second.alive:
        duel = Use(second, virtual(me, "duel"), [first])
        duel.nullifiable = False
        await use_card(duel)


@always(PHASE_BEGINS[END])
async def chu_chu(me: Seat, phase: Phase) -> None:
    await draw(me)


@plays("hong_yan", ATTACK + 1)
def set_two_men_at_each_other(mind: Mind) -> Plan | None:
    cards = mind.payable(7)[:1]
    foes = [foe for foe in mind.victims() if foe.male]
    champions = [one for one in mind.friends() if one.hp > 2 and one.hand_size > 2]
    for first in foes if cards else ():
        for second in foes + (champions if first.hand_size < 2 else []):
            if mind.can_name(second, cards, [first]):
                return Plan(cards, [first, second])
    return None
