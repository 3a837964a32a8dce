"""Frenzy, its countdown and the impasse (I8 to I13, I15)."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_DAMAGE,
    ABOUT_TO_TAKE_EFFECT,
    ANYTHING,
    BEFORE_TURN,
    LOST_HP,
    MAX_HP_CHANGED,
    MEDICINE,
    SEAT_DIED,
    TOOK_DAMAGE,
    Aim,
    Damage,
    Death,
    Moment,
    Order,
    Phase,
    Seat,
    Status,
    Until,
    die,
    discard,
    gain_skills,
    judge,
    mark,
    phrase,
    set_max_hp,
    told,
    when,
)
from shaguan.core.hero_kill.mode_kit import (
    JUST_DIED,
    TURN_OVER,
    narrate,
    resolve_dying,
    rule,
    tell_story,
)
from shaguan.core.hero_kill.modes.boss_fight import boss_of, is_boss

FRENZIED = "frenzied"
"""In `table.notes`, the boss's seat once it is in frenzy, which outlasts the marks."""
FRENZY_HP = 3
_FRENZY_SKILLS = ("gu_zhan", "ji_zhan", "du_duan")
_A_CURE = ANYTHING._replace(families=(MEDICINE, "poison"))

frenzy = Status("frenzy", "jue_jing", Until.REMOVED)


def in_frenzy(seat: Seat) -> bool:
    return bool(seat.marked(frenzy)) or seat.table.notes.get(FRENZIED) == seat.number


def _is_cornered(seat: Seat, moment: Moment) -> bool:
    stands = seat.alive and not seat.dying
    return is_boss(seat) and stands and seat.hp <= FRENZY_HP and not in_frenzy(seat)


async def _enter_frenzy(boss: Seat, moment: Moment) -> None:
    table = boss.table
    table.notes[FRENZIED] = boss.number
    mark(boss, frenzy, len(table.order))
    tell_story(table, "impasse_frenzy", seat=boss.number, number=boss.marked(frenzy))
    await discard(boss, boss.delayed_cards)
    await set_max_hp(boss, FRENZY_HP)
    gain_skills(boss, *_FRENZY_SKILLS)


def _strikes_in_frenzy(striker: Seat | None, target: Seat) -> bool:
    return striker is not None and striker is not target and in_frenzy(striker)


@rule(ABOUT_TO_TAKE_EFFECT, only=lambda seat, aim: _strikes_in_frenzy(aim.user, seat))
async def _pierce_with_a_card(seat: Seat, aim: Aim) -> None:
    aim.pierced = seat


@rule(ABOUT_TO_TAKE_DAMAGE, only=lambda seat, hit: _strikes_in_frenzy(hit.source, seat))
async def _pierce_with_damage(seat: Seat, hit: Damage) -> None:
    hit.pierced = seat


def _lose_a_mark(boss: Seat) -> None:
    mark(boss, frenzy, boss.marked(frenzy) - 1)
    if left := boss.marked(frenzy):
        narrate(boss.table, phrase("impasse.countdown", number=left))


@when(BEFORE_TURN, only=lambda me, phase: me.marked(frenzy), order=Order.VERY_FIRST)
async def jue_jing(me: Seat, phase: Phase) -> None:
    _lose_a_mark(me)
    if me.marked(frenzy):
        return
    tell_story(me.table, "impasse_last", seat=me.number)
    for rebel in me.others:
        if rebel.alive and await judge(rebel, _A_CURE, "jue_jing") is False and rebel.alive:
            if (lost := rebel.hp) > 0:
                rebel.hp = 0
                me.table.tell(told.LostHp(rebel.number, lost, 0))
            await resolve_dying(rebel, None)


@rule(JUST_DIED, only=lambda seat, death: death.killer and death.killer.alive)
async def _hasten_the_end(seat: Seat, death: Death) -> None:
    killer = death.killer
    if killer and killer.marked(frenzy) > len(killer.others) > 0:
        _lose_a_mark(killer)


@rule(SEAT_DIED, only=lambda seat, death: boss_of(seat.table).max_hp > FRENZY_HP)
async def _wear_the_boss_down(seat: Seat, death: Death) -> None:
    boss = boss_of(seat.table)
    await set_max_hp(boss, boss.max_hp - 1)


@rule(TURN_OVER, only=lambda seat, phase: in_frenzy(seat) and not seat.marked(frenzy))
async def _burn_out(boss: Seat, phase: Phase) -> None:
    narrate(boss.table, phrase("impasse.spent", seat=boss.number))
    await die(boss)


RULES = (
    rule(TOOK_DAMAGE, only=_is_cornered, last=True)(_enter_frenzy),
    rule(LOST_HP, only=_is_cornered, last=True)(_enter_frenzy),
    rule(MAX_HP_CHANGED, only=_is_cornered, last=True)(_enter_frenzy),
    _pierce_with_a_card,
    _pierce_with_damage,
    _hasten_the_end,
    _wear_the_boss_down,
    _burn_out,
)
