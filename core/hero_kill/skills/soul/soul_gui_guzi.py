"""Soul Guiguzi."""

from shaguan.core.hero_kill.kit import (
    CHEAP,
    DISARM,
    END,
    PHASE_BEGINS,
    Mind,
    Phase,
    Picked,
    Plan,
    Seat,
    Targets,
    active,
    always,
    discard,
    draw,
    hand_cards,
    must_discard,
    own_cards,
    phrase,
    plays,
    set_chained,
)


@active(own_cards(), Targets(1), per_turn=1)
async def bai_he(me: Seat, picked: Picked) -> None:
    target = picked.target
    await discard(me, picked.cards)
    set_chained(target, not target.chained)
    prompt = phrase("ask.bai_he", skill="bai_he", source=me.number)
    if target.chained:
        await draw(target)
    else:
        await must_discard(target, prompt, hand_cards())


@active(hand_cards(2), Targets(3), per_turn=1)
async def yin_yang(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    for target in picked.targets:
        set_chained(target, not target.chained)


@always(PHASE_BEGINS[END], only=lambda me, phase: any(seat.chained for seat in me.table.order))
async def xiu_shen(me: Seat, phase: Phase) -> None:
    await draw(me, 2)


@plays("bai_he", DISARM + 7)
def keep_a_chain_on_the_table(mind: Mind) -> Plan | None:
    """A lone chain carries no damage, so he wears the first one himself, for the card."""
    chained = [one for one in mind.view.living if one.chained]
    if not chained:
        targets = [mind.me]
    elif len(chained) > 1 and mind.excess > 0:
        targets = [
            one for one in chained if one is mind.me or (mind.is_friend(one) and not one.hand_size)
        ]
    else:
        targets = []
    cards = mind.payable(7)[:1] if targets else []
    return Plan(cards, targets[:1]) if cards else None


@plays("yin_yang", DISARM + 6)
def chain_foes_and_free_friends(mind: Mind) -> Plan | None:
    cards = mind.payable(7 if mind.excess > 1 else CHEAP)[:2]
    targets = [one for one in (mind.me, *mind.friends()) if one.chained]
    targets += [foe for foe in mind.foes() if not foe.chained]
    return Plan(cards, targets[:3]) if len(cards) == 2 and len(targets) >= 3 else None
