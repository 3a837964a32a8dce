"""The reasons that a speaker can give. People and bots choose from one list, all of it true."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from shaguan.core.mafia.record import Record, two_away
from shaguan.core.mafia.shapes import (
    EVIL,
    GOOD,
    I_AM,
    I_CHECKED,
    I_TRUST,
    LAST_WORDS,
    POLICE,
    SNIPER,
)

AGAINST = (
    *("disproved", "fingered", "rival", "sniper_seat", "trusted_killer", "spared_killer"),
    *("named_cleared", "hanged_good", "last_words", "victim_named", "turncoat", "named_me"),
    *("bandwagon", "crowd", "unnamed", "hunch"),
)
FOR_ONESELF = ("cleared", "hanged_killer", "spared_good", "plea")
KINDS = (*AGAINST, *FOR_ONESELF)
"""Each list has its weightiest first."""


class Reason(NamedTuple):
    kind: str
    about: int
    other: int = 0
    number: int = 0
    """A day, or for `crowd` a count."""


def reasons(record: Record, speaker: int) -> list[Reason]:
    """The latest of each kind about each living seat, and about the speaker."""
    found = chain(_from_claims(record), _from_ballots(record), _from_nights(record))
    latest = {
        (one.about, KINDS.index(one.kind)): one
        for one in chain(found, _from_today(record, speaker))
        if one.about in record.living and (one.about == speaker) == (one.kind in FOR_ONESELF)
        if one.other != speaker
    }
    return [latest[key] for key in sorted(latest)]


def _from_claims(record: Record) -> Iterator[Reason]:
    camps, claimants = record.camps, []
    for claim in record.claims:
        truth = camps.get(claim.target)
        if claim.kind == I_CHECKED:
            if truth not in (None, claim.value):
                yield Reason("disproved", claim.seat, claim.target)
            if camps.get(claim.seat) != EVIL:
                yield Reason(
                    "fingered" if claim.value == EVIL else "cleared", claim.target, claim.seat
                )
        elif claim.kind == I_TRUST and truth == EVIL:
            yield Reason("trusted_killer", claim.seat, claim.target)
        elif claim.kind == I_AM and claim.value == POLICE and claim.seat not in claimants:
            claimants.append(claim.seat)
    if len(claimants) > record.counts.get(POLICE, 0):
        yield from (Reason("rival", seat) for seat in claimants)


def _from_ballots(record: Record) -> Iterator[Reason]:
    camps = record.camps
    chosen = [vote for vote in record.votes if not vote.automatic]
    named = {(one.day, one.seat): one.target for one in record.namings if not one.automatic}
    also_named = {(one.day, one.seat, one.target) for one in record.namings}
    for day, ballot, seat, target, _ in chosen:
        if ballot == 1 and (day, seat) in named and (day, seat, target) not in also_named:
            yield Reason("turncoat", seat, named[day, seat], day)
    for day, dead, at_night, _ in record.deaths:
        if at_night or dead not in camps:
            continue
        last = max((vote.ballot for vote in record.votes if vote.day == day), default=0)
        for vote in (one for one in chosen if (one.day, one.ballot) == (day, last)):
            verb = "hanged" if vote.target == dead else "spared"
            yield Reason(
                f"{verb}_{'good' if camps[dead] == GOOD else 'killer'}", vote.seat, dead, day
            )


def _from_nights(record: Record) -> Iterator[Reason]:
    for night in range(1, record.day + 1):
        dead = record.died_on(night)
        for one in record.namings:
            if one.day == night - 1 and one.seat in dead and not one.automatic:
                yield Reason("victim_named", one.target, one.seat, one.day)
        if len(dead) > 1 and SNIPER in record.counts:
            ring = record.living_at_nightfall(night)
            for victim in dead:
                for seat in two_away(ring, victim):
                    yield Reason("sniper_seat", seat, victim, night)


def _from_today(record: Record, speaker: int) -> Iterator[Reason]:
    camps, accusers = record.camps, Counter[int]()
    cleared = {
        one.target
        for one in record.claims
        if (one.kind, one.value) == (I_CHECKED, GOOD) and camps.get(one.seat) != EVIL
    }
    seen = set()
    for _, seat, target, step, automatic in record.named_today():
        if not automatic:
            if step == LAST_WORDS:
                yield Reason("last_words", target, seat)
            if target == speaker:
                yield Reason("named_me", seat)
            if target in cleared:
                yield Reason("named_cleared", seat, target)
            if accusers[target] >= 2 and (seat, target) not in seen:
                yield Reason("bandwagon", seat, target)
        accusers[target] += (seat, target) not in seen
        seen.add((seat, target))
    for seat in record.living:
        if accusers[seat] >= 2:
            yield Reason("crowd", seat, 0, accusers[seat])
        elif len(seen) >= 3 and not accusers[seat]:
            yield Reason("unnamed", seat)
        yield Reason("plea" if seat == speaker else "hunch", seat)
