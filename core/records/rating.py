"""Rating the people who won a game against those who lost it."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

_FIRST_RATING, _POINTS_A_UNIT = 1000, 40


class Skill(NamedTuple):
    """It starts at openskill's defaults."""

    mu: float = 25.0
    sigma: float = 25 / 3

    @property
    def rating(self) -> int:
        """What it is almost surely worth, so that one lucky game tops no board."""
        return round(_FIRST_RATING + _POINTS_A_UNIT * (self.mu - 3 * self.sigma))


def rate(winners: Sequence[Skill], losers: Sequence[Skill]) -> list[Skill]:
    """The winners' new skills, then the losers'.

    Sides differ in size by design, so their skills cannot be added up as a team's are. Each person
    meets the average of the other side instead, and the larger side shares what the smaller stakes.
    """
    larger = max(len(winners), len(losers))
    return [
        _after(own, rivals, rank, len(rivals) / larger)
        for rank, (side, rivals) in enumerate(((winners, losers), (losers, winners)))
        for own in side
    ]


def _after(own: Skill, rivals: Sequence[Skill], rank: int, share: float) -> Skill:
    # Here, since a player alone never needs it and it would slow every start.
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    average = model.rating(fmean(one.mu for one in rivals), fmean(one.sigma for one in rivals))
    new = model.rate([[model.rating(*own)], [average]], ranks=[rank, 1 - rank])[0][0]
    return Skill(own.mu + (new.mu - own.mu) * share, own.sigma + (new.sigma - own.sigma) * share)
