"""The end of a game (C52)."""

from collections.abc import Iterable
from typing import NoReturn

from shaguan.core.engine.game import Outcome, Unwind
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Table


def end_game(table: Table, winners: Iterable[Seat], reason: str) -> NoReturn:
    numbers = sorted(seat.number for seat in winners)
    for seat in table.seats:
        seat.role_shown = True
    table.outcome = Outcome(numbers, table.capped)
    table.mode.conclude(table)
    table.outcome.sides = {seat.number: table.mode.side(seat) for seat in table.seats}
    table.tell(told.GameOver(tuple(numbers), reason))
    raise Unwind
