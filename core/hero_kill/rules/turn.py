"""Turns and their phases (C9 to C14, C30, C50)."""

from collections.abc import Awaitable, Callable

from shaguan.core.engine.game import Unwind
from shaguan.core.engine.phrase import phrase
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import Face
from shaguan.core.hero_kill.moments import (
    DISCARD,
    DRAW,
    HAND,
    JUDGEMENT,
    PHASES,
    PLAY,
    START,
    Draw,
    Due,
    Move,
    Phase,
)
from shaguan.core.hero_kill.rules import caps
from shaguan.core.hero_kill.rules.credit import credit_hand_limit
from shaguan.core.hero_kill.rules.dying import clear_away, resolve_dying
from shaguan.core.hero_kill.rules.marks import expire_gifts, expire_marks
from shaguan.core.hero_kill.rules.moves import (
    delay,
    discard,
    draw,
    lay_down,
    lift,
    on_table,
    settle,
    sweep,
)
from shaguan.core.hero_kill.rules.nullify import is_nullified, new_thread
from shaguan.core.hero_kill.rules.picking import pick
from shaguan.core.hero_kill.rules.play_phase import play_phase
from shaguan.core.hero_kill.rules.reach import hand_limit
from shaguan.core.hero_kill.rules.states import switch_off_failing
from shaguan.core.hero_kill.rules.windows import fire
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.status import Until
from shaguan.core.hero_kill.table import Table, Turn
from shaguan.core.hero_kill.terms import hand_cards
from shaguan.core.hero_kill.timing import (
    ABOUT_TO_DRAW,
    BEFORE_PHASE,
    BEFORE_TURN,
    DISCARDED_OVER_LIMIT,
    DISCARDED_PERFORCE,
    DREW,
    PHASE_BEGINS,
    PHASE_ENDS,
    TRICK_FALLS_DUE,
    TURN_ENDS,
    TURN_OVER,
)
from shaguan.core.hero_kill.wiring import SUPPRESSED_BY, USER


class BreakIn(Unwind):
    """Raised by a mode to drop all that is resolving and end the turn. Then `then` is run."""

    def __init__(self, then: Callable[[], Awaitable[None]]) -> None:
        super().__init__()
        self.then = then


async def take_turns(table: Table) -> None:
    """Plays on from the resting point that the state is at, until the game ends."""
    while True:
        try:
            await _take_turn(table.current)
        except BreakIn as interruption:
            await _break_off(table, interruption)
        await _pass_turn(table)


async def _take_turn(me: Seat) -> None:
    turn = me.table.turn
    fresh = turn.phase == START and not turn.begun
    if fresh and me.alive and BEFORE_TURN in me.windows:
        await fire(BEFORE_TURN, Phase(me), me)
    turn.cut = not me.alive
    if not fresh or (me.alive and _open_turn(me)):
        await _run_phases(me)
        if TURN_ENDS in me.windows:
            await fire(TURN_ENDS, Phase(me), me)
    if TURN_OVER in me.windows:
        await fire(TURN_OVER, Phase(me), me)


async def _break_off(table: Table, interruption: BreakIn) -> None:
    """A death or a rescue that was under way is still seen through."""
    table.resolving, table.partings, table.backs = [], [], {}
    table.turn.cut = True
    sweep(table, table.processing[:])
    dying = [seat for seat in table.order if seat.dying]
    for seat in dying:
        seat.dying = False
    await interruption.then()
    statuses = table.library.statuses
    for seat in table.seats:
        # Such a pile is only held while its skill resolves.
        for name in [name for name in seat.piles if statuses[name].until is Until.TURN_ENDS]:
            await discard(seat, seat.piles[name][:])
        if table.mode.is_out(seat):
            await clear_away(seat)
        elif seat in dying or not any(one.lives_at_zero for one in seat.modifiers):
            await resolve_dying(seat, None)
    await fire(TURN_OVER, Phase(table.current), table.current)


def _open_turn(me: Seat) -> bool:
    if me.marks:
        expire_marks(me, Until.NEXT_OWN_TURN)
    expire_gifts(me)
    if me.face_down:
        me.face_down = False
        me.table.tell(told.TurnSkipped(me.number))
        return False
    me.table.tell(told.TurnBegan(me.number, me.table.round))
    return True


