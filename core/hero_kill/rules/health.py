"""Damage, loss of HP, recovery and max HP (C32 to C36)."""

from dataclasses import replace

from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import SLASH, Face, labels
from shaguan.core.hero_kill.moments import Aim, Damage, HpChange
from shaguan.core.hero_kill.rules.dying import die, resolve_dying
from shaguan.core.hero_kill.rules.reach import distance
from shaguan.core.hero_kill.rules.states import set_chained
from shaguan.core.hero_kill.rules.windows import fire
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.timing import (
    ABOUT_TO_DEAL_DAMAGE,
    ABOUT_TO_RECOVER,
    ABOUT_TO_TAKE_DAMAGE,
    DAMAGE_BONUS,
    DEALT_DAMAGE,
    HP_FELL,
    LOST_HP,
    MAX_HP_CHANGED,
    RECOVERED,
    TOOK_DAMAGE,
)


async def deal(hit: Damage) -> None:
    if hit.target.alive and hit.source and hit.source.alive:
        if hit.aim and hit.source is hit.aim.user:
            hit.amount += hit.aim.bonus + hit.aim.use.bonus
        if DAMAGE_BONUS in hit.source.windows:
            await fire(DAMAGE_BONUS, hit, hit.source)
        is_coming = hit.amount > 0 and hit.target.alive and not hit.drains
        if is_coming and ABOUT_TO_DEAL_DAMAGE in hit.source.windows:
            await fire(ABOUT_TO_DEAL_DAMAGE, hit, hit.source)
    await (lose_hp(hit.target, hit.amount) if hit.drains else _land(hit))


async def hit_target(aim: Aim) -> None:
    """A card's own damage to its own target."""
    rule = aim.face.kind.rule
    hit = Damage(aim.target, 1, aim.user, aim.face, aim, pierced=aim.pierced)
    hit.fire, hit.drains = rule.burns, rule.drains
    await deal(hit)


async def transfer(hit: Damage, target: Seat) -> None:
    by = (*hit.transferred_by, hit.target)
    moved = replace(hit, target=target, aim=None, pierced=None, transferred_by=by)
    hit.prevent()
    await _land(moved)


async def _land(hit: Damage) -> None:
    """From step 4, where transferred and spread damage starts."""
    target, table, deaths = hit.target, hit.target.table, hit.target.deaths
    if hit.source and not hit.source.alive:
        hit.source = None
    if ABOUT_TO_TAKE_DAMAGE in target.windows and target.alive and hit.amount > 0:
        await fire(ABOUT_TO_TAKE_DAMAGE, hit, target)
    if not target.alive or target.deaths != deaths or hit.amount <= 0:
        return
    source = hit.source
    hit.landed, hit.distance = True, distance(source, target) if source and source.alive else 0
    if source and source.number not in target.hurt_by:
        target.hurt_by.append(source.number)
    target.hp -= hit.amount
    by = source.number if source else 0
    cause = (hit.face.id, labels(hit.face.cards)) if hit.face else ("", ())
    table.tell(told.Hurt(target.number, by, hit.amount, hit.fire, target.hp, *cause))
    conducts = target.chained and (hit.fire or hit.is_from(SLASH))
    if conducts:
        set_chained(target, False)
    if HP_FELL in target.windows:
        await fire(HP_FELL, HpChange(target, hit.amount, source, hit.face), target)
    if target.hp <= 0:
        await resolve_dying(target, source)
    if source:
        if hit.aim:
            await hit.aim.face.kind.rule.after_damage(hit)
        if DEALT_DAMAGE in source.windows:
            await fire(DEALT_DAMAGE, hit, source)
    if TOOK_DAMAGE in target.windows and not _has_risen(target, deaths):
        await fire(TOOK_DAMAGE, hit, target)
    if conducts and not hit.spread:
        for seat in table.order[:]:
            if seat.chained and seat is not target:
                await _land(Damage(seat, hit.amount, source, hit.face, fire=hit.fire, spread=True))


def _has_risen(seat: Seat, deaths: int) -> bool:
    """What ended its last life is nothing to this one."""
    return seat.alive and seat.deaths != deaths


async def lose_hp(seat: Seat, amount: int = 1) -> None:
    if seat.alive and amount > 0:
        deaths = seat.deaths
        seat.hp -= amount
        seat.table.tell(told.LostHp(seat.number, amount, seat.hp))
        await fire(HP_FELL, HpChange(seat, amount), seat)
        await resolve_dying(seat, None)
        if not _has_risen(seat, deaths):
            await fire(LOST_HP, HpChange(seat, amount), seat)


async def recover(
    seat: Seat, amount: int = 1, source: Seat | None = None, face: Face | None = None
) -> None:
    if not (seat.alive and seat.wounded):
        return
    change = HpChange(seat, amount, source, face)
    await fire(ABOUT_TO_RECOVER, change, seat)
    change.amount = min(change.amount, seat.max_hp - seat.hp)
    if seat.alive and change.amount > 0:
        seat.hp += change.amount
        seat.dying = seat.dying and seat.hp <= 0
        cause = (source.number if source else 0, face.id if face else "")
        seat.table.tell(told.Healed(seat.number, change.amount, seat.hp, *cause))
        await fire(RECOVERED, change, seat)


def set_hp(seat: Seat, hp: int) -> None:
    """To 1 or more. It is neither recovery nor a loss of HP to any skill."""
    change = max(min(hp, seat.max_hp), 1) - seat.hp
    if seat.alive and change:
        seat.hp, seat.dying = seat.hp + change, False
        seat.table.tell(
            (told.Healed if change > 0 else told.LostHp)(seat.number, abs(change), seat.hp)
        )


async def set_max_hp(seat: Seat, max_hp: int) -> None:
    if seat.alive and max_hp != seat.max_hp:
        seat.max_hp = max(max_hp, 0)
        seat.hp = min(seat.hp, seat.max_hp)
        seat.table.tell(told.MaxHpSet(seat.number, seat.max_hp))
        if not seat.max_hp:
            await die(seat)
        await fire(MAX_HP_CHANGED, HpChange(seat, seat.max_hp), seat)
