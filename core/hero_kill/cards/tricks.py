"""The ordinary tricks that move cards or heal, and Nullify."""

from collections.abc import Iterator
from functools import cache

from shaguan.core.hero_kill.kit import (
    DISARM,
    EVERY_AREA,
    GATHER,
    NULLIFY,
    YES,
    Aim,
    Aiming,
    Card,
    CardAdvice,
    CardRule,
    Face,
    Facedown,
    Mind,
    Phrase,
    Plan,
    Player,
    Purpose,
    Seat,
    Use,
    distance,
    draw,
    gain,
    labels,
    phrase,
    pick_from,
    pick_one,
    recover,
    reveal,
    strip,
    take,
    told,
    uses,
)

_SHORTLIST = 3
_WORTH_LIFTING = 3.0
"""A Challenge is not."""
_A_BACK = Facedown()
_BARE = phrase("why.no_cards")
_STRIP, _TAKE, _HARVEST = phrase("ask.strip"), phrase("ask.take"), phrase("ask.harvest")


@cache
def _too_far(steps: int) -> Phrase:
    return phrase("why.too_far", distance=steps)


class Dismantle(CardRule):
    def target_bar(self, user: Seat, face: Face, target: Seat) -> Phrase | None:
        why = super().target_bar(user, face, target)
        return why if why or target.hand or target.equipment or target.within_reach else _BARE

    async def effect(self, aim: Aim) -> None:
        card = await pick_from(aim.user, aim.target, _STRIP, EVERY_AREA)
        await strip(aim.user, aim.target, card)


class Snatch(Dismantle):
    def reach_bar(self, user: Seat, face: Face, target: Seat) -> Phrase | None:
        steps = distance(user, target, face.cards)
        return _too_far(steps) if steps > 1 else None

    async def effect(self, aim: Aim) -> None:
        card = await pick_from(aim.user, aim.target, _TAKE, EVERY_AREA)
        await take(aim.user, aim.target, card)


class Recuperate(CardRule):
    aiming = Aiming.EVERYONE

    def skips(self, aim: Aim) -> bool:
        return not aim.target.wounded

    async def effect(self, aim: Aim) -> None:
        await recover(aim.target, 1, aim.user, aim.face)


class Windfall(CardRule):
    aiming = Aiming.SELF

    async def effect(self, aim: Aim) -> None:
        await draw(aim.target, 2)


class Harvest(CardRule):
    aiming = Aiming.EVERYONE

    def prepare(self, use: Use) -> None:
        table = use.user.table
        use.revealed = reveal(table, len(table.order))
        table.tell(told.Revealed(labels(use.revealed)))

    def skips(self, aim: Aim) -> bool:
        return not aim.use.revealed

    async def effect(self, aim: Aim) -> None:
        card = await pick_one(aim.target, _HARVEST, aim.use.revealed[:], Purpose.GAIN)
        aim.use.revealed.remove(card)
        await gain(aim.target, [card])


class Nullify(CardRule):
    aiming = Aiming.NOBODY


dismantle, snatch, nullify = Dismantle(), Snatch(), Nullify()
recuperate, windfall, harvest = Recuperate(), Windfall(), Harvest()


def _gain_by_robbing(mind: Mind, owner: Player) -> float:
    if mind.is_friend(owner):
        burdens = [mind.prize(owner, face.cards[0]) for face in owner.delayed]
        return -mind.attitude(owner) * (min(burdens, default=0) * 2 + _WORTH_LIFTING)
    items: list[Card | Facedown] = [*owner.worn, _A_BACK] if owner.hand_size else [*owner.worn]
    best = max([mind.prize(owner, item) for item in items]) if items else 0
    return best * (0.1 - mind.attitude(owner)) * (1 + 0.6 / max(owner.hp, 1))


def _worth_robbing(mind: Mind) -> Iterator[Player]:
    for one in mind.others:
        if one.delayed and mind.is_friend(one) and _gain_by_robbing(mind, one) > 0:
            yield one
    can_wait = mind.face.id == "dismantle"
    for foe in mind.foes():
        if (foe.hand_size or foe.worn) and not (can_wait and mind.can_wait_for_better(foe)):
            yield foe


def _free_a_friend_or_rob_a_foe(mind: Mind) -> Plan | None:
    seats = []
    for one in _worth_robbing(mind):
        if mind.can_name(one, mind.spending) and not mind.is_warned_off(one):
            seats.append(one)
            if len(seats) == _SHORTLIST:
                break
    if len(seats) > 1:
        return Plan(targets=[max(seats, key=lambda one: _gain_by_robbing(mind, one))])
    return Plan(targets=seats) if seats else None


use_dismantle = uses("dismantle", worth=5.5, order=DISARM + 1, stakes=0.5, lifts_delayed=True)(
    _free_a_friend_or_rob_a_foe
)
use_snatch = uses("snatch", worth=6.5, order=DISARM, stakes=0.8, lifts_delayed=True)(
    _free_a_friend_or_rob_a_foe
)


@uses("recuperate", worth=3, order=GATHER + 4, stakes=-0.4)
def heal_if_friends_gain_more(mind: Mind) -> Plan | None:
    wounded = [one for one in mind.view.living if one.wounded]
    if mind.has_a_slash_left() and any(one.hp == 1 and mind.me.reaches(one) for one in mind.foes()):
        return None
    if any(mind.attitude(one) < -1 and one.hp <= mind.me.hp for one in wounded):
        # A seat hated that much is the one whose death wins the game.
        return None
    return YES if sum(mind.attitude(one) / max(one.hp, 1) for one in wounded) > 0 else None


@uses("windfall", worth=8, order=GATHER, stakes=-0.8)
def draw_at_once(mind: Mind) -> Plan | None:
    return YES


@uses("harvest", worth=3, order=GATHER + 2, stakes=-0.2)
def share_out_unless_outnumbered(mind: Mind) -> Plan | None:
    """One made of another card only trades that card, so it must do friends some good."""
    least = 0 if mind.face.via and mind.excess <= 0 else -3
    return YES if sum(mind.attitude(one) for one in mind.others) > least else None


keep_nullify = CardAdvice(NULLIFY, worth=6)
