"""What advice has to think with: one seat's view, its beliefs, and the request in hand."""

from __future__ import annotations

import random
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol

from shaguan.core.engine.requests import Answer, Option, Request
from shaguan.core.hero_kill.bots.advice import Plan
from shaguan.core.hero_kill.bots.common_knowledge import CommonKnowledge
from shaguan.core.hero_kill.bots.memory import Memory
from shaguan.core.hero_kill.bots.worth import CHEAP as CHEAP
from shaguan.core.hero_kill.bots.worth import prize, worth
from shaguan.core.hero_kill.card import DODGE, SLASH, Card, Face
from shaguan.core.hero_kill.player import Player
from shaguan.core.hero_kill.timing import CARD_NEEDED, TOOK_DAMAGE
from shaguan.core.hero_kill.view import View

FRIEND = 0.25
"""A seat liked more than this is treated as a friend, and one below FOE as a foe."""
FOE = 0.02
KNOWN_FOE = -0.6
"""Below this it is more than a guess from the numbers at the table."""
_A_GUESS = -0.35
_ANY_WORTH = 99
_RESHUFFLES_OF_A_STALEMATE = 2


class Beliefs(Protocol):
    def attitudes(self) -> Sequence[float]:
        """By seat number: above 0 this seat wishes that one well, below 0 ill."""

    def dare_kill(self, player: Player) -> bool:
        """Whether it is sure enough of a foe to risk being wrong."""

    def is_vital(self, player: Player) -> bool:
        """Whether the game is lost for this seat if that one dies now."""


