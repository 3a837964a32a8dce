"""Friend and foe in the identity game: from the odds of each role to one seat's attitudes."""

import random
from collections.abc import Sequence

from shaguan.core.hero_kill.bots.evidence import CERTAIN, Evidence
from shaguan.core.hero_kill.bots.loyalties import DEVOTION, SIDES, Liking, liking, mean_liking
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
        self._likes: Liking | None = None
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
        view, evidence = self._view, self._evidence
        version = evidence.catch_up(view.viewer)
        if self._version != version:
            self._version, self._likes = version, None
            self._reckon_odds()
        elif self._role != RENEGADE:  # Only its wishes turn on how the fight is going.
            return self._attitudes
        lord_hp = self._lord_hp() if self._role == RENEGADE else 0
        likes = liking(self._role, evidence.living, lord_hp, self._rebel_lead)
        if likes != self._likes:
            self._likes = likes
            self._attitudes = attitudes = [0.0] * (len(view.players) + 1)
            for seat, odds in self._odds.items():
                attitudes[seat] = mean_liking(likes, odds)
            attitudes[view.viewer] = DEVOTION
        return self._attitudes

    def _reckon_odds(self) -> None:
        hidden = self._evidence.worlds.odds_of_others(self._own)
        self._odds = odds = {}
        for one in self._view.living:
            seat = one.number
            odds[seat] = hidden[seat] if seat in hidden and not one.role else self._odds_of(one)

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

    def _lord_hp(self) -> int:
        for player in reversed(self._view.living):
            if (self._odds.get(player.number) or self._odds_of(player))[0]:
                return player.hp
        return 0

    def _rebel_lead(self) -> float:
        lead = 0.0
        for player in self._view.living:
            lord, loyalist, rebel, _ = self._odds.get(player.number) or self._odds_of(player)
            lead += (rebel - lord - loyalist) * _strength(player)
        return lead


def _strength(player: Player) -> float:
    """1 for a player as dealt. Even the feeblest still draws two cards a turn."""
    return (2.4 + player.hp + 0.4 * player.hand_size + 0.6 * len(player.worn)) / 8
