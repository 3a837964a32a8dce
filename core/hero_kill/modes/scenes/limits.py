"""A scene's time limit, and the side that wins when it runs out (S2)."""

from typing import NoReturn

from shaguan.core.files import Fields, bad
from shaguan.core.hero_kill.effects import rule
from shaguan.core.hero_kill.moments import Phase
from shaguan.core.hero_kill.roles import LORD, LOYALIST, RENEGADE, ROLES
from shaguan.core.hero_kill.rules.ending import end_game
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.timing import BEFORE_TURN, TURN_OVER

LIMITS = ONE_TURN, ONE_ROUND = "one_turn", "one_round"
STARTER = "starter"


def _side(role: str) -> str:
    return LORD if role == LOYALIST else role


def read_limit(table: Table, scene: Fields) -> None:
    given = [limit for limit in LIMITS if limit in scene]
    if len(given) > 1:
        raise bad(given[1], "bad.two_limits")
    for limit in given:
        side = _side(scene.name(limit, "role", ROLES))
        if all(_side(seat.role) != side for seat in table.seats):
            raise bad(limit, "bad.no_such_side", role=side)
        table.notes |= {limit: side, STARTER: table.current.number}


def _run_out(table: Table, limit: str) -> NoReturn:
    side = table.notes[limit]
    winners = [
        seat
        for seat in table.seats
        if _side(seat.role) == side and (seat.alive or side != RENEGADE)
    ]
    end_game(table, winners, f"time_{side}" if winners else "nobody")


def mind_the_round(table: Table, last: Seat, following: Seat) -> None:
    """The turn is passing between these two, and may pass over a starter who has died."""
    if ONE_ROUND in table.notes:
        place = table.ring.index(last) + 1
        ahead = table.ring[place:] + table.ring[:place]
        if table.seat(table.notes[STARTER]) in ahead[: ahead.index(following) + 1]:
            _run_out(table, ONE_ROUND)


@rule(TURN_OVER, only=lambda seat, phase: ONE_TURN in seat.table.notes, last=True)
async def first_turn_ends(seat: Seat, phase: Phase) -> None:
    _run_out(seat.table, ONE_TURN)


@rule(BEFORE_TURN, only=lambda seat, phase: ONE_ROUND in seat.table.notes and seat.table.turns)
async def extra_turn_begins(seat: Seat, phase: Phase) -> None:
    if seat.number == seat.table.notes[STARTER]:
        _run_out(seat.table, ONE_ROUND)
