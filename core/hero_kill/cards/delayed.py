"""Delayed tricks: Prison, Famine, Challenge and Bomb."""

from shaguan.core.hero_kill.kit import (
    A_HEART,
    ATTACK,
    CARD_USED,
    CLUB,
    DIAMOND,
    DODGE,
    DRAW,
    PLAY,
    SEAT_DIED,
    SLASH,
    SPADE,
    TIDY_UP,
    USER,
    YES,
    Aim,
    Aiming,
    Ban,
    CardRule,
    Damage,
    Death,
    Due,
    Face,
    Hope,
    Mind,
    Order,
    Phrase,
    Plan,
    Seat,
    Shows,
    Status,
    Until,
    Use,
    announce,
    deal,
    delay,
    distance,
    holding_bar,
    lift,
    make_judgement,
    mark,
    on_table,
    pass_delayed,
    phrase,
    redirect,
    skip_phase,
    target_bar,
    unmark,
    uses,
    when,
)

_BLAST = 3
_ATTACKS = (SLASH, "duel")


class DelayedTrick(CardRule):
    def target_bar(self, user: Seat, face: Face, target: Seat) -> Phrase | None:
        return super().target_bar(user, face, target) or holding_bar(face, target)

    async def effect(self, aim: Aim) -> None:
        table = aim.user.table
        if on_table(aim.face, table) and all(one.id != aim.face.id for one in aim.target.delayed):
            lift(table, aim.face.cards)
            delay(aim.target, aim.face, {USER: aim.user.number})

    async def strikes(self, due: Due, hoping: Hope) -> bool:
        """Makes its judgement, unless it was nullified. True if that goes against the holder."""
        if due.nullified:
            return False
        judgement = await make_judgement(due.holder, hoping, due.face.id)
        due.stays = judgement.postponed
        return judgement.card is not None and not judgement.good


class Prison(DelayedTrick):
    async def fall_due(self, due: Due) -> None:
        if await self.strikes(due, A_HEART):
            skip_phase(due.holder, PLAY)


class Famine(DelayedTrick):
    def reach_bar(self, user: Seat, face: Face, target: Seat) -> Phrase | None:
        steps = distance(user, target, face.cards)
        return phrase("why.too_far", distance=steps) if steps > 1 else None

    async def fall_due(self, due: Due) -> None:
        if await self.strikes(due, Hope(CLUB)):
            skip_phase(due.holder, DRAW)


class Challenge(DelayedTrick):
    async def fall_due(self, due: Due) -> None:
        holder, challenger = due.holder, due.user
        strikes = await self.strikes(due, Hope(DIAMOND))
        if strikes and challenger and challenger.alive and challenger is not holder:
            mark(holder, challenged, challenger.number)


def _challenger(me: Seat) -> Seat:
    return me.table.seat(me.marked(challenged))


def _misses_the_challenger(me: Seat, user: Seat, face: Face, used: bool) -> object:
    is_bound = used and user is me and face.family in _ATTACKS
    return is_bound and target_bar(me, face, _challenger(me), ranged=False)


@when(CARD_USED, only=lambda me, use: use.face.family in _ATTACKS, order=Order.VERY_LAST)
async def _face_the_challenger(me: Seat, use: Use) -> None:
    challenger = _challenger(me)
    if [aim.target for aim in use.aims] != [challenger]:
        announce(me)
        # A card that a skill forced on it may be one that the challenger is shielded from.
        del use.aims[0 if _misses_the_challenger(me, me, use.face, True) else 1 :]
        for aim in use.aims:
            redirect(aim, me, challenger)


@when(
    SEAT_DIED,
    anyone=True,
    only=lambda me, gone: gone.seat is _challenger(me),
    order=Order.VERY_FIRST,
)
async def _go_free(me: Seat, gone: Death) -> None:
    unmark(me, challenged)


challenged: Status = Status(
    "challenged",
    "challenge",
    Until.TURN_ENDS,
    (Ban(card=_misses_the_challenger), _face_the_challenger, _go_free),
    shows=Shows.SEAT,
)


class Bomb(DelayedTrick):
    aiming = Aiming.SELF
    _FIZZLES = Hope(SPADE, 2, 9, wanted=False)

    async def fall_due(self, due: Due) -> None:
        holder, face = due.holder, due.face
        if await self.strikes(due, self._FIZZLES):
            await deal(Damage(holder, _BLAST, face=face))
        elif holder.alive and not due.stays:
            takers = (seat for seat in holder.others if not holding_bar(face, seat))
            await pass_delayed(face, next(takers, holder))


prison, famine, challenge, bomb = Prison(), Famine(), Challenge(), Bomb()


# After the attack, which may leave that foe dead.
@uses("prison", worth=6, order=ATTACK + 7, hostility=1, stakes=1.2)
def jail_the_foe_with_most_to_lose(mind: Mind) -> Plan | None:
    foes = sorted(mind.foes(), key=lambda foe: mind.attitude(foe) * 3 + foe.hp - foe.hand_size)
    return mind.aim_at(foe for foe in foes if not mind.can_wait_for_better(foe))


@uses("famine", worth=5, order=ATTACK + 8, hostility=1, stakes=0.8)
def starve_the_foe_with_fewest_cards(mind: Mind) -> Plan | None:
    return mind.aim_at(sorted(mind.foes(), key=lambda foe: mind.attitude(foe) * 3 + foe.hand_size))


@uses("challenge", worth=2.5, order=TIDY_UP + 1, hostility=0.6, stakes=0.2)
def draw_a_foe_off_a_weaker_friend(mind: Mind) -> Plan | None:
    me = mind.me
    strength = me.hp + mind.count(DODGE)
    if strength < 3 or (me.hp < 3 and mind.beliefs.is_vital(me)):
        return None
    wards = [one for one in mind.friends() if one.hp < strength - 1 or mind.attitude(one) > 1]
    return mind.aim_at(foe for foe in mind.foes() if any(foe.reaches(one) for one in wards))


@uses("bomb", worth=1, order=TIDY_UP + 2, stakes=0.25)
def light_it_when_it_endangers_foes_more(mind: Mind) -> Plan | None:
    """In a stalemate between two, an even chance is better than a draw."""
    living = mind.view.living
    if len(living) == 2:
        only_foe_would_die = mind.me.hp > _BLAST >= mind.others[0].hp
        return YES if only_foe_would_die or mind.is_stalled() else None
    if any(one.hp <= _BLAST and mind.beliefs.is_vital(one) for one in living):
        return None
    return YES if sum(mind.attitude(one) for one in living) < -0.5 else None
