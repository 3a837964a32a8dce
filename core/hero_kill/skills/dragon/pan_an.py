"""Pan An."""

from shaguan.core.hero_kill.kit import (
    DAMAGE_BONUS,
    SEAT_DIED,
    SLASH,
    TIDY_UP,
    TURN_ENDS,
    Damage,
    Death,
    Mind,
    Phase,
    Picked,
    Plan,
    Purpose,
    Seat,
    Status,
    Targets,
    Until,
    active,
    always,
    another,
    begin_state,
    discard,
    female,
    may,
    own_cards,
    plays,
    take,
    unmark,
    when,
)


@may(SEAT_DIED, anyone=True, only=lambda me, death: death.seat.cards)
async def dao_wang(me: Seat, death: Death) -> None:
    await take(me, death.seat, *death.seat.cards)


def _her_own_attack(me: Seat, hit: Damage) -> bool:
    is_hers = hit.aim is not None and hit.aim.user is me and hit.target is not me
    return is_hers and me.has_turn and hit.is_from(SLASH, "duel")


@always(DAMAGE_BONUS, only=_her_own_attack)
async def _hit_harder(me: Seat, hit: Damage) -> None:
    hit.amount += 1


@when(TURN_ENDS)
async def _fade(me: Seat, phase: Phase) -> None:
    """A skipped turn has no such window, so the state waits for one that she takes."""
    unmark(me, smitten)


smitten: Status = Status("smitten", "zi_rong", Until.REMOVED, (_hit_harder, _fade), is_state=True)


@active(own_cards(), Targets(1, another, female), per_turn=1, purpose=Purpose.HELP)
async def zi_rong(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    await begin_state(picked.target, smitten, by=me)


@plays("zi_rong", TIDY_UP + 4)
def spend_a_spare_card_on_a_friend(mind: Mind) -> Plan | None:
    cards = mind.payable(7 if mind.excess > 0 else 3.5)[:1]
    friend = mind.first(one for one in mind.friends() if not one.marked(smitten.id))
    return Plan(cards, [friend]) if cards and friend else None
