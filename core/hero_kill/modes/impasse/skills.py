"""The boss's two sets of skills, and the three that frenzy brings."""

from collections.abc import Sequence

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    ABOUT_TO_TAKE_DAMAGE,
    ABOUT_TO_TAKE_EFFECT,
    ANY_DRAW,
    CARDS_LOST,
    DEALT_DAMAGE,
    DELAYED_TRICK,
    DRAW,
    END,
    HAND,
    PHASE_BEGINS,
    START,
    TOOK_DAMAGE,
    WEAPON,
    Aim,
    Damage,
    Draw,
    Modifier,
    Moment,
    Move,
    Order,
    Phase,
    Rewiring,
    Seat,
    Status,
    Until,
    always,
    draw,
    lose_hp,
    mark,
    may,
    offer,
    phrase,
    pick_from,
    random_hand_card,
    recover,
    take,
    when,
)
from shaguan.core.hero_kill.modes.impasse.frenzy import in_frenzy

_MOST_REFILLS = 20

refills = Status("ji_zhan_refills", "ji_zhan", Until.TURN_ENDS)


def _living(me: Seat) -> int:
    return len(me.table.order)


@always(ABOUT_TO_DRAW, order=Order.VERY_FIRST)
async def _draw_by_hp_or_plunder(me: Seat, due: Draw) -> None:
    due.give_up()
    if not in_frenzy(me):
        due.count = max(me.hp, 0)
        return
    for seat in me.others:
        await take(me, seat, await pick_from(me, seat, phrase("ask.take")))


def _is_the_phases_own_draw(me: Seat, due: Draw) -> bool:
    return me.has_turn and me.table.turn.phase == DRAW and not me.table.resolving


@when(ANY_DRAW, only=_is_the_phases_own_draw, order=Order.VERY_FIRST)
async def _let_nothing_change_it(me: Seat, due: Draw) -> None:
    due.stopped = True


si_lue = (_draw_by_hp_or_plunder, _let_nothing_change_it)


async def _offer_cards(me: Seat, moment: Moment) -> None:
    count = _living(me) if in_frenzy(me) else me.hp
    if count > 0 and await offer(me, moment, facts={"number": count}):
        await draw(me, count)


ke_di = when(TOOK_DAMAGE)(_offer_cards)


def _is_needy(me: Seat, phase: Phase) -> bool:
    return len(me.hand) <= (_living(me) + me.max_hp if in_frenzy(me) else me.hp)


@may(PHASE_BEGINS[START], only=_is_needy)
async def _levy(me: Seat, phase: Phase) -> None:
    for seat in me.others:
        if seat.hand:
            await take(me, seat, random_hand_card(seat))
        else:
            await lose_hp(seat, 2 if in_frenzy(me) else 1)


ji_shi = (_levy, Modifier(hand_limit_is=_living))


# After the seat's other skills, and still ahead of its armour.
@always(ABOUT_TO_TAKE_DAMAGE, only=lambda me, hit: hit.amount >= 2, order=Order.LAST)
async def _soften(me: Seat, hit: Damage) -> None:
    hit.amount -= 1


def _is_a_trick_at_me_alone(me: Seat, aim: Aim) -> bool:
    is_guarded = in_frenzy(me) and me.wounded and not me.has_turn
    return is_guarded and aim.face.kind.is_trick and len(aim.use.aims) == 1


@always(ABOUT_TO_TAKE_EFFECT, only=_is_a_trick_at_me_alone)
async def _shrug_off(me: Seat, aim: Aim) -> None:
    aim.cancel()


da_ji = (when(PHASE_BEGINS[END])(_offer_cards), _soften, _shrug_off)


def _sky_wolf_if_unarmed(me: Seat) -> Sequence[str]:
    return () if WEAPON in me.equipment else ("tian_lang",)


gu_zhan = Rewiring(skills=_sky_wolf_if_unarmed)


@always(DEALT_DAMAGE, only=lambda me, hit: me.in_play_phase and hit.target is not me and me.wounded)
async def _feed(me: Seat, hit: Damage) -> None:
    await recover(me, hit.amount)


def _runs_low(me: Seat, move: Move) -> bool:
    is_low = HAND in move.areas and len(me.hand) < _living(me)
    return me.in_play_phase and is_low and me.marked(refills) < _MOST_REFILLS


@always(CARDS_LOST, only=_runs_low)
async def _refill(me: Seat, move: Move) -> None:
    mark(me, refills, me.marked(refills) + 1)
    await draw(me)


ji_zhan = (_feed, _refill)

du_duan = Modifier(shields_from=lambda me, face: face.kind.type == DELAYED_TRICK)
