"""The levels of bot. They share one way of thinking, and differ in these numbers."""

from typing import NamedTuple

Odds = tuple[float, float, float]
"""How much likelier a deed is than between two good players: if only its target is a killer, if
only its doer is, and if both are."""
NO_SIGN: Odds = (1.0, 1.0, 1.0)


class Weights(NamedTuple):
    """What each kind of public evidence counts for."""

    naming: Odds = (1.12, 1.1, 0.5)
    echo: Odds = (1.12, 1.1, 0.5)
    """Naming someone whom another has named that day."""
    vote: Odds = (1.15, 1.15, 0.4)
    runoff_vote: Odds = NO_SIGN
    sparing: Odds = NO_SIGN
    """Passing over the day's chief suspect, who is its target."""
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

    # The town.
    whim: float = 0.08
    herding: float = 0.1
    """The pull of the table's namings. It is twice this in a ballot."""
    constancy: float = 0.05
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
    night_whim: float = 0

    # The killers.
    killers_whim: float = 0.08
    killers_herding: float = 0.1
    protects: float = 0.7
    turns_on_a_fellow: float = 0.12
    lost_cause: float = 0.75
    """A fellow whom the table suspects this much is not worth being seen to protect."""
    hunts_by_day: float = 0
    counter_claims: float = 0.55
    bluffs: float = 0.05
    bluffs_in_danger: float = 0.25
    seconds_a_bluff: bool = False
    """It may claim to be police though a fellow already has."""
    frames: float = 1
    """How often a made-up check accuses someone who has not accused it."""
    frames_police: float = 0
    shields: bool = False
    """A made-up check that clears anyone clears a fellow."""
    fears_the_trusted: float = 0.5
    true_aim: float = 1.2
    """How much likelier one who names a killer is to be police."""
    plain_claim: float = 1
    """And one who has claimed another role, or died without claiming this one."""


NORMAL = Style()

EASY = Style(
    Weights(NO_SIGN, NO_SIGN, NO_SIGN, trust=NO_SIGN, silenced_accuser=1),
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
    Weights(
        naming=(0.82, 1.41, 0.51),
        echo=(1.2, 1.05, 0.47),
        vote=(0.97, 1.12, 0.41),
        runoff_vote=(1.09, 1.23, 0.82),
        sparing=(0.81, 0.87, 1.12),
        trust=(0.72, 1.02, 1.46),
        silenced_accuser=1.68,
        bluff=0.06,
        counter_claim=0.36,
        knows_decoys=True,
    ),
    herding=0.3,
    decoys=0.3,
    last_stand=7,
    killers_herding=1.5,
    protects=0.2,
    turns_on_a_fellow=0.5,
    frames=0.6,
    true_aim=2.5,
)
"""As printed by `python tests/bench/mafia_tuning.py`."""

STYLES = {"easy": EASY, "normal": NORMAL, "hard": HARD}
