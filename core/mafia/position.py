"""A table at the start of a night or a day as plain data, and back."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from shaguan.core.mafia.shapes import Claim, Death, Naming, Night, Vote
from shaguan.core.mafia.table import Table

FORMAT = 1
_LISTS: dict[str, Any] = {"namings": Naming, "votes": Vote, "claims": Claim, "deaths": Death}


def save(table: Table) -> dict[str, Any]:
    record = table.record
    return {
        "format": FORMAT,
        "values": dict(table.values),
        "roles": list(table.roles.values()),
        "seed": table.seed,
        "seating": table.seating[:],
        "phase": table.phase,
        "day": record.day,
        "anchor": table.anchor,
        "owed_words": table.owed_words[:],
        "injections": list(table.injections.items()),
        "empty_injections": list(table.empty_injections.items()),
        "nights": table.nights[:],
        "last_words": record.last_words[:],
        **{name: getattr(record, name)[:] for name in _LISTS},
    }


def load(table: Table, saved: Mapping[str, Any]) -> None:
    """Fills a new table that has the saved values, roles and seed."""
    if saved["format"] > FORMAT:
        raise ValueError("the checkpoint was saved by a newer release")
    record = table.record
    for name, kind in _LISTS.items():
        setattr(record, name, [kind(*entry) for entry in saved[name]])
    for death in record.deaths:
        record.living.remove(death.seat)
    record.day = saved["day"]
    record.last_words = [(seat, camp) for seat, camp in saved["last_words"]]
    table.phase, table.anchor = saved["phase"], saved["anchor"]
    table.seating, table.owed_words = list(saved["seating"]), list(saved["owed_words"])
    table.injections = Counter(dict(saved["injections"]))
    table.empty_injections = Counter(dict(saved["empty_injections"]))
    table.nights = [
        night._replace(living=tuple(night.living), overdosed=tuple(night.overdosed))
        for night in (Night(*entry) for entry in saved["nights"])
    ]
