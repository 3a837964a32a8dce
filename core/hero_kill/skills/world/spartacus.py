"""Spartacus."""

from shaguan.core.hero_kill.kit import (
    CARD_USED,
    DODGE,
    NULLIFY,
    PHASE_BEGINS,
    PLAY,
    SLASH,
    START,
    YES,
    Mind,
    Modifier,
    Phase,
    Plan,
    Seat,
    Status,
    Until,
    Use,
    answers,
    mark,
    may,
    skip_phase,
)

_MOST_SHACKLES = 2
shackle = Status("shackle", "jia_suo", Until.REMOVED)


@may(PHASE_BEGINS[START], only=lambda me, phase: me.marked(shackle) < _MOST_SHACKLES)
async def _bide_time(me: Seat, phase: Phase) -> None:
    skip_phase(me, PLAY)
    mark(me, shackle, me.marked(shackle) + 1)


jia_suo = (_bide_time, Modifier(hand_limit=lambda me, limit: limit + me.marked(shackle)))


@may(
    CARD_USED,
    only=lambda me, use: (
        me.marked(shackle) and me.in_play_phase and use.face.family in (SLASH, "duel")
    ),
)
async def zao_fan(me: Seat, use: Use) -> None:
    mark(me, shackle, me.marked(shackle) - 1)
    use.bonus += 1


@answers("jia_suo")
def rest_when_there_is_little_to_play(mind: Mind) -> Plan | None:
    me = mind.me
    if any(face.family == "prison" for face in me.delayed):
        return YES
    has_room = len(mind.hand) + 2 <= me.hand_limit + 1
    is_idle = all(card.family in (DODGE, NULLIFY) for card in mind.hand)
    return YES if has_room and is_idle and not mind.is_stalled() else None


@answers("zao_fan")
def strike_hard_at_a_foe_who_may_not_answer(mind: Mind) -> Plan | None:
    targets = [mind.view.players[seat - 1] for seat in mind.facts["aimed_at"]]
    if any(mind.is_friend(one) for one in targets):
        return None
    is_full = mind.me.marked(shackle.id) == _MOST_SHACKLES
    return YES if is_full or any(one.hand_size <= 3 for one in targets) else None
