"""Napoleon."""

from shaguan.core.hero_kill.kit import (
    ATTACK,
    DODGE,
    SLASH,
    TOOK_DAMAGE,
    Damage,
    Mind,
    Modifier,
    Picked,
    Plan,
    Purpose,
    Seat,
    Status,
    Targets,
    Until,
    active,
    always,
    another,
    begin_state,
    deal,
    in_range,
    mark,
    phrase,
    plays,
    remark,
)

_FULL = 3
_COVER, _STRIKE = "fan_pu_cover", "fan_pu_strike"

command = Status("command", "tong_ling", Until.REMOVED)
_no_slashes = Modifier(shields_from=lambda me, face: face.family == SLASH)
dug_in = Status("dug_in", "fan_pu", Until.NEXT_OWN_TURN, (_no_slashes,), is_state=True)
_victim = Targets(1, another, in_range, for_choice=_STRIKE)


@always(
    TOOK_DAMAGE,
    anyone=True,
    only=lambda me, hit: hit.target is not me and me.marked(command) < _FULL,
)
async def tong_ling(me: Seat, hit: Damage) -> None:
    mark(me, command, me.marked(command) + 1)


@active(
    targets=_victim,
    choices=lambda me: (_COVER, _STRIKE) if _victim.in_sight(me) else (_COVER,),
    only=lambda me: None if me.marked(command) >= _FULL else phrase("why.fan_pu_marks"),
    per_turn=1,
    purpose=Purpose.HARM,
)
async def fan_pu(me: Seat, picked: Picked) -> None:
    mark(me, command, me.marked(command) - _FULL)
    if picked.choice == _STRIKE:
        await deal(Damage(picked.target, 1, me))
    elif await begin_state(me, dug_in):
        remark(me, phrase("remark.fan_pu"))


@plays("fan_pu", ATTACK - 1)
def strike_unless_cover_is_needed(mind: Mind) -> Plan | None:
    me = mind.me
    foe = next((foe for foe in mind.victims() if me.reaches(foe)), None)
    if foe and (foe.hp == 1 or me.hp + mind.count(DODGE) > 2):
        return Plan(targets=[foe], choice=_STRIKE)
    return Plan(choice=_COVER)
