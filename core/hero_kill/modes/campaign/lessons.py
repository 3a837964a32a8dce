"""The skills that are bought with experience (G13)."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_RECOVER,
    DAMAGE_BONUS,
    GAME_STARTS,
    MEDICINE,
    OWN_RESCUE,
    SEAT_DIED,
    SLASH,
    TARGET_FIXED,
    YES,
    Aim,
    Damage,
    Death,
    Effect,
    HpChange,
    Mind,
    Modifier,
    Moment,
    Once,
    Order,
    Phase,
    Plan,
    Seat,
    always,
    announce,
    answers,
    discard,
    draw,
    may,
    set_chained,
    set_hp,
    set_max_hp,
    when,
)

SECOND_LIFE = "campaign_zhe_xian"
_LOW_CHANCE, _HIGH_CHANCE = 0.15, 0.30


async def _draw_one(me: Seat, moment: Moment) -> None:
    await draw(me)


fen_jin = (always(GAME_STARTS)(_draw_one), always(SEAT_DIED, anyone=True)(_draw_one))
ke_zhi = Modifier(hand_limit=lambda me, limit: limit + 1)
er_dao_liu = Modifier(slash_limit=1)


def _is_lucky(me: Seat, chance: float) -> bool:
    """The table hears only of a roll that succeeds."""
    if is_lucky := me.table.rng.random() < chance:
        announce(me)
    return is_lucky


def _precision(chance: float) -> Effect:
    @when(TARGET_FIXED, only=lambda me, aim: aim.face.family == SLASH)
    async def find_the_gap(me: Seat, aim: Aim) -> None:
        if _is_lucky(me, chance):
            aim.dodgeable = False

    return find_the_gap


def _force(chance: float) -> Effect:
    @when(DAMAGE_BONUS, only=lambda me, hit: hit.aim and hit.is_from(SLASH))
    async def strike_deep(me: Seat, hit: Damage) -> None:
        hit.amount += _is_lucky(me, chance)

    return strike_deep


def _is_my_cure(me: Seat, change: HpChange) -> bool:
    return change.source is me and bool(change.face and change.face.family in (MEDICINE, "poison"))


def _healing(chance: float) -> Effect:
    @when(ABOUT_TO_RECOVER, only=_is_my_cure, anyone=True)
    async def heal_more(me: Seat, change: HpChange) -> None:
        change.amount += _is_lucky(me, chance)

    return heal_more


def _vigour(extra: int) -> Effect:
    @always(GAME_STARTS, order=Order.VERY_FIRST)
    async def grow(me: Seat, phase: Phase) -> None:
        me.bonus_hp += extra
        await set_max_hp(me, me.max_hp + extra)
        set_hp(me, me.hp + extra)

    return grow


jing_que, jing_que_2 = _precision(_LOW_CHANCE), _precision(_HIGH_CHANCE)
qiang_hua, qiang_hua_2 = _force(_LOW_CHANCE), _force(_HIGH_CHANCE)
campaign_yi_xin, campaign_yi_xin_2 = _healing(_LOW_CHANCE), _healing(_HIGH_CHANCE)
shen_qiang, shen_qiang_2 = _vigour(1), _vigour(2)


@may(OWN_RESCUE, once=Once.A_GAME)
async def campaign_zhe_xian(me: Seat, death: Death) -> None:
    await discard(me, [*me.cards, *me.delayed_cards])
    if me.chained:
        set_chained(me, False)
    set_hp(me, 3)
    await draw(me, 3)


@answers(SECOND_LIFE)
def come_back_unless_a_medicine_will_do(mind: Mind) -> Plan | None:
    return None if mind.count(MEDICINE) >= 1 - mind.me.hp else YES
