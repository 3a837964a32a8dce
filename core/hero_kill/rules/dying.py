"""Dying, rescue and death (C37, C38, C51)."""

from itertools import chain

from shaguan.core.engine.driver import Ask, Gather
from shaguan.core.engine.events import SPECTATOR
from shaguan.core.engine.phrase import phrase
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import MEDICINE, Face
from shaguan.core.hero_kill.moments import Death, Use
from shaguan.core.hero_kill.rules.marks import expire_gifts
from shaguan.core.hero_kill.rules.moves import discard
from shaguan.core.hero_kill.rules.responses import Wanted, poll
from shaguan.core.hero_kill.rules.using import use_card
from shaguan.core.hero_kill.rules.windows import fire
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.timing import (
    ABOUT_TO_DIE,
    ABOUT_TO_ENTER_DYING,
    DEATH_SETTLED,
    ENTERS_DYING,
    JUST_DIED,
    OWN_RESCUE,
    SEAT_DIED,
)


async def resolve_dying(seat: Seat, killer: Seat | None) -> None:
    if seat.hp > 0 or seat.dying or not seat.alive:
        return
    await fire(ABOUT_TO_ENTER_DYING, brink := Death(seat, killer), seat)
    if brink.stopped or seat.hp > 0 or seat.dying or not seat.alive:
        return
    seat.dying = True
    seat.table.tell(told.Dying(seat.number))
    await fire(ENTERS_DYING, Death(seat, killer), seat)
    order = seat.table.order[:]
    if seat.dying and any(trigger.window is OWN_RESCUE for trigger in seat.triggers):
        await _rescue(seat, order[: seat.place])
        order = order[order.index(seat) :]
        if seat.dying:
            await fire(OWN_RESCUE, Death(seat, killer), seat)
    await _rescue(seat, order)
    if seat.dying:
        await die(seat, killer)


async def _rescue(seat: Seat, waiting: list[Seat]) -> None:
    """One pass. All who are left are asked at once, and the first who is willing acts."""
    want = Wanted(MEDICINE, used=True, target=seat)
    waiting = [one for one in waiting if seat.table.mode.may_save(one, seat)]
    while seat.dying and (waiting := [one for one in waiting if _may_help(one, want)]):
        prompt = phrase("ask.rescue", target=seat.number, needs=1 - seat.hp)
        questions = poll(waiting, prompt, want)
        answers = await Ask(questions, Gather.IN_ORDER) if questions else {}
        willing = [one for one in questions if answers[one.seat].option]
        if not willing:
            return
        rescuer = seat.table.seat(willing[0].seat)
        waiting = waiting[waiting.index(rescuer) :]
        if face := await willing[0].commit(answers[rescuer.number]):
            await use_card(Use(rescuer, face, [seat]))


def _may_help(seat: Seat, want: Wanted) -> bool:
    """One whom a skill openly forbids to is not asked."""
    why = want.bar(seat, Face(seat.table.library.kinds[MEDICINE])) if seat.table.bans else None
    if why and "skill" in why.args and seat.alive:
        seat.table.skill_tally[why.args["skill"]] += 1
    return seat.alive and not why


async def die(seat: Seat, killer: Seat | None = None) -> None:
    table, last_moment, deaths = seat.table, Death(seat, killer), seat.deaths
    if seat.alive:
        # However it came to this, more harm in this window must not start a rescue.
        seat.dying = True
        await fire(ABOUT_TO_DIE, last_moment, seat)
    if not seat.alive or seat.deaths != deaths:
        return
    seat.alive = seat.dying = False
    seat.deaths += 1
    killer = last_moment.killer
    table.turn.cut |= seat.has_turn
    seat.role_shown = True
    table.reorder()
    table.rewire(seat)
    title = table.mode.title(seat, SPECTATOR) if seat.role else None
    by, by_gender = (killer.number, killer.gender) if killer else (0, "")
    as_it_fell = (title[0] if title else None, len(seat.hand), seat.gender, by_gender)
    table.tell(told.Died(seat.number, seat.role, by, *as_it_fell))
    await fire(JUST_DIED, death := Death(seat, killer, last_moment.rewarded), seat)
    table.mode.check_victory(table)
    await fire(SEAT_DIED, Death(seat, killer), seat)
    await clear_away(seat)
    if killer and killer.alive and death.rewarded:
        await table.mode.reward(killer, seat)
    await fire(DEATH_SETTLED, death, seat)


async def clear_away(seat: Seat) -> None:
    """All that a dead seat leaves."""
    expire_gifts(seat)
    seat.chained = seat.face_down = False
    await discard(seat, [*seat.cards, *seat.delayed_cards, *chain(*seat.piles.values())])
    statuses = seat.table.library.statuses
    seat.marks = {name: n for name, n in seat.marks.items() if statuses[name].outlasts_death}
    seat.mark_words, seat.mark_givers = {}, {}


def revive(seat: Seat, hp: int) -> None:
    """A mode's doing, so the mode tells of it."""
    seat.alive, seat.hp = True, hp
    seat.table.reorder()
    seat.table.rewire(seat)
