"""Dying, rescue and death (C37, C38, C51)."""

from shaguan.core.engine.driver import Ask, Gather
from shaguan.core.engine.phrase import phrase
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import MEDICINE
from shaguan.core.hero_kill.moments import ABOUT_TO_DIE, ENTERS_DYING, SEAT_DIED, Death, Use
from shaguan.core.hero_kill.rules.moves import discard
from shaguan.core.hero_kill.rules.responses import CardQuestion, Wanted
from shaguan.core.hero_kill.rules.using import use_card
from shaguan.core.hero_kill.rules.windows import fire
from shaguan.core.hero_kill.seat import Seat

_A_MEDICINE = Wanted(MEDICINE, used=True)


async def resolve_dying(seat: Seat, killer: Seat | None) -> None:
    if seat.hp > 0 or seat.dying or not seat.alive:
        return
    seat.dying = True
    seat.table.tell(told.Dying(seat.number))
    await fire(ENTERS_DYING, Death(seat, killer), seat)
    await _rescue(seat)
    if seat.dying:
        await die(seat, killer)


async def _rescue(seat: Seat) -> None:
    """One pass. All who are left are asked at once, and the first who is willing acts."""
    table = seat.table
    waiting = table.order[:]
    while seat.dying and (waiting := [one for one in waiting if one.alive]):
        prompt = phrase("ask.rescue", target=seat.number, needs=1 - seat.hp)
        questions = [CardQuestion(one, prompt, _A_MEDICINE) for one in waiting]
        answers = await Ask(questions, Gather.IN_ORDER)
        willing = [place for place, one in enumerate(waiting) if answers[one.number].option]
        if not willing:
            return
        waiting = waiting[willing[0] :]
        rescuer = waiting[0]
        await use_card(Use(rescuer, questions[willing[0]].face(answers[rescuer.number]), [seat]))


async def die(seat: Seat, killer: Seat | None = None) -> None:
    table = seat.table
    if seat.alive:
        # However it came to this, more harm in this window must not start a rescue.
        seat.dying = True
        await fire(ABOUT_TO_DIE, Death(seat, killer), seat)
    if not seat.alive:
        return
    seat.alive = seat.dying = False
    seat.role_shown = True
    table.reorder()
    table.rewire(seat)
    table.tell(told.Died(seat.number, seat.role, killer.number if killer else 0))
    table.mode.check_victory(table)
    await fire(SEAT_DIED, Death(seat, killer), seat)
    seat.marks = {}
    seat.chained = seat.face_down = False
    await discard(seat, seat.cards + [card for face in seat.delayed for card in face.cards])
    if killer and killer.alive:
        await table.mode.reward(killer, seat)
