"""The whole state of a table, as a scene or a replay reports it."""

from typing import Any

from shaguan.core.mafia.shapes import RUNOFF
from shaguan.core.mafia.table import Table

NEEDLES = "empty_injections"


def state_of(table: Table) -> dict[str, Any]:
    record, needles = table.record, table.empty_injections
    return {
        "over": table.outcome is not None,
        "winners": table.outcome.winners if table.outcome else [],
        "turn": table.floor,
        "phase": table.phase,
        "seats": [
            {
                "seat": seat,
                "role": role,
                "alive": seat in record.living,
                "marks": {NEEDLES: needles[seat]} if needles[seat] else {},
                "shown": next((one.shown for one in record.deaths if one.seat == seat), ""),
            }
            for seat, role in table.roles.items()
        ],
        "discard": [],
        "runoff": table.candidates[:] if table.step == RUNOFF else [],
        "round": record.day,
        "anchor": table.anchor,
        "suspects": record.suspects(),
        "checked": sorted({night.checked for night in table.nights} - {0}),
    }
