"""Putting marks on seats, and taking them off when their time is up."""

from collections.abc import Sequence

from shaguan.core.engine.requests import Purpose
from shaguan.core.hero_kill.card import Face
from shaguan.core.hero_kill.moments import State
from shaguan.core.hero_kill.rules.windows import fire
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.status import Status, Until
from shaguan.core.hero_kill.timing import STATE_BEGINS
from shaguan.core.hero_kill.wiring import SUPPRESSED_BY

_AT_THE_GIVERS_TURN = (Until.GIVERS_NEXT_TURN,)
_WITH_THE_GIVER = (Until.GIVERS_NEXT_TURN, Until.GIVER_DIES)


def mark(
    seat: Seat, status: Status, number: int = 1, *, by: Seat | None = None, word: str = ""
) -> None:
    """Sets its number; 0 takes it off. For a skill's lasting effect, use `begin_state`."""
    if not number:
        unmark(seat, status)
    elif seat.alive and (by is None or by.alive or status.until not in _WITH_THE_GIVER):
        if seat.spared and status.silences:
            seat.spared = []
        seat.marks[status.id] = number
        seat.mark_givers[status.id] = (by or seat).number
        seat.mark_words[status.id] = word
        seat.table.rewire(seat)


def mark_seats(seat: Seat, status: Status, named: Sequence[Seat]) -> None:
    """For a mark that shows several seats."""
    mark(seat, status, sum({1 << one.number for one in named}))


def unmark(seat: Seat, status: Status) -> None:
    if number := seat.marks.pop(status.id, 0):
        seat.mark_givers.pop(status.id, None)
        seat.mark_words.pop(status.id, None)
        seat.table.rewire(seat)
        if status.mutual:
            unmark(seat.table.seat(number), status)


async def allows_state(seat: Seat, by: Seat, purpose: Purpose = Purpose.HELP) -> bool:
    """Whether the skill now resolving may leave its lasting effect. `purpose` is for `seat`."""
    state = State(seat, by, seat.table.resolving[-1], purpose)
    await fire(STATE_BEGINS, state, seat)
    return seat.alive and not state.stopped


async def begin_state(
    seat: Seat,
    status: Status,
    number: int = 1,
    *,
    by: Seat | None = None,
    word: str = "",
    purpose: Purpose = Purpose.HELP,
) -> bool:
    """Marks a seat with a bonus, ban or protection, unless a skill cancels it."""
    if allowed := await allows_state(seat, by or seat, purpose):
        mark(seat, status, number, by=by, word=word)
    return allowed


def set_tag(holder: Seat, face: Face, name: str, number: int) -> None:
    """A card that is SUPPRESSED_BY a seat has no effect until that seat's next turn."""
    holder.table.tags.setdefault(face.cards[0], {})[name] = number
    holder.table.rewire(holder)


def expire_marks(seat: Seat, *moments: Until) -> None:
    for status in [seat.table.library.statuses[name] for name in seat.marks]:
        if status.until in moments and not status.is_pile:
            unmark(seat, status)


def expire_gifts(giver: Seat) -> None:
    """Its turn has come, or it has died."""
    table = giver.table
    moments = _AT_THE_GIVERS_TURN if giver.alive else _WITH_THE_GIVER
    for seat in table.order:
        if seat.marks:
            given = [name for name, number in seat.mark_givers.items() if number == giver.number]
            for status in (table.library.statuses[name] for name in given):
                if status.until in moments and not status.is_pile:
                    unmark(seat, status)
    for card, tags in table.tags.items():
        if tags.get(SUPPRESSED_BY) == giver.number:
            del tags[SUPPRESSED_BY]
            if holder := table.holder.get(card):
                table.rewire(holder)
