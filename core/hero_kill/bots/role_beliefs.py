"""Friend and foe in the identity game: from evidence, to the odds of each role, to attitudes."""

from collections.abc import Sequence
from math import exp

from shaguan.core.hero_kill.bots.evidence import Evidence
from shaguan.core.hero_kill.player import Player
from shaguan.core.hero_kill.roles import LORD, LOYALIST, REBEL, RENEGADE
from shaguan.core.hero_kill.view import View

Odds = tuple[float, float, float]
"""Of being a loyalist, a rebel and a renegade."""

_CERTAIN: dict[str, Odds] = {LOYALIST: (1, 0, 0), REBEL: (0, 1, 0), RENEGADE: (0, 0, 1)}
_DEVOTION = 1.5
_FITTING_ROUNDS = 3
_LORD_IN_DANGER = 2


class RoleBeliefs:
    def __init__(self, view: View, evidence: Evidence) -> None:
        self._view = view
        self._evidence = evidence
        self._lord = next((one for one in view.players if one.role == LORD), None)
        self._is_renegade = view.role == RENEGADE
        self._version = (-1, 0)
        self._deaths = -1
        self._attitudes: list[float] = []

    def attitudes(self) -> Sequence[float]:
        version = self._evidence.catch_up(), self._lord_hp() if self._is_renegade else 0
        if self._version != version:
            self._version = version
            self._attitudes = self._work_out()
        return self._attitudes

    def dare_kill(self, player: Player) -> bool:
        """A lord that kills a loyalist loses every card."""
        return self._view.role != LORD or self.attitudes()[player.number] < -0.3

    def is_vital(self, player: Player) -> bool:
        view = self._view
        if player.number == view.viewer:
            return view.role in (LORD, RENEGADE)
        return player.role == LORD and self.attitudes()[player.number] > 0

    def _count_roles(self) -> None:
        """What is known for certain, which only a death changes."""
        view = self._view
        self._left, self._living = dict(view.roles), dict(view.roles)
        self._known: dict[int, Odds] = {}
        self._hidden: list[int] = []
        for player in view.players:
            role = view.role if player.number == view.viewer else player.role
            if not role:
                self._hidden.append(player.number)
                continue
            self._left[role] -= 1
            if not player.alive:
                self._living[role] -= 1
            elif role != LORD:
                self._known[player.number] = _CERTAIN[role]

    def _work_out(self) -> list[float]:
        view = self._view
        if self._deaths != self._evidence.deaths:
            self._deaths = self._evidence.deaths
            self._count_roles()
        odds = self._known | self._fit(self._hidden, self._left)
        (of_loyalist, of_rebel, of_renegade), of_lord = self._liking(self._living)
        attitudes = [0.0] * (len(view.players) + 1)
        for seat, (loyalist, rebel, renegade) in odds.items():
            attitudes[seat] = loyalist * of_loyalist + rebel * of_rebel + renegade * of_renegade
        attitudes[self._lord.number if self._lord else 0] = of_lord
        attitudes[view.viewer] = _DEVOTION
        return attitudes

    def _fit(self, hidden: list[int], left: dict[str, int]) -> dict[int, Odds]:
        """Odds that follow each seat's lean and still add up to the roles not yet seen."""
        loyalists, rebels = left.get(LOYALIST, 0), left.get(REBEL, 0)
        renegades = left.get(RENEGADE, 0)
        a, b, c = float(loyalists), float(rebels), float(renegades)
        weights = [exp(self._evidence.lean[seat]) for seat in hidden]
        for _ in range(_FITTING_ROUNDS if hidden else 0):
            sum_a = sum_b = sum_c = 0.0
            for weight in weights:
                share = 1 / (a * weight + b / weight + c)
                sum_a += weight * share
                sum_b += share / weight
                sum_c += share
            a, b, c = loyalists / sum_a, rebels / sum_b, renegades / sum_c
        odds = {}
        for seat, weight in zip(hidden, weights, strict=True):
            total = a * weight + b / weight + c
            odds[seat] = (a * weight / total, b / weight / total, c / total)
        return odds

    def _liking(self, living: dict[str, int]) -> tuple[Odds, float]:
        """What this seat thinks of each hidden role, and of the lord."""
        role, rebels = self._view.role, living.get(REBEL, 0)
        if role == REBEL:
            return (-1, 1, -0.3), -_DEVOTION
        if role != RENEGADE:
            return (1, -1, 0.1 if rebels else -1), _DEVOTION
        # A renegade keeps the sides level, and the lord alive until they are the last two.
        if sum(living.values()) <= 2:
            return (-1, -1, -1), -_DEVOTION
        lord_hp, lead = self._lord_hp(), rebels - living.get(LOYALIST, 0)
        in_danger = lord_hp <= _LORD_IN_DANGER
        if not rebels:
            return (-1, -1, -0.6), 0.5 if in_danger else 0.1
        if in_danger:
            return (0.2, -1, -0.3), 1.2
        if lead > 1 or (lead == 1 and lord_hp <= _LORD_IN_DANGER + 1):
            return (0.2, -1, -0.3), 0.8
        return ((-0.5, -0.5, -0.3) if lead == 1 else (-1, 0.1, -0.6)), 0.2

    def _lord_hp(self) -> int:
        return self._lord.hp if self._lord else 0
