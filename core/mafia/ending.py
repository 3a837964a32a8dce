"""Deaths, and whether they have decided the game (M33 to M37)."""

from typing import NoReturn

from shaguan.core.engine.game import Outcome, Unwind
from shaguan.core.mafia import told
from shaguan.core.mafia.shapes import (
    CIVILIAN,
    DOCTOR,
    EVIL,
    GOOD,
    KILLER_CAMP,
    POLICE,
    Death,
    camp_of,
)
from shaguan.core.mafia.table import Table

QUIET_ROUNDS = 3
_KILLERS_GOALS: dict[str, dict[str, tuple[str, ...]]] = {
    "simple": {"good_dead": (CIVILIAN, DOCTOR, POLICE)},
    "police": {"police_dead": (POLICE,), "civilians_dead": (CIVILIAN, DOCTOR)},
}


def die(table: Table, seat: int, *, at_night: bool, shown: str) -> None:
    table.record.living.remove(seat)
    table.record.deaths.append(Death(table.record.day, seat, at_night, shown))
    if camp_of(table.roles[seat]) == GOOD:
        table.owed_words.append(seat)


def goals_met(table: Table) -> dict[str, str]:
    """By camp. A scene may lack a role, and then nobody wins by its being dead."""
    met = {} if table.living(*KILLER_CAMP) else {GOOD: "killers_dead"}
    for goal, roles in _KILLERS_GOALS[table.values["rules"]].items():
        if not table.living(*roles) and any(role in table.record.counts for role in roles):
            met[EVIL] = goal
    return met


def check_victory(table: Table) -> None:
    met = goals_met(table)
    if len(met) > 1:
        _end(table, "", "both")
    elif met:
        _end(table, *met.popitem())


def check_stalemate(table: Table) -> None:
    record = table.record
    if record.day - max((death.day for death in record.deaths), default=0) >= QUIET_ROUNDS:
        _end(table, "", "no_deaths")


def _end(table: Table, camp: str, ending: str) -> NoReturn:
    winners = [seat for seat, role in table.roles.items() if camp_of(role) == camp]
    table.outcome = Outcome(winners, sides=dict(table.roles))
    table.step, table.owed_words = "", []
    table.tell(told.Decided(ending))
    raise Unwind
