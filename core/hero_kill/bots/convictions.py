"""Beliefs held still, for the length of an imagined turn."""

from collections.abc import Mapping, Sequence

from shaguan.core.hero_kill.bots.mind import FRIEND, Beliefs
from shaguan.core.hero_kill.bots.standing import Stakes
from shaguan.core.hero_kill.player import Player
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.view import View

_DEATH_WINS = -1.2


class Convictions:
    def __init__(self, beliefs: Beliefs, players: Sequence[Player]) -> None:
        self._attitudes = list(beliefs.attitudes())
        living = [one for one in players if one.alive]
        self._living = [one.number for one in living]
        self._fair_game = {one.number for one in living if beliefs.dare_kill(one)}
        self._vital = {one.number for one in living if beliefs.is_vital(one)}

    def attitudes(self) -> Sequence[float]:
        return self._attitudes

    def dare_kill(self, player: Player) -> bool:
        return player.number in self._fair_game

    def is_vital(self, player: Player) -> bool:
        return player.number in self._vital

    def stakes(self, others: Mapping[int, "Convictions"]) -> Stakes:
        """Given what the other seats feel, foes that also fight each other count for less."""
        sides = [max(-1.0, min(1.0, one)) for one in self._attitudes]
        foes = [seat for seat in self._living if seat in others and sides[seat] < 0]
        for foe in foes:
            sides[foe] *= sum(others[foe].attitudes()[one] > FRIEND for one in foes) / len(foes)
        prizes = {seat for seat, one in enumerate(self._attitudes) if one < _DEATH_WINS}
        # The last of a side is vital too, but that is no more than being alive.
        has_company = sum(sides[seat] > FRIEND for seat in self._living) > 1
        return Stakes(sides, prizes | self._vital if has_company else prizes)


def knowing_all(table: Table) -> dict[int, Convictions]:
    """What each seat would feel with every role face up. A bot asks it only of imagined tables."""
    hidden = [seat for seat in table.seats if not seat.role_shown]
    events, table.events = table.events, []
    for seat in hidden:
        seat.role_shown = True
    try:
        views = {seat.number: View(table, seat.number) for seat in table.seats}
        beliefs = table.mode.beliefs(table, views)
        return {seat: Convictions(beliefs[seat], view.players) for seat, view in views.items()}
    finally:
        table.events = events
        for seat in hidden:
            seat.role_shown = False
