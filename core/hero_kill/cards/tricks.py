"""The ordinary tricks that move cards or heal, and Nullify."""

from shaguan.core.hero_kill.kit import (
    ARMOUR,
    DEFENCE_HORSE,
    DISARM,
    EVERY_AREA,
    GATHER,
    NULLIFY,
    TIDY_UP,
    YES,
    Aim,
    Aiming,
    CardAdvice,
    CardRule,
    Face,
    Mind,
    Phrase,
    Plan,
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


class Dismantle(CardRule):
    def target_bar(self, user: Seat, face: Face, target: Seat) -> Phrase | None:
        bare = (
            None
            if target.hand or target.equipment or target.within_reach
            else phrase("why.no_cards")
        )
        return super().target_bar(user, face, target) or bare

    async def effect(self, aim: Aim) -> None:
        card = await pick_from(aim.user, aim.target, phrase("ask.strip"), EVERY_AREA)
        await strip(aim.user, aim.target, card)


class Snatch(Dismantle):
    def reach_bar(self, user: Seat, face: Face, target: Seat) -> Phrase | None:
        steps = distance(user, target, face.cards)
        return phrase("why.too_far", distance=steps) if steps > 1 else None

    async def effect(self, aim: Aim) -> None:
        card = await pick_from(aim.user, aim.target, phrase("ask.take"), EVERY_AREA)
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
        card = await pick_one(aim.target, phrase("ask.harvest"), aim.use.revealed[:], Purpose.GAIN)
        aim.use.revealed.remove(card)
        await gain(aim.target, [card])


class Nullify(CardRule):
    aiming = Aiming.NOBODY


dismantle, snatch, nullify = Dismantle(), Snatch(), Nullify()
recuperate, windfall, harvest = Recuperate(), Windfall(), Harvest()


def _free_a_friend_or_rob_a_foe(mind: Mind) -> Plan | None:
    held = [one for one in mind.others if one.delayed and mind.is_friend(one)]
    foes = [foe for foe in mind.foes() if foe.hand_size or foe.worn]
    foes.sort(key=lambda foe: not (foe.wearing(ARMOUR) or foe.wearing(DEFENCE_HORSE)))
    return mind.aim_at(held + foes)


use_dismantle = uses("dismantle", worth=5.5, order=DISARM + 1, stakes=0.5, lifts_delayed=True)(
    _free_a_friend_or_rob_a_foe
)
use_snatch = uses("snatch", worth=6.5, order=DISARM, stakes=0.8, lifts_delayed=True)(
    _free_a_friend_or_rob_a_foe
)


@uses("recuperate", worth=3, order=TIDY_UP, stakes=-0.4)
def heal_if_friends_gain_more(mind: Mind) -> Plan | None:
    wounded = [one for one in mind.view.living if one.wounded]
    if any(mind.attitude(one) < -1 and one.hp <= mind.me.hp for one in wounded):
        # A seat hated that much is the one whose death wins the game.
        return None
    return YES if sum(mind.attitude(one) / max(one.hp, 1) for one in wounded) > 0 else None


@uses("windfall", worth=8, order=GATHER, stakes=-0.8)
def draw_at_once(mind: Mind) -> Plan | None:
    return YES


@uses("harvest", worth=3, order=GATHER + 2, stakes=-0.2)
def share_out_unless_outnumbered(mind: Mind) -> Plan | None:
    return YES if sum(mind.attitude(one) for one in mind.view.living) > -1.5 else None


keep_nullify = CardAdvice(NULLIFY, worth=6)
