"""The caps that make every game end (C57)."""

from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.table import Table

ACTIONS = 200
NESTING = 40
EFFECTS = 2000
TURNS = 1000


def reach_cap(table: Table, cap: str) -> None:
    table.capped = True
    table.tell(told.Capped(cap))


def effects_spent(table: Table) -> bool:
    return table.turn.effects >= EFFECTS


def may_trigger(table: Table) -> bool:
    if len(table.resolving) >= NESTING:
        reach_cap(table, "nesting")
        return False
    return table.turn.effects < EFFECTS


def count_effect(table: Table, effect_id: str) -> None:
    table.skill_tally[effect_id] += 1
    table.turn.effects += 1
    if table.turn.effects == EFFECTS:
        reach_cap(table, "effects")