async def _run_phases(me: Seat) -> None:
    table, turn = me.table, me.table.turn
    for phase, before, begins, body, ends in _STEPS[PHASES.index(turn.phase) :]:
        if table.failing:
            switch_off_failing(table)
        if before in me.windows and not turn.begun:
            await fire(before, Phase(me), me)
        if turn.cut:
            return
        if phase in turn.skipped and not turn.begun:
            table.tell(told.PhaseSkipped(me.number, phase))
            continue
        turn.phase = phase
        if begins in me.windows and not turn.begun:
            await fire(begins, Phase(me), me)
        turn.begun = True
        if body is not None and not turn.cut:
            await body(me)
        if ends in me.windows and not turn.cut:
            await fire(ends, Phase(me), me)
        turn.begun = False


async def _pass_turn(table: Table) -> None:
    table.turns += 1
    if table.turns >= caps.TURNS:
        caps.reach_cap(table, "turns")
        await table.mode.out_of_turns(table)
    for seat in table.seats:
        if seat.used:
            seat.used.clear()
        if seat.marks:
            expire_marks(seat, Until.TURN_ENDS, *[Until.OWN_TURN_ENDS] * seat.has_turn)
    table.discarded = []
    table.current = _extra_turn(table) or await table.mode.next_seat(table)
    table.turn = Turn()
    table.reorder()


def _extra_turn(table: Table) -> Seat | None:
    while table.extra_turns:
        seat = table.seat(table.extra_turns.pop(0))
        if seat.alive:
            return seat
    return None


def next_round_the_ring(table: Table) -> Seat:
    place = table.ring.index(table.seat(table.passes_from))
    while True:
        place = (place + 1) % len(table.ring)
        if place == 0:
            table.round += 1
        if table.ring[place].alive:
            table.passes_from = table.ring[place].number
            return table.ring[place]


async def _judgement_phase(me: Seat) -> None:
    for face in me.delayed[::-1]:
        is_on = not me.table.turn.cut and JUDGEMENT not in me.table.turn.skipped
        if is_on and face in me.delayed and not me.table.tag(face, SUPPRESSED_BY):
            await _resolve_delayed(me, face)


async def _resolve_delayed(me: Seat, face: Face) -> None:
    table, place = me.table, me.delayed.index(face)
    user = table.tag(face, USER)
    due = Due(me, face, table.seat(user) if user else None)
    await settle(lay_down(table, face.cards))
    await fire(TRICK_FALLS_DUE, due, me)
    due.nullified = due.nullifiable and await is_nullified(face, None, me, new_thread(me))
    await face.kind.rule.fall_due(due)
    is_free = all(other.id != face.id for other in me.delayed)
    if due.stays and me.alive and on_table(face, table) and is_free:
        lift(table, face.cards)
        delay(me, face, table.tags.get(face.cards[0]))
        me.delayed.insert(place, me.delayed.pop())
    sweep(table, face.cards)


async def _draw_phase(me: Seat) -> None:
    due = Draw()
    if ABOUT_TO_DRAW in me.windows:
        await fire(ABOUT_TO_DRAW, due, me)
    due.cards, due.stopped = await draw(me, due.count), False
    if DREW in me.windows:
        await fire(DREW, due, me)


async def _discard_phase(me: Seat) -> None:
    if not me.hand:
        return
    if me.modifiers:
        credit_hand_limit(me)
    excess = len(me.hand) - hand_limit(me)
    if excess > 0 and (
        chosen := await pick(me, phrase("ask.discard", number=excess), hand_cards(excess))
    ):
        await discard(me, chosen.cards)
        for card in chosen.cards:
            await card.kind.rule.discarded_over_limit(me)
        for window in (DISCARDED_OVER_LIMIT, DISCARDED_PERFORCE):
            if window in me.windows:
                await fire(window, Move(me, list(chosen.cards), [HAND] * len(chosen.cards)), me)


_BODIES = {
    JUDGEMENT: _judgement_phase,
    DRAW: _draw_phase,
    PLAY: play_phase,
    DISCARD: _discard_phase,
}
_STEPS = [
    (phase, BEFORE_PHASE[phase], PHASE_BEGINS[phase], _BODIES.get(phase), PHASE_ENDS[phase])
    for phase in PHASES
]
