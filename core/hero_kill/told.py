"""The events of Hero Kill. Seats are numbers, 0 for none; cards are labels such as `slash S7`."""

from typing import NamedTuple

from shaguan.core.engine.phrase import Phrase

Labels = tuple[str, ...]
Seats = tuple[int, ...]


class RoleDealt(NamedTuple):
    seat: int
    role: str


class HeroShown(NamedTuple):
    seat: int
    hero: str
    second: bool = False


class HeroChosen(NamedTuple):
    """It is not shown, so most are told only that the seat has chosen."""

    seat: int
    heroes: tuple[str, ...]


class Unveiled(NamedTuple):
    seat: int
    heroes: tuple[str, ...]
    by_choice: bool


class Story(NamedTuple):
    title: Phrase
    words: Phrase


class Dealt(NamedTuple):
    number: int


class TurnBegan(NamedTuple):
    seat: int
    round: int


class TurnSkipped(NamedTuple):
    seat: int


class PhaseSkipped(NamedTuple):
    seat: int
    phase: str


class Drew(NamedTuple):
    seat: int
    number: int
    cards: Labels


class Used(NamedTuple):
    seat: int
    card: str
    cards: Labels
    via: str
    targets: Seats
    """Only those that the user chose, or the dying seat."""
    named: int
    weapon: str = ""
    in_play_phase: bool = False


class Played(NamedTuple):
    seat: int
    card: str
    cards: Labels
    via: str


class Equipped(NamedTuple):
    seat: int
    card: str
    cards: Labels
    via: str
    old: Labels


class Countered(NamedTuple):
    """A Nullify was used. `against` is the trick at the bottom of the chain."""

    seat: int
    card: str
    cards: Labels
    via: str
    against: str
    target: int
    cancels: bool


class Nullified(NamedTuple):
    card: str
    target: int


class Redirected(NamedTuple):
    card: str
    source: int
    target: int


class Supplied(NamedTuple):
    seat: int
    card: str
    cards: Labels
    via: str
    target: int


class Unanswered(NamedTuple):
    seat: int


class Invoked(NamedTuple):
    seat: int
    skill: str
    targets: Seats
    purpose: str


class Discarded(NamedTuple):
    seat: int
    cards: Labels


class Stripped(NamedTuple):
    """`seat` discarded cards of `target`."""

    seat: int
    target: int
    cards: Labels
    area: str


class Took(NamedTuple):
    seat: int
    target: int
    number: int
    cards: Labels
    area: str


class Gave(NamedTuple):
    seat: int
    target: int
    number: int
    cards: Labels


class Gained(NamedTuple):
    seat: int
    cards: Labels


class Passed(NamedTuple):
    """A delayed trick or a piece of equipment moved to the same area of another seat."""

    card: str
    target: int


class Revealed(NamedTuple):
    cards: Labels


class Shown(NamedTuple):
    seat: int
    cards: Labels


class Chose(NamedTuple):
    seat: int
    choice: str


class Arranged(NamedTuple):
    seat: int
    top: int
    bottom: int


class Reshuffled(NamedTuple):
    number: int
    limit: int


class Flipped(NamedTuple):
    """A judgement card is turned up while someone could still replace it."""

    seat: int
    reason: str
    cards: Labels


class Replaced(NamedTuple):
    seat: int
    target: int
    cards: Labels
    was_good: bool
    good: bool


class Judged(NamedTuple):
    seat: int
    reason: str
    cards: Labels
    good: bool


class Contested(NamedTuple):
    seat: int
    target: int
    cards: Labels
    winner: int


class Hurt(NamedTuple):
    seat: int
    source: int
    amount: int
    fire: bool
    hp: int
    cause: str = ""
    """The card that dealt it, if any."""
    cause_cards: Labels = ()


class LostHp(NamedTuple):
    seat: int
    amount: int
    hp: int


class Healed(NamedTuple):
    seat: int
    amount: int
    hp: int
    source: int = 0
    cause: str = ""


class MaxHpSet(NamedTuple):
    seat: int
    number: int


class Chained(NamedTuple):
    seat: int
    chained: bool


class TurnedOver(NamedTuple):
    seat: int
    face_down: bool


class Swapped(NamedTuple):
    seat: int
    target: int


class TookSkills(NamedTuple):
    seat: int
    hero: str


class GainedSkills(NamedTuple):
    seat: int
    skills: tuple[str, ...]


class Became(NamedTuple):
    seat: int
    hero: str


class Defected(NamedTuple):
    seat: int
    faction: str


class Stashed(NamedTuple):
    seat: int
    pile: str
    number: int
    cards: Labels


class Returned(NamedTuple):
    """Cards that everyone has seen went onto the draw pile, or under it."""

    cards: Labels
    bottom: bool


class Recast(NamedTuple):
    seat: int
    card: str
    cards: Labels
    via: str


class Remarked(NamedTuple):
    words: Phrase


class Dying(NamedTuple):
    seat: int


class Died(NamedTuple):
    seat: int
    role: str
    source: int
    title: Phrase | None = None
    """What the mode calls that role, if it has a word of its own."""
    held: int = 0
    """Hand cards."""
    gender: str = ""
    source_gender: str = ""


class SwitchedOff(NamedTuple):
    skill: str


class Capped(NamedTuple):
    cap: str


class GameOver(NamedTuple):
    winners: Seats
    reason: str


BEATS: dict[type, float] = {
    RoleDealt: 0,
    HeroShown: 0.15,
    HeroChosen: 0.15,
    Unveiled: 1.4,
    Story: 5,
    Drew: 0.5,
    Discarded: 0.6,
    Equipped: 0.7,
    Invoked: 0.7,
    Gained: 0.6,
    Gave: 0.7,
    Healed: 0.6,
    Nullified: 0.4,
    PhaseSkipped: 0.6,
    TurnBegan: 0.6,
    Used: 1.1,
    Judged: 1.3,
    Contested: 1.6,
    Died: 2,
    GameOver: 1.5,
}
"""How long a table lingers on each, where it is not 1."""
