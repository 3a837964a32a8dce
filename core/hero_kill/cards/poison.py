"""Poison and Peacock Plume: HP paid for harder Slashes. Their bonuses do not add up."""

from shaguan.core.hero_kill.kit import (
    ARMOUR,
    ATTACK,
    DAMAGE_BONUS,
    MEDICINE,
    PHASE_ENDS,
    PLAY,
    SLASH,
    YES,
    Aim,
    Aiming,
    CardAdvice,
    CardRule,
    Damage,
    Face,
    Mind,
    Order,
    Phase,
    Phrase,
    Picked,
    Plan,
    Seat,
    Status,
    Until,
    active,
    always,
    lose_hp,
    mark,
    phrase,
    plays,
    recover,
    unmark,
    when,
)


def _is_own_slash(me: Seat, hit: Damage) -> bool:
    return hit.aim is not None and hit.is_from(SLASH)


@always(DAMAGE_BONUS, only=_is_own_slash)
async def _poison_bites(me: Seat, hit: Damage) -> None:
    hit.amount += 1


@when(PHASE_ENDS[PLAY], order=Order.VERY_FIRST)
async def _wear_off(me: Seat, phase: Phase) -> None:
    unmark(me, poison_drunk)


@always(DAMAGE_BONUS, only=lambda me, hit: _is_own_slash(me, hit) and not me.marked(poison_drunk))
async def _plume_bites(me: Seat, hit: Damage) -> None:
    hit.amount += 1


poison_drunk: Status = Status("poison_drunk", "poison", Until.TURN_ENDS, (_poison_bites, _wear_off))
plume_spread = Status("plume_spread", "peacock_plume", Until.TURN_ENDS, (_plume_bites,))


class Poison(CardRule):
    aiming = Aiming.SELF
    serves_as = (MEDICINE,)

    def bar(self, user: Seat, face: Face) -> Phrase | None:
        return phrase("why.one_poison") if user.marked(poison_drunk) else super().bar(user, face)

    def target_bar(self, user: Seat, face: Face, target: Seat) -> Phrase | None:
        return None if target is user else phrase("why.own_poison")

    async def effect(self, aim: Aim) -> None:
        me = aim.target
        if me.dying:
            await recover(me, 1, me, aim.face)
        else:
            await lose_hp(me)
            mark(me, poison_drunk)

    async def discarded_over_limit(self, seat: Seat) -> None:
        await lose_hp(seat)


poison = Poison()


@active(
    only=lambda me: phrase("why.has_poison_bonus") if me.marked(poison_drunk) else None, per_turn=1
)
async def peacock_plume(me: Seat, picked: Picked) -> None:
    await lose_hp(me)
    mark(me, plume_spread)


def _pay_for_a_slash_likely_to_land(mind: Mind) -> Plan | None:
    me = mind.me
    slashes = mind.count(SLASH) - sum(card.family == SLASH for card in mind.spending)
    if me.hp < 3 or not slashes or mind.view.slashes_used >= me.slash_limit:
        return None
    foe = next((foe for foe in mind.victims() if me.reaches(foe)), None)
    if foe is None or foe.wearing(ARMOUR) or me.marked(plume_spread.id):
        return None
    return YES if foe.hp > 1 and mind.would_land(foe) > (0.5 if foe.hp == 2 else 0.7) else None


# Dear, because it saves a life if kept and costs HP if discarded.
use_poison = CardAdvice("poison", 7.8, ATTACK + 3, _pay_for_a_slash_likely_to_land)


@plays("peacock_plume", ATTACK + 2)
def spread_it_as_poison_would_be_drunk(mind: Mind) -> Plan | None:
    mind.spending = ()
    return _pay_for_a_slash_likely_to_land(mind)
