"""What those who claim to be police have said, and which of them could be telling the truth."""

from dataclasses import dataclass, field

from shaguan.core.mafia.bots.styles import Weights
from shaguan.core.mafia.bots.worlds import Worlds, bits
from shaguan.core.mafia.record import Record
from shaguan.core.mafia.shapes import EVIL, GOOD, I_AM, I_CHECKED, KILLER_CAMP, POLICE

# How often each comes out as police: a real one, and any other good player.
COMES_OUT, _LIES = 0.7, 0.004
_MOST_WEIGHED = 6
"""Every group of claimants is weighed, so only the first few who could be real count."""


@dataclass
class Story:
    seat: int
    killers: set[int] = field(default_factory=set)
    cleared: set[int] = field(default_factory=set)
    withdrawn: bool = False


def stories(record: Record) -> dict[int, Story]:
    """By seat, in the order that they came out. To report a check is to claim to be police."""
    told: dict[int, Story] = {}
    for _, seat, kind, value, target in record.claims:
        if kind == I_CHECKED or (kind, value) == (I_AM, POLICE):
            story = told.setdefault(seat, Story(seat))
            if kind == I_CHECKED:
                (story.killers if value == EVIL else story.cleared).add(target)
        elif kind == I_AM and seat in told:
            told[seat].withdrawn = True
    return told


def heeded(record: Record, weights: Weights) -> dict[int, Story]:
    """The stories, less those that may be no more than decoys."""
    told = stories(record).items()
    return {
        seat: one for seat, one in told if one.killers or one.cleared or not weights.knows_decoys
    }


def is_possible(record: Record, *together: Story) -> bool:
    """Real police share one check a night, and never check each other."""
    killers = {seat for story in together for seat in story.killers}
    cleared = {seat for story in together for seat in story.cleared}
    seats, camps = {story.seat for story in together}, record.camps
    shown = {one.shown for one in record.deaths if one.seat in seats} - {"", GOOD, POLICE}
    return (
        len(together) <= record.counts.get(POLICE, 0)
        and len(killers | cleared) <= record.day
        and not (killers & cleared or seats & (killers | cleared) or shown)
        and not any(story.withdrawn for story in together)
        and all(camps.get(seat) != GOOD for seat in killers)
        and all(camps.get(seat) != EVIL for seat in cleared | seats)
    )


def credit(record: Record, worlds: Worlds, weights: Weights) -> list[float]:
    """For each world, how much likelier the stories are than if none were real police's.

    This sums over who the police are, so the worlds need only say who the killers are.
    """
    told = [story for story in heeded(record, weights).values() if is_possible(record, story)]
    told, groups = told[:_MOST_WEIGHED], worlds.groups
    police = record.counts.get(POLICE, 0)
    good = sum(count for role, count in record.counts.items() if role not in KILLER_CAMP)
    credits = [1.0] * len(groups)

    def extend(real: list[Story], start: int, places: list[int], odds: float) -> None:
        for number, story in enumerate(told[start:], start):
            if is_possible(record, *real, story):
                killers = bits(story.killers)
                about = killers | bits([story.seat, *story.cleared])
                fitting = [place for place in places if groups[place] & about == killers]
                more = odds * (police - len(real)) / (good - len(real)) * COMES_OUT / _LIES
                for place in fitting:
                    credits[place] += more
                extend([*real, story], number + 1, fitting, more)

    extend([], 0, list(range(len(groups))), 1.0)
    return credits


def weigh_as_lies(record: Record, worlds: Worlds, weights: Weights) -> None:
    """How likely each story is from a killer, against the same from a good player who lies."""
    fingered: set[int] = set()
    for story in heeded(record, weights).values():
        odds = weights.counter_claim if story.seat in fingered else weights.bluff
        worlds.scale(odds / _LIES, story.seat)
        for seat in story.killers:
            worlds.scale(0.1, story.seat, seat)
        fingered |= story.killers
