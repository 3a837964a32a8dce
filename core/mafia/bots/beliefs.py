"""Who is in the killer camp, and who is police: from the public record and one seat's secrets."""

from operator import mul

from shaguan.core.mafia.bots.styles import NO_SIGN, NORMAL, Odds, Style, Weights
from shaguan.core.mafia.bots.testimony import credit, heeded, weigh_as_lies
from shaguan.core.mafia.bots.worlds import Worlds
from shaguan.core.mafia.record import Record, two_away
from shaguan.core.mafia.shapes import (
    DOCTOR,
    EVIL,
    GOOD,
    I_AM,
    I_TRUST,
    KILLER,
    KILLER_CAMP,
    POLICE,
    SNIPER,
    Naming,
    Vote,
)
from shaguan.core.mafia.view import View

Chances = dict[int, float]

_ADMITS, _CLAIMS_DOCTOR = 5.0, 0.7


class Evidence:
    """What anyone at the table could work out. Its bots share the arithmetic."""

    def __init__(self, record: Record, weights: Weights = NORMAL.weights) -> None:
        self._record = record
        self._weights = weights
        size = sum(record.counts.get(role, 0) for role in KILLER_CAMP)
        self._conduct = Worlds(len(record.seats), size)
        self._namings = self._votes = 0
        self._facts: tuple[int, ...] = ()
        self._unbelieved: list[float] = []
        self._believed: list[float] = []

    def worlds(self, *, believing: bool = True) -> Worlds:
        """Without `believing`, for one who knows that no stranger is police."""
        self._catch_up()
        worlds = self._conduct.blank()
        facts = self._believed if believing else self._unbelieved
        worlds.weights = list(map(mul, self._conduct.weights, facts))
        return worlds

    def _catch_up(self) -> None:
        record, weights = self._record, self._weights
        for naming in record.namings[self._namings :]:
            if not naming.automatic:
                _weigh_deed(self._conduct, naming.seat, naming.target, weights.naming)
        for vote in record.votes[self._votes :]:
            if not vote.automatic:
                odds = weights.vote if vote.ballot == 1 else weights.runoff_vote
                _weigh_deed(self._conduct, vote.seat, vote.target, odds)
        self._namings, self._votes = len(record.namings), len(record.votes)
        facts = (record.day, len(record.claims), len(record.deaths), len(record.last_words))
        if facts != self._facts:
            worlds = self._from_facts()
            self._facts, self._unbelieved = facts, worlds.weights
            self._believed = list(map(mul, worlds.weights, credit(record, worlds, weights)))

    def _from_facts(self) -> Worlds:
        record, worlds = self._record, self._conduct.blank()
        for seat, camp in record.camps.items():
            worlds.settle(seat, camp == EVIL)
        worlds.scale_unless_any(0, record.living)
        weigh_as_lies(record, worlds, self._weights)
        for seat, kind, value, target in dict.fromkeys(claim[1:] for claim in record.claims):
            if kind == I_TRUST:
                _weigh_deed(worlds, seat, target, self._weights.trust)
            elif kind == I_AM and value in (DOCTOR, *KILLER_CAMP):
                worlds.scale(_CLAIMS_DOCTOR if value == DOCTOR else _ADMITS, seat)
        for night in range(1, record.day + 1):
            _weigh_night(record, worlds, night, self._weights)
        return worlds


def _weigh_deed(worlds: Worlds, seat: int, target: int, odds: Odds) -> None:
    if odds == NO_SIGN:
        return
    if_target, if_doer, if_both = odds
    worlds.scale(if_target, target)
    worlds.scale(if_doer, seat)
    worlds.scale(if_both / if_target / if_doer, seat, target)


def _weigh_night(record: Record, worlds: Worlds, night: int, weights: Weights) -> None:
    dead = record.died_on(night)
    for naming in record.namings:
        if naming.day == night - 1 and naming.seat in dead and not naming.automatic:
            worlds.scale(weights.silenced_accuser, naming.target)
    if len(dead) > 1 and SNIPER in record.counts:
        ring = record.living_at_nightfall(night)
        in_line = [seat for victim in dead for seat in two_away(ring, victim)]
        worlds.scale_unless_any(0.15 if DOCTOR in record.counts else 0.001, in_line)


def suspicions(evidence: Evidence, view: View) -> Chances:
    """For each seat, that it is in the killer camp, by all that this seat knows."""
    worlds = evidence.worlds(believing=view.role != POLICE)
    for seat in view.team:
        worlds.settle(seat, view.role in KILLER_CAMP)
    for deed in view.deeds if view.role == POLICE else ():
        worlds.settle(deed.target, deed.found == EVIL)
    for claim in view.record.claims if view.role == DOCTOR else ():
        if (claim.kind, claim.value) == (I_AM, DOCTOR):
            worlds.scale(_ADMITS, claim.seat)
    return worlds.chances()


def pretended_suspicions(evidence: Evidence, view: View) -> Chances:
    """What a civilian in this seat would think."""
    worlds = evidence.worlds()
    worlds.settle(view.me, False)
    return worlds.chances()


def police_chances(view: View, suspects: Chances, style: Style) -> Chances:
    """For each seat, that it is police: by its claims, and by how true its aim has been."""
    record = view.record
    worlds = Worlds(len(record.seats), record.counts.get(POLICE, 0))
    for seat in record.seats:
        worlds.scale(max(1 - suspects[seat], 0.0) * (seat != view.me), seat)
    for death in record.deaths:
        if death.shown not in ("", GOOD):
            worlds.settle(death.seat, death.shown == POLICE)
    told = heeded(record, style.weights)
    unbadged = {claim.seat for claim in record.claims if claim.kind == I_AM}
    for seat in (unbadged | {death.seat for death in record.deaths}) - told.keys():
        worlds.scale(style.plain_claim, seat)
    for story in told.values():
        worlds.scale(50, story.seat)
        for seat in story.killers | story.cleared:
            worlds.scale(0.02, story.seat, seat)
    deeds: list[Naming | Vote] = [*record.namings, *record.votes]
    for one in deeds:
        if not one.automatic:
            worlds.scale(style.friendly_fire, one.seat, one.target)
            if view.role == KILLER and one.target in view.team:
                worlds.scale(style.true_aim, one.seat)
    return worlds.chances()
