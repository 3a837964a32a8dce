"""Friend and foe in the identity game: from the odds of each role to one seat's attitudes."""

import random
from collections.abc import Sequence
from operator import mul

from shaguan.core.hero_kill.bots.evidence import CERTAIN, Evidence
from shaguan.core.hero_kill.bots.loyalties import DEVOTION, SIDES, Standing, liking
from shaguan.core.hero_kill.bots.worlds import Odds
from shaguan.core.hero_kill.player import Player
from shaguan.core.hero_kill.roles import LORD, REBEL, RENEGADE
from shaguan.core.hero_kill.view import View


class RoleBeliefs:
    def __init__(self, view: View, evidence: Evidence) -> None:
        self._view = view
        self._evidence = evidence
        self._role = view.role
        self._own = (view.viewer, view.role)
        self._version = -1
        self._odds: dict[int, Odds] = {}
        self._attitudes: list[float] = []

    def odds(self, seat: int) -> dict[str, float]:
        """How likely the seat is to have each role."""
        self._evidence.catch_up()
        return dict(zip(SIDES, self._odds_of(self._view.players[seat - 1]), strict=True))

    def sample(self, rng: random.Random) -> dict[int, str]:
        """A role for every seat, drawn as often as this seat believes it to be the truth."""
        self._evidence.catch_up()
        known = {one.number: one.role for one in self._view.players if one.role}
        known[self._view.viewer] = self._role
        return known | self._evidence.worlds.sample(rng, known)

    def _odds_of(self, player: Player) -> Odds:
        """A mode may show a role with no event to say so."""
        role = self._role if player.number == self._own[0] else player.role
        return CERTAIN[role] if role else self._evidence.odds(player.number, self._own)

    def attitudes(self) -> Sequence[float]:
        version = self._evidence.catch_up(self._view.viewer)
        if self._version != version:
            self._version = version
            self._odds = {one.number: self._odds_of(one) for one in self._view.living}
        elif self._role != RENEGADE:  # Only its wishes turn on how the fight is going.
            return self._attitudes
        likes = liking(self._role, self._standing())
        self._attitudes = attitudes = [0.0] * (len(self._view.players) + 1)
        for seat, odds in self._odds.items():
            attitudes[seat] = sum(map(mul, likes, odds))
        attitudes[self._view.viewer] = DEVOTION
        return attitudes

    def dare_kill(self, player: Player) -> bool:
        """A lord that kills a loyalist loses every card."""
        if self._role == LORD:
            return self.attitudes()[player.number] < -0.3
        return not self.is_vital(player)

    def is_vital(self, player: Player) -> bool:
        if player.number == self._view.viewer:
            return self._role in (LORD, RENEGADE)
        if player.role != LORD or self._role == REBEL:
            return False
        return self._role != RENEGADE or len(self._view.living) > 2

    def _standing(self) -> Standing:
        living = self._evidence.living
        if self._role != RENEGADE:
            return Standing(living, 0, 0)
        lord_hp, lead = 0, 0.0
        for player in self._view.living:
            lord, loyalist, rebel, _ = self._odds.get(player.number) or self._odds_of(player)
            lead += (rebel - lord - loyalist) * _strength(player)
            lord_hp = player.hp if lord else lord_hp
        return Standing(living, lord_hp, lead)


def _strength(player: Player) -> float:
    """1 for a player as dealt. Even the feeblest still draws two cards a turn."""
    return (2.4 + player.hp + 0.4 * player.hand_size + 0.6 * len(player.worn)) / 8
