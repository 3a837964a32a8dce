"""The levels of bot. They share one way of thinking, and differ in these numbers."""

from typing import NamedTuple

Odds = tuple[float, float, float]
"""How much likelier a deed is than between two good players: if only its target is a killer, if
only its doer is, and if both are."""
NO_SIGN: Odds = (1.0, 1.0, 1.0)


class Weights(NamedTuple):
    """What each kind of public evidence counts for."""

    naming: Odds = (1.12, 1.1, 0.5)
    vote: Odds = (1.15, 1.15, 0.4)
    runoff_vote: Odds = NO_SIGN
    """A run-off leaves little choice, and repeats what the first ballot showed."""
    trust: Odds = (0.8, 1.0, 1.5)
    silenced_accuser: float = 1.2
    bluff: float = 0.05
    counter_claim: float = 0.4
    """How often a killer claims to be police: unprompted, and once a check is said to show it."""
    knows_decoys: bool = False
    """A claim to be police counts for nothing until a check comes with it."""


class Style(NamedTuple):
    weights: Weights = Weights()
    loyal: bool = False
    """It never picks one whom it knows to be on its side, while there is anyone else."""
    night_whim: float = 0
    """A whim is the most that chance adds to what a seat seems worth."""

    # The town.
    whim: float = 0.08
    herding: float = 0.1
    """The pull of the table's namings. It is twice this in a ballot."""
    alarm: float = 2.5
    """It feels in danger once it has been named by more than one in so many."""
    decoys: float = 0
    """How often a civilian claims to be police, to draw the killers' attack."""
    blurts: float = 0
    """How often police come out for no reason."""
    news: float = 0.6
    """Police report a killer whom the table suspects less than this."""
    impostor: float = 0.45
    """And answer a false claim from one whom it suspects less than this."""
    last_stand: float = 0
    """The last police also report a killer with so many players, or fewer, left."""
    checks_up_to: float = 2
    """The higher, the surer police must be of a suspect before a check on it seems a waste."""

    # The killers.
    killers_whim: float = 0.08
    killers_herding: float = 0.1
    protects: float = 0.7
    turns_on_a_fellow: float = 0.12
    lost_cause: float = 0.75
    """A fellow whom the table suspects this much is not worth being seen to protect."""
    counter_claims: float = 0.55
    bluffs: float = 0.05
    bluffs_in_danger: float = 0.25
    frames: float = 1
    """How often a made-up check accuses someone who has not accused it."""
    true_aim: float = 1.2
    """How much likelier one who names a killer is to be police."""
    friendly_fire: float = 0.4
    """And two to be police together, if one has named or voted for the other."""
    plain_claim: float = 1
    """And one who has claimed another role, or died without claiming this one."""


NORMAL = Style()

EASY = Style(
    Weights(NO_SIGN, NO_SIGN, trust=NO_SIGN, silenced_accuser=1),
    loyal=True,
    whim=0.9,
    herding=0.4,
    blurts=0.4,
    night_whim=3,
    killers_whim=0.9,
    counter_claims=0.1,
    bluffs=0,
    bluffs_in_danger=0,
)
"""It forgets who voted how, goes by hunches and the crowd, shows its badge too soon, picks almost
at random by night, and as a killer seldom dares to lie."""

HARD = Style(
    Weights(naming=(1.12, 1.1, 0.25), silenced_accuser=1.7, bluff=0.02, knows_decoys=True),
    alarm=1.8,
    decoys=0.3,
    last_stand=5,
    checks_up_to=0.4,
    killers_herding=1.5,
    protects=0.2,
    turns_on_a_fellow=0.5,
    counter_claims=0.4,
    frames=0.2,
    true_aim=1.6,
    friendly_fire=0.1,
    plain_claim=0.1,
)
"""From `tests/bench/mafia_tuning.py`, which starts from these numbers and prints better ones."""

STYLES = {"easy": EASY, "normal": NORMAL, "hard": HARD}
