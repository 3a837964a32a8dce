"""Su Dingfang."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    JUDGEMENT,
    PHASE_BEGINS,
    SLASH,
    START,
    Draw,
    Mind,
    Phase,
    Plan,
    Purpose,
    Seat,
    Status,
    Targets,
    Until,
    Use,
    always,
    answers,
    in_range,
    mark,
    offer,
    skip_phase,
    use_bar_on,
    use_card,
    virtual,
    when,
)


@always(ABOUT_TO_DRAW)
async def _draw_one_fewer(me: Seat, due: Draw) -> None:
    due.count -= 1


travelling_light = Status("travelling_light", "tu_xi", Until.TURN_ENDS, (_draw_one_fewer,))
_open_to_a_slash = Targets(
    1, in_range, lambda me, seat, so_far: use_bar_on(me, virtual(me, SLASH), seat)
)


@when(PHASE_BEGINS[START])
async def tu_xi(me: Seat, phase: Phase) -> None:
    if picked := await offer(me, phase, targets=_open_to_a_slash, purpose=Purpose.HARM):
        skip_phase(me, JUDGEMENT)
        mark(me, travelling_light)
        await use_card(Use(me, virtual(me, SLASH), [picked.target]))


@answers("tu_xi")
def raid_a_foe_in_range(mind: Mind) -> Plan | None:
    foe = mind.first(mind.victims())
    return Plan(targets=[foe]) if foe else None
