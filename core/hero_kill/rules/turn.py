"""Turns and their phases (C9 to C14, C30, C50)."""

from shaguan.core.engine.phrase import phrase
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.effects import Until
from shaguan.core.hero_kill.moments import (
    ABOUT_TO_DRAW,
    DISCARD,
    DRAW,
    JUDGEMENT,
    PHASE_BEGINS,
    PHASE_ENDS,
    PHASES,
    PLAY,
    START,
    Draw,
    Phase,
)
from shaguan.core.hero_kill.rules import caps
from shaguan.core.hero_kill.rules.credit import credit_hand_limit
from shaguan.core.hero_kill.rules.ending import end_game
from shaguan.core.hero_kill.rules.moves import discard, draw, lay_down, settle, sweep
from shaguan.core.hero_kill.rules.nullify import is_nullified, new_thread
from shaguan.core.hero_kill.rules.picking import pick
from shaguan.core.hero_kill.rules.play_phase import play_phase
from shaguan.core.hero_kill.rules.reach import hand_limit
from shaguan.core.hero_kill.rules.states import expire_marks
from shaguan.core.hero_kill.rules.windows import fire
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Table, Turn
from shaguan.core.hero_kill.terms import hand_cards


async def take_turns(table: Table) -> None:
    """Plays on from the resting point that the state is at, until the game ends."""
    while True:
        fresh = table.turn.phase == START and not table.turn.begun
        if not fresh or (table.current.alive and _open_turn(table.current)):
            await _run_phases(table.current)
        _pass_turn(table)


def _open_turn(me: Seat) -> bool:
    if me.marks:
        expire_marks(me, Until.NEXT_OWN_TURN)
    if me.face_down:
        me.face_down = False
        me.table.tell(told.TurnSkipped(me.number))
        return False
    me.table.tell(told.TurnBegan(me.number, me.table.round))
    return True


async def _run_phases(me: Seat) -> None:
    table, turn = me.table, me.table.turn
    for phase in PHASES[PHASES.index(turn.phase) :]:
        if not me.alive:
            return
        if phase in turn.skipped and not turn.begun:
            table.tell(told.PhaseSkipped(me.number, phase))
            continue
        turn.phase = phase
        if not turn.begun and PHASE_BEGINS[phase] in table.listeners:
            await fire(PHASE_BEGINS[phase], Phase(me), me)
        turn.begun = True
        if me.alive and phase in _BODIES:
            await _BODIES[phase](me)
        if me.alive and PHASE_ENDS[phase] in table.listeners:
            await fire(PHASE_ENDS[phase], Phase(me), me)
        turn.begun = False


def _pass_turn(table: Table) -> None:
    table.turns += 1
    if table.turns >= caps.TURNS:
        caps.reach_cap(table, "turns")
        end_game(table, (), "turns")
    for seat in table.seats:
        seat.used.clear()
        if seat.marks:
            expire_marks(seat, Until.TURN_ENDS)
    table.current = _next_seat(table)
    table.turn = Turn()
    table.reorder()


def _next_seat(table: Table) -> Seat:
    while table.extra_turns:
        seat = table.seat(table.extra_turns.pop(0))
        if seat.alive:
            return seat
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
        if me.alive and face in me.delayed:
            await settle(lay_down(me.table, face.cards))
            nullified = await is_nullified(face, None, me, new_thread(me))
            await face.kind.rule.fall_due(me, face, nullified)
            sweep(me.table, face.cards)


async def _draw_phase(me: Seat) -> None:
    due = Draw()
    await fire(ABOUT_TO_DRAW, due, me)
    await draw(me, due.count)


async def _discard_phase(me: Seat) -> None:
    if me.modifiers:
        credit_hand_limit(me)
    excess = len(me.hand) - hand_limit(me)
    if excess > 0 and (
        chosen := await pick(me, phrase("ask.discard", number=excess), hand_cards(excess))
    ):
        await discard(me, chosen.cards)


_BODIES = {
    JUDGEMENT: _judgement_phase,
    DRAW: _draw_phase,
    PLAY: play_phase,
    DISCARD: _discard_phase,
}
