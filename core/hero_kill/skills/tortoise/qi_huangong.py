"""Duke Huan of Qi."""

from shaguan.core.hero_kill.kit import (
    BEFORE_PHASE,
    DISCARD,
    MEDICINE,
    TIDY_UP,
    Mind,
    Phase,
    Picked,
    Plan,
    Seat,
    Status,
    Targets,
    Until,
    active,
    always,
    another,
    begin_state,
    gain,
    hold_contest,
    needs_a_hand,
    plays,
    skip_phase,
    with_hand,
)


@always(BEFORE_PHASE[DISCARD])
async def _keep_everything(me: Seat, phase: Phase) -> None:
    skip_phase(me, DISCARD)


hegemon = Status("hegemon", "zhi_ba", Until.TURN_ENDS, (_keep_everything,), is_state=True)


@active(targets=Targets(1, another, with_hand), only=needs_a_hand, per_turn=1)
async def zhi_ba(me: Seat, picked: Picked) -> None:
    held = await hold_contest(me, picked.target)
    if held and held.winner is me:
        await begin_state(me, hegemon)
    elif held:
        await gain(me, held.cards[1:])


@plays("zhi_ba", TIDY_UP + 4)
def cost_a_foe_a_card_either_way(mind: Mind) -> Plan | None:
    foe = mind.first(mind.foes()) if mind.count(MEDICINE) < len(mind.hand) else None
    return Plan(targets=[foe]) if foe else None
