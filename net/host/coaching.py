"""Hints, for someone who plays against bots alone."""

from shaguan.core.engine.game import Game
from shaguan.core.engine.hints import Coach, picks_for
from shaguan.core.engine.phrase import refuse
from shaguan.net import protocol as p
from shaguan.net.host.audience import Audience
from shaguan.net.host.journal import Journal
from shaguan.net.host.player import Player


class Coaching:
    def __init__(self, journal: Journal, audience: Audience) -> None:
        self._journal = journal
        self._audience = audience
        self._coach: tuple[Game, int, Coach] | None = None
        self._last: tuple[Player, p.Hint] | None = None

    def advise(self, player: Player, question: int) -> None:
        if len(self._audience.players) > 1:
            raise refuse("coach.not_alone")
        request = player.open_question(question).request
        # Asking again gets the same advice, and costs the host nothing.
        if self._last is None or self._last[0] is not player or self._last[1].question != question:
            answer, move, why = self._coach_of(player.seat).advise(request)
            self._last = player, p.Hint(question, picks_for(request, answer), move, why)
        player.send(self._last[1])

    def _coach_of(self, seat: int) -> Coach:
        """A game that falls back to its checkpoint is a new object, and needs a new coach."""
        game = self._journal.game
        if self._coach is None or self._coach[:2] != (game, seat):
            self._coach = game, seat, self._journal.mode.coach(game, seat)
        return self._coach[2]
