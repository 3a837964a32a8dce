"""Running an experiment, and what it has found so far."""

from collections.abc import Generator

from shaguan.core.lab.experiment import GAMES_A_DEAL, Deal, Experiment
from shaguan.core.lab.ratings import OVERALL, Sheet
from shaguan.core.lab.tally import Comparison, Survey
from shaguan.core.sim.run import share_out


class Run:
    def __init__(self, experiment: Experiment, games: int) -> None:
        """An odd number of games is rounded up, since they come in pairs."""
        self.experiment = experiment
        self.planned = games + -games % GAMES_A_DEAL
        self.errors = 0
        """Deals that were left out, because one of their games raised or broke an invariant."""
        self._tally = Comparison() if experiment.subjects else Survey()

    def play(self, jobs: int) -> Generator[Deal, None, None]:
        """It may be abandoned at any point, and the sheet then has the deals that were counted."""
        for deal in share_out(self.experiment.play, self.planned // GAMES_A_DEAL, jobs):
            if deal.error:
                self.errors += 1
            else:
                self._tally.add(*deal.games)
            yield deal

    def sheet(self) -> Sheet:
        """The strongest hero first, and its roles in the mode's order."""
        plan, ratings = self.experiment.plan, self._tally.ratings()
        roles = [OVERALL, *self.experiment.roles, *sorted({one.role for one in ratings})]
        edges = {one.hero: one.edge for one in ratings if one.role == OVERALL}
        ratings.sort(key=lambda one: (-edges[one.hero], one.hero, roles.index(one.role)))
        games = self._tally.deals * GAMES_A_DEAL
        return Sheet(plan.mode, self.experiment.seats, plan.levels, games, ratings)
