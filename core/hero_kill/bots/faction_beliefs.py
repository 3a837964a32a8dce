"""Friend and foe where factions are sides, and some are hidden."""

from collections.abc import Mapping, Sequence

from shaguan.core.hero_kill.bots.open_beliefs import OpenBeliefs
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.view import View


def faction_beliefs(
    table: Table, views: Mapping[int, View], factions: Sequence[str]
) -> dict[int, OpenBeliefs]:
    return {seat: OpenBeliefs(view, table.mode) for seat, view in views.items()}
