"""What each role does in its step. 0 is nobody."""

from collections import Counter
from collections.abc import Sequence

from shaguan.core.mafia.bots.mind import Mind
from shaguan.core.mafia.bots.testimony import stories
from shaguan.core.mafia.record import Record
from shaguan.core.mafia.shapes import DOCTOR, EVIL, KILLER, POLICE, SNIPER


def choose(mind: Mind, targets: Sequence[int], may_pass: bool) -> int:
    view, whim = mind.view, mind.style.night_whim
    # Fellows agree by going along with the latest pick, which a person can always make.
    if picks := list(view.picks.values()):
        return picks[-1]
    if view.role == KILLER:
        return mind.best(targets, lambda seat: _worth_killing(mind, seat), 0.1 + whim)
    if view.role == SNIPER:
        safe = [seat for seat in targets if mind.suspects[seat] < 0.4]
        return mind.best(safe, lambda seat: _worth_killing(mind, seat), 0.02 + whim) if safe else 0
    if view.role == POLICE:
        return mind.best(targets, lambda seat: _worth_checking(mind, seat), 0.02 + whim)
    worths = _worths_injecting(mind, targets)
    best = mind.best(targets, worths.__getitem__)
    return 0 if may_pass and worths[best] < 0 else best


def _worth_killing(mind: Mind, seat: int) -> float:
    """Police first, then those whom the table trusts and would never vote out."""
    record = mind.record
    police = mind.police[seat] if POLICE in record.counts else 0
    attacks = [deed.target for deed in mind.view.deeds[-1:]]
    is_guarded = DOCTOR in record.counts and mind.view.role == KILLER and seat in attacks
    return police - 0.5 * mind.in_public[seat] - 2 * mind.suspects[seat] - 0.3 * is_guarded


def _worth_checking(mind: Mind, seat: int) -> float:
    """A check on someone whose guilt is already plain tells nothing."""
    chance = mind.suspects[seat]
    is_known = seat in [deed.target for deed in mind.view.deeds]
    return -1 if is_known else min(chance, mind.style.checks_up_to * (1 - chance))


def _surely_saved(record: Record, night: int) -> bool:
    """No death means that the injection met the attack, unless only the sniper was left (M36)."""
    camps = record.camps
    fallen = sum(one.day < night and camps.get(one.seat) == EVIL for one in record.deaths)
    return not record.died_on(night) and fallen < record.counts.get(KILLER, 0)


def _worths_injecting(mind: Mind, targets: Sequence[int]) -> dict[int, float]:
    """A life saved, against a second empty injection, which is welcome only in a killer."""
    record, needles = mind.record, Counter[int]()
    for night, seat, _ in mind.view.deeds:
        needles[seat] += not _surely_saved(record, night)
    badges = stories(record)
    lure = {
        seat: (1 - mind.suspects[seat]) * (1 - mind.in_public[seat]) * (1 + 12 * (seat in badges))
        for seat in targets
    }
    total = sum(lure.values()) or 1

    def worth(seat: int) -> float:
        attacked, guilt = lure[seat] / total, mind.suspects[seat]
        death = (2 * guilt - 1.4) if needles[seat] else 0.1 * (guilt - 0.7)
        return attacked + (1 - attacked) * death

    return {seat: worth(seat) for seat in targets}
