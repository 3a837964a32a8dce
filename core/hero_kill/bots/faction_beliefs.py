"""Friend and foe where factions are the sides, and some are hidden."""

from collections import Counter
from collections.abc import Sequence

from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.bots.ledger import Deed, Ledger
from shaguan.core.hero_kill.bots.worlds import FreeWorlds
from shaguan.core.hero_kill.player import Player
from shaguan.core.hero_kill.view import View

_SELF_LOVE = 1.5
_STAYS_HIDDEN = 0.15
"""How often a seat that could declare lets its turn go by."""
_IN_THE_WAY = -0.5
_STRANGER = 0.3
"""Added for a hidden seat: a blow at a known foe is never wasted, and one at a stranger may be."""


class FactionEvidence:
    """What the whole table can tell. It is weighed once, for all its bots."""

    def __init__(self, public: View, factions: Sequence[str], room: int) -> None:
        self._heroes = public.library.heroes
        self._room = room
        """How many of one faction may be declared."""
        self._ledger = Ledger(public)
        self._shown = {one.number: one.faction for one in public.players if one.faction}
        hidden = [one.number for one in public.players if not one.faction]
        self._worlds = FreeWorlds(hidden, factions)
        self._last_turn = (0, list[str]())
        """Whose it was, and the factions that were full as it began."""

    def chance(self, seat: int, faction: str) -> float:
        """That the seat is of this faction."""
        if seat in self._shown or faction not in self._worlds.sides:
            return float(self._shown.get(seat) == faction)
        return self._worlds.odds(seat)[self._worlds.sides.index(faction)]

    def catch_up(self) -> None:
        worlds = self._worlds
        for item in self._ledger.read((told.Unveiled, told.TurnBegan)):
            if type(item) is Deed and item.actor in worlds.fit:
                opinions = (2 * self.chance(item.target, side) - 1 for side in worlds.sides)
                worlds.weigh(item.actor, [item.likelihood(opinion) for opinion in opinions])
            elif type(item) is told.Unveiled and item.seat in worlds.fit:
                self._shown[item.seat] = self._heroes[item.heroes[0]].faction
                worlds.reveal(item.seat, self._shown[item.seat])
            elif type(item) is told.TurnBegan:
                self._turn_began(item.seat)

    def _turn_began(self, seat: int) -> None:
        (last, full), worlds = self._last_turn, self._worlds
        if last in worlds.fit:
            worlds.weigh(last, [1 if side in full else _STAYS_HIDDEN for side in worlds.sides])
        declared = Counter(self._shown.get(one) for one in self._ledger.hp)
        self._last_turn = seat, [side for side in worlds.sides if declared[side] >= self._room]


class FactionBeliefs:
    def __init__(self, view: View, evidence: FactionEvidence) -> None:
        self._view = view
        self._evidence = evidence

    def attitudes(self) -> Sequence[float]:
        view, evidence = self._view, self._evidence
        evidence.catch_up()
        me = view.players[view.viewer - 1]
        own = me.faction or "".join(
            view.library.heroes[one].faction for one in view.held_heroes[:1]
        )
        others = [one for one in view.living if one is not me]
        attitudes = [0.0] * (len(view.players) + 1)
        for one in others:
            kinship = 2 * evidence.chance(one.number, own) - 1
            attitudes[one.number] = kinship if one.faction else min(kinship + _STRANGER, 0.5)
        if all(attitudes[one.number] >= 0 for one in others):
            # Only kin are left, and nobody wins until the undeclared have declared or died.
            for one in others:
                if not (one.faction and me.faction):
                    attitudes[one.number] = _IN_THE_WAY
        attitudes[me.number] = _SELF_LOVE
        return attitudes

    def dare_kill(self, player: Player) -> bool:
        """Only a declared killer can be punished."""
        is_safe = not self._view.players[self._view.viewer - 1].faction
        return is_safe or self.attitudes()[player.number] < -0.3

    def is_vital(self, player: Player) -> bool:
        return player.number == self._view.viewer and not player.faction