class Mind:
    request: Request
    facts: Mapping[str, Any]
    """Of the request's prompt."""
    option: Option
    """The option that the advice is being asked about."""
    spending: tuple[Card, ...]
    face: Face
    """For a card's advice: the cards that would be spent, and what they would count as."""

    def __init__(
        self, view: View, beliefs: Beliefs, seed: int, common: CommonKnowledge | None = None
    ) -> None:
        self.view = view
        self.beliefs = beliefs
        self.rng = random.Random(seed)
        self.me = view.players[view.viewer - 1]
        self.memory = Memory(view, common)
        self.hand = view.hand
        self._liking: Sequence[float] = ()
        self._foes: list[Player] | None = None

    def consider(self, request: Request) -> None:
        """The table stands still until the answer, so what is worked out holds until the next."""
        self.request = request
        self.facts = request.prompt.args
        self.hand = self.view.hand
        self._liking = ()
        self._foes = None

    @property
    def liking(self) -> Sequence[float]:
        if not self._liking:
            self._liking = self.beliefs.attitudes()
        return self._liking

    def is_jailed(self) -> bool:
        """Whether a Prison has cost this seat the play phase of the turn under way."""
        return self.memory.common.jailed

    def is_stalled(self) -> bool:
        """Whether the game has gone on so long that it is heading for a draw (C46)."""
        return self.memory.common.reshuffles >= _RESHUFFLES_OF_A_STALEMATE

    @property
    def excess(self) -> int:
        """How many hand cards would have to be discarded if the turn ended now."""
        return len(self.hand) - self.me.hand_limit

    @property
    def others(self) -> list[Player]:
        others = self.view.living
        if self.me in others:
            others.remove(self.me)
        return others

    def player(self, fact: str) -> Player:
        """The seat that the prompt names as `source` or `target`."""
        player: Player = self.view.players[self.facts[fact] - 1]
        return player

    def attitude(self, player: Player) -> float:
        return (self._liking or self.liking)[player.number]

    def is_friend(self, player: Player) -> bool:
        return (self._liking or self.liking)[player.number] > FRIEND

    def is_foe(self, player: Player) -> bool:
        return (self._liking or self.liking)[player.number] < FOE

    def may_hurt(self, player: Player) -> bool:
        return self.is_foe(player) and (player.hp > 1 or self.beliefs.dare_kill(player))

    def may_hit_back(self, player: Player) -> bool:
        return not self.is_friend(player) and (player.hp > 1 or self.beliefs.dare_kill(player))

    def might_help(self, player: Player) -> bool:
        """Whether a call for a card could be answered. Asking a stranger shows its colours."""
        return player.hand_size > 0 and self.liking[player.number] > KNOWN_FOE

    def foes(self) -> Sequence[Player]:
        """The best target first: the most hated, and the nearest to death."""
        if self._foes is None:
            liking, ranks = self._liking or self.liking, {}
            for one in self.view.company.living():
                if liking[one.number] < FOE:
                    ranks[one] = liking[one.number] * 3 + one.hp * 0.7 + one.hand_size * 0.15
            self._foes = sorted(ranks, key=ranks.__getitem__)
        return self._foes

    def victims(self) -> list[Player]:
        """The foes that it is willing to damage."""
        return [foe for foe in self.foes() if foe.hp > 1 or self.beliefs.dare_kill(foe)]

    def can_wait_for_better(self, foe: Player) -> bool:
        """Whether a good trick is better kept than spent on one who is a foe only by the odds."""
        if (self._liking or self.liking)[foe.number] <= _A_GUESS:
            return False
        return self.excess <= self.has_a_slash_left() and not self.is_stalled()

    def friends(self) -> list[Player]:
        """Other seats only, the one most in need first."""
        liking = self.liking
        found = [one for one in self.others if liking[one.number] > FRIEND]
        found.sort(key=lambda one: one.hp + one.hand_size * 0.3 - liking[one.number])
        return found

    def vital_at_risk(self) -> list[Player]:
        """The seats, this one among them, that are one hit from losing it the game."""
        return [one for one in self.view.living if one.hp == 1 and self.beliefs.is_vital(one)]

    def is_warned_off(self, target: Player) -> bool:
        """Whether a skill of either seat speaks against aiming the card in `face` at this one."""
        cautions = self.view.library.cautions
        for owner in (self.me, target):
            for skill in owner.skills:
                if skill in cautions:
                    caution = cautions[skill]
                    if caution.for_owner == (owner is self.me) and caution.applies(self, target):
                        return True
        return False

    def count(self, family: str) -> int:
        count = 0
        for card in self.hand:
            if card.family == family:
                count += 1
        return count

    def has_a_slash_left(self) -> bool:
        """In hand, and allowed in the turn under way."""
        if not (self.count(SLASH) and self.me.has_turn):
            return False
        used = self.view.slashes_used
        return not used or used < self.me.slash_limit

    def holds(self, player: Player, family: str, count: int = 1) -> float:
        """The chance that it has at least so many cards of a family."""
        return self.memory.holds(player, family, count)

    def would_land(self, target: Player, answer: str = DODGE) -> float:
        """The chance that it has no answer to an attack that asks for this family."""
        chance = 1 - self.memory.holds(target, answer)
        return chance / 2 if answer == DODGE and target.reacts_to(CARD_NEEDED) else chance

    def harm(self, player: Player) -> float:
        """What this seat gains if that one takes 1 damage: about 1 for a healthy foe."""
        hp, liking = player.hp, (self._liking or self.liking)[player.number]
        if hp <= 1:
            return -3 * liking
        profits = 0.7 if player.reacts_to(TOOK_DAMAGE) else 1
        return -(0.5 + 2.4 / hp) * profits * liking

    worth = worth
    """How much it hurts this seat to part with a card, or to pass it up."""
    prize = prize
    """How much it hurts another seat to have an item taken by this one."""

    def cheapest(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=self.worth)

    def payable(self, most_worth: float = _ANY_WORTH) -> list[Card]:
        """The cards that the option would take, cheapest first."""
        option = self.option
        fit = [card for card in self.request.items if not option.item_bar((), card)]
        if most_worth < _ANY_WORTH:
            fit = [card for card in fit if self.worth(card) <= most_worth]
        return self.cheapest(fit) if len(fit) > 1 else fit

    def can_name(
        self, player: Player, cards: Sequence[Card] = (), after: Sequence[Player] = ()
    ) -> bool:
        if not after:
            return not self.option.first_seat_bar(tuple(cards), "", player.number)
        draft = Answer(self.option.id, tuple(cards), "", tuple([one.number for one in after]))
        return not self.request.seat_bar(self.option, draft, player.number)

    def first(self, players: Iterable[Player], cards: Sequence[Card] = ()) -> Player | None:
        """The first of these that the option can name."""
        for player in players:
            if self.can_name(player, cards):
                return player
        return None

    def aim_at(self, players: Iterable[Player]) -> Plan | None:
        """For a card's advice: at the first of these that is both allowed and wise."""
        for player in players:
            if self.can_name(player, self.spending) and not self.is_warned_off(player):
                return Plan(targets=[player])
        return None
