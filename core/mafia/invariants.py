"""What must hold after every event."""

from collections import Counter
from collections.abc import Iterator

from shaguan.core.engine.game import BrokenInvariantError
from shaguan.core.mafia.ending import QUIET_ROUNDS
from shaguan.core.mafia.night import FATAL_INJECTIONS
from shaguan.core.mafia.record import two_away
from shaguan.core.mafia.shapes import GOOD, KILLER, POLICE, SNIPER, camp_of
from shaguan.core.mafia.table import Table


def check(table: Table) -> None:
    for rule, holds in _rules(table):
        if not holds:
            raise BrokenInvariantError(rule)


def _rules(table: Table) -> Iterator[tuple[str, bool]]:
    record, roles, living = table.record, table.roles, set(table.record.living)
    dead = [death.seat for death in record.deaths]
    yield "every seat is alive or has died once", sorted([*living, *dead]) == list(record.seats)
    yield "the roles are as dealt", Counter(roles.values()) == record.counts
    yield "only the good have last words", all(camp_of(roles[s]) == GOOD for s in table.owed_words)
    yield "the floor is a speaker's", table.floor in (0, *living, *table.owed_words)
    yield "nobody has the floor at night", not (table.dark and table.floor)
    yield "candidates are living suspects", {*table.candidates} <= {*record.suspects()} & living
    yield "only the waking role picks", {*table.picks} <= {*table.living(table.step)}
    yield "only the living are picked", {*table.picks.values()} <= {0, *living}
    yield "the ballots are limited", table.ballot <= table.values["max_ballots"]
    yield "the game ends", record.day <= QUIET_ROUNDS * len(roles)
    votes = record.ballot(record.day, table.ballot)
    yield "each votes once", len({vote.seat for vote in votes}) == len(votes)
    yield "nobody votes for themselves", all(one.seat != one.target for one in votes)
    yield "nobody names themselves", all(one.seat != one.target for one in record.named_today())
    for night in table.nights[-1:]:
        yield "killers spare killers", roles.get(night.attacked) != KILLER
        yield "police do not check police", roles.get(night.checked) != POLICE
        if night.shot:
            shooters = [roles[seat] for seat in two_away(night.living, night.shot)]
            yield "a shot comes from two places away", SNIPER in shooters
        if table.step and not table.dark:
            most = max((table.empty_injections[seat] for seat in living), default=0)
            yield "a second empty injection kills", most < FATAL_INJECTIONS
