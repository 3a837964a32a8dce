"""The tricks that deal damage: Duel, Arrow Volley, Beacon Fire and Borrowed Blade."""

from shaguan.core.hero_kill.cards.armour import armour_stops
from shaguan.core.hero_kill.kit import (
    ATTACK,
    DISARM,
    DODGE,
    SLASH,
    WEAPON,
    YES,
    Aim,
    Aiming,
    CardAdvice,
    CardRule,
    Damage,
    Face,
    Mind,
    Phrase,
    Plan,
    Seat,
    Use,
    Wanted,
    answer_with,
    answers,
    ask_for_slash,
    deal,
    hit_target,
    phrase,
    take,
    use_bar_on,
    use_card,
    uses,
    virtual,
)

_ON_THE_BRINK = 2.5
"""What it costs to leave the seat that must not die on its last HP."""
_A_CARD = 0.4
"""Beside a point of damage."""


class Duel(CardRule):
    async def effect(self, aim: Aim) -> None:
        due, rival = aim.target, aim.user
        while due.alive and rival.alive:
            count = aim.answers if due is aim.target else aim.user_answers
            facts = {"source": rival.number, "card": aim.face.id}
            if await answer_with(due, Wanted(SLASH), "ask.duel", facts, count, rival=rival) < count:
                if rival.alive:
                    await deal(Damage(due, 1, rival, aim.face, aim if due is aim.target else None))
                return
            due, rival = rival, due


class Barrage(CardRule):
    """Everyone else plays a card of one family or takes 1 damage."""

    aiming = Aiming.OTHERS

    def __init__(self, answer: str) -> None:
        self._answer = Wanted(answer)

    async def effect(self, aim: Aim) -> None:
        given = await answer_with(
            aim.target, self._answer, "ask.barrage", aim.facts(), aim.answers, aim.pierced
        )
        if given < aim.answers:
            await hit_target(aim)


class BorrowedBlade(CardRule):
    def target_bar(self, user: Seat, face: Face, target: Seat) -> Phrase | None:
        unarmed = None if WEAPON in target.equipment else phrase("why.no_weapon")
        return super().target_bar(user, face, target) or unarmed

    def seat_count(self, user: Seat, face: Face) -> tuple[int, int]:
        return 2, 2

    def seat_bar(self, user: Seat, face: Face, chosen: list[Seat], seat: Seat) -> Phrase | None:
        if not chosen:
            return super().seat_bar(user, face, chosen, seat)
        return use_bar_on(chosen[0], virtual(user, SLASH), seat)

    def seat_prompt(self, face: Face, chosen: list[Seat]) -> Phrase:
        if chosen:
            return phrase("ask.blade_victim", source=chosen[0].number)
        return phrase("ask.blade_holder")

    def declare(self, user: Seat, face: Face, chosen: list[Seat]) -> Use:
        use = super().declare(user, face, chosen[:1])
        use.named = chosen[1]
        return use

    async def effect(self, aim: Aim) -> None:
        holder, victim = aim.target, aim.use.named
        prompt = phrase("ask.blade", source=aim.user.number)
        if victim and (slash := await ask_for_slash(holder, victim, prompt)):
            await use_card(slash)
        elif weapon := holder.equipment.get(WEAPON):
            await take(aim.user, holder, weapon.cards[0])


duel, borrowed_blade = Duel(), BorrowedBlade()
arrow_volley, beacon_fire = Barrage(DODGE), Barrage(SLASH)


@uses("duel", worth=5, order=ATTACK + 2, hostility=1, stakes=0.6, answer=SLASH)
def duel_a_foe_with_fewer_slashes(mind: Mind) -> Plan | None:
    slashes = mind.count(SLASH) - sum(card.family == SLASH for card in mind.spending)
    at_stake = -mind.harm(mind.me) * (1 if mind.beliefs.is_vital(mind.me) else 0.6)
    gains = {}
    for foe in [one for one in mind.victims() if not mind.can_wait_for_better(one)]:
        beaten = mind.holds(foe, SLASH, slashes + 1)
        gains[foe] = (1 - beaten) * mind.harm(foe) - beaten * at_stake
    return mind.aim_at(sorted((foe for foe in gains if gains[foe] >= 0), key=lambda x: -gains[x]))


@answers("ask.duel")
def fight_on_unless_a_friend_needs_the_hp_more(mind: Mind) -> Plan | None:
    me, rival = mind.me, mind.player("source")
    if mind.beliefs.is_vital(rival):
        return YES if me.hp == 1 < rival.hp else None
    return None if mind.is_friend(rival) and rival.hp < me.hp else YES


def _if_foes_suffer_more(mind: Mind) -> Plan | None:
    answer = DODGE if mind.face.id == "arrow_volley" else SLASH
    balance = 0.0
    for player in mind.others:
        liking = mind.attitude(player)
        if mind.is_warned_off(player) or armour_stops(mind, player):
            continue
        lands = mind.would_land(player, answer)
        if player.hp == 1 and lands:
            if mind.beliefs.is_vital(player):
                return None
            if not (liking < 0 and mind.beliefs.dare_kill(player)):
                balance -= lands * (1 + 2 * max(liking, 0))
        elif player.hp == 2 and mind.beliefs.is_vital(player):
            balance -= lands * _ON_THE_BRINK
        balance += lands * mind.harm(player) - (1 - lands) * liking * _A_CARD
    return YES if balance > 0 else None


use_volley = CardAdvice("arrow_volley", 5, ATTACK, _if_foes_suffer_more, stakes=0.4, answer=DODGE)
use_beacon = CardAdvice("beacon_fire", 5, ATTACK, _if_foes_suffer_more, stakes=0.4, answer=SLASH)


@uses("borrowed_blade", worth=3, order=DISARM - 1, stakes=0.5)
def set_foe_on_foe(mind: Mind) -> Plan | None:
    """Failing a foe to strike, it dares the holder to strike this seat, if that is safe."""
    armed = [
        one for one in mind.foes() if one.wearing(WEAPON) and mind.can_name(one, mind.spending)
    ]
    pairs = [(holder, victim) for holder in armed for victim in mind.victims()]
    pairs += [(one, mind.me) for one in armed if not one.hand_size or mind.count(DODGE) > 1]
    ready = [one for one in mind.friends() if one.wearing(WEAPON) and mind.holds(one, SLASH) == 1]
    pairs += [(one, victim) for one in ready for victim in mind.victims()]
    for holder, victim in pairs:
        if mind.can_name(victim, mind.spending, [holder]):
            return Plan(targets=[holder, victim])
    return None


@answers("ask.blade")
def give_up_the_weapon_before_striking_a_friend(mind: Mind) -> Plan | None:
    return YES if mind.may_hit_back(mind.player("target")) else None
