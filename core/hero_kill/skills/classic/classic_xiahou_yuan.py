"""Xiahou Yuan."""

from shaguan.core.hero_kill.kit import (
    BEFORE_PHASE,
    CHEAP,
    DODGE,
    DRAW,
    JUDGEMENT,
    PLAY,
    SLASH,
    Cards,
    Mind,
    Phase,
    Plan,
    Purpose,
    Seat,
    Targets,
    Use,
    answers,
    discard,
    equipment,
    offer,
    own_cards,
    skip_phase,
    use_bar_on,
    use_card,
    virtual,
    when,
    will_skip,
)

_ANY_DISTANCE = Targets(
    1, lambda me, seat, so_far: use_bar_on(me, virtual(me, SLASH), seat, ranged=False)
)


async def _dash(me: Seat, phase: Phase, cost: Cards | None, *given_up: str) -> None:
    if any(will_skip(me, one) for one in given_up):
        return
    facts = {"pays": cost is not None, "whole": True}
    if picked := await offer(me, phase, cost, _ANY_DISTANCE, purpose=Purpose.HARM, facts=facts):
        for one in given_up:
            skip_phase(me, one)
        await discard(me, picked.cards)
        if me.alive and picked.target.alive:
            await use_card(Use(me, virtual(me, SLASH), [picked.target]))


@when(BEFORE_PHASE[JUDGEMENT])
async def _instead_of_drawing(me: Seat, phase: Phase) -> None:
    await _dash(me, phase, None, JUDGEMENT, DRAW)


@when(BEFORE_PHASE[PLAY])
async def _instead_of_playing(me: Seat, phase: Phase) -> None:
    await _dash(me, phase, own_cards(1, equipment), PLAY)


shen_su = (_instead_of_drawing, _instead_of_playing)


@answers("shen_su")
def dash_for_a_kill_or_when_little_is_lost(mind: Mind) -> Plan | None:
    foe = mind.first(mind.victims())
    if foe is None:
        return None
    exposed = foe.hp == 1 and foe.hand_size < 2
    if not mind.facts["pays"]:
        return Plan(targets=[foe]) if exposed or mind.me.delayed or mind.excess > 0 else None
    cards = mind.payable(99 if exposed else CHEAP + 1)[:1]
    idle = all(card.family == DODGE or card in cards for card in mind.hand)
    worth_it = idle or (exposed and not (mind.count(SLASH) and mind.me.reaches(foe)))
    return Plan(cards, [foe]) if cards and worth_it else None
