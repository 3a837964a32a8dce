"""The words and records that a view is made of. A client receives each record as a list."""

from typing import NamedTuple

CIVILIAN, POLICE, DOCTOR, KILLER, SNIPER = "civilian", "police", "doctor", "killer", "sniper"
ROLES = (KILLER, SNIPER, POLICE, DOCTOR, CIVILIAN)
KILLER_CAMP = (KILLER, SNIPER)
GOOD, EVIL = "good", "evil"
"""The camps, as a check or a reveal names them."""
JUDGE = "judge"
DEAD = "dead"
"""The channel of the dead. Those of the killers and the police go by their roles."""

NIGHT, DAY = "night", "day"
LAST_WORDS, ACCUSATION, DEFENCE = "last_words", "accusation", "defence"
BALLOT, RUNOFF = "ballot", "runoff"

NAME, REASON = "name", "reason"
I_AM, I_CHECKED, I_TRUST = "i_am", "i_checked", "i_trust"
"""What a speech can carry beside free text, each the id of an option."""


class Naming(NamedTuple):
    day: int
    seat: int
    target: int
    step: str
    automatic: bool


class Vote(NamedTuple):
    day: int
    ballot: int
    seat: int
    target: int
    automatic: bool


class Claim(NamedTuple):
    day: int
    seat: int
    kind: str
    value: str
    """The role claimed, or the camp that a check is said to have shown."""
    target: int


class Death(NamedTuple):
    day: int
    seat: int
    at_night: bool
    shown: str
    """A role, a camp or nothing."""


class Night(NamedTuple):
    """What really happened. A seat of 0 is nobody."""

    number: int
    living: tuple[int, ...]
    attacked: int = 0
    shot: int = 0
    checked: int = 0
    found: str = ""
    injected: int = 0
    overdosed: tuple[int, ...] = ()


class Deed(NamedTuple):
    """What one's own role did on one night, as far as it was told."""

    night: int
    target: int
    found: str = ""


def camp_of(role_or_camp: str) -> str:
    return EVIL if role_or_camp in (*KILLER_CAMP, EVIL) else GOOD
