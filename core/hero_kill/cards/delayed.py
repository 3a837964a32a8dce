"""Delayed tricks: Prison and Bomb."""

from shaguan.core.hero_kill.kit import (
    A_HEART,
    DISARM,
    PLAY,
    SPADE,
    TIDY_UP,
    USER,
    YES,
    Aim,
    Aiming,
    CardRule,
    Damage,
    Due,
    Face,
    Hope,
    Mind,
    Phrase,
    Plan,
    Seat,
    deal,
    delay,
    holding_bar,
    lift,
    make_judgement,
    on_table,
    pass_delayed,
    skip_phase,
    uses,
)

_BLAST = 3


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


prison, bomb = Prison(), Bomb()


@uses("prison", worth=6, order=DISARM + 5, hostility=1, stakes=1.2)
def jail_the_foe_with_most_to_lose(mind: Mind) -> Plan | None:
    foes = sorted(mind.foes(), key=lambda foe: mind.attitude(foe) * 3 + foe.hp - foe.hand_size)
    return mind.aim_at(foes)


@uses("bomb", worth=1, order=TIDY_UP + 2, stakes=0.25)
def light_it_when_it_endangers_foes_more(mind: Mind) -> Plan | None:
    """In a stalemate between two, an even chance is better than a draw."""
    living = mind.view.living
    if len(living) == 2:
        only_foe_would_die = mind.me.hp > _BLAST >= mind.others[0].hp
        return YES if only_foe_would_die or mind.is_stalled() else None
    return YES if sum(mind.attitude(one) for one in living) < -0.5 else None
