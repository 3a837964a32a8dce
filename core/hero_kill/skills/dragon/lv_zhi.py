"""Lü Zhi."""

from shaguan.core.hero_kill.kit import (
    DODGE,
    END,
    ENTERS_DYING,
    MEDICINE,
    PHASE_BEGINS,
    YES,
    CardTest,
    Death,
    Mind,
    Order,
    Phase,
    Plan,
    Purpose,
    Seat,
    allows_state,
    answers,
    can_serve_as,
    die,
    discard,
    draw,
    may,
    offer,
    own_cards,
    phrase,
    range_bar,
    turn_over,
    when,
)


@may(PHASE_BEGINS[END])
async def xu_mou(me: Seat, phase: Phase) -> None:
    await draw(me, 3)
    if await allows_state(me, me, Purpose.HARM) and not me.face_down:
        turn_over(me)


def _is_dying_within_reach(me: Seat, death: Death) -> bool:
    return death.seat is not me and death.seat.dying and not range_bar(me, death.seat)


_A_MEDICINE = CardTest(
    lambda me, card: can_serve_as(me, card, MEDICINE), phrase("why.family", card=MEDICINE)
)


@when(ENTERS_DYING, anyone=True, only=_is_dying_within_reach, order=Order.FIRST)
async def zhen_sha(me: Seat, death: Death) -> None:
    if paid := await offer(me, death, own_cards(1, _A_MEDICINE), purpose=Purpose.HARM):
        await discard(me, paid.cards)
        death.stopped = True
        await die(death.seat, death.killer)


@answers("xu_mou")
def plot_when_defenceless_or_about_to_be_jailed(mind: Mind) -> Plan | None:
    me = mind.me
    exposed = me.hp <= 2 and not mind.count(DODGE)
    return YES if me.face_down or me.delayed or exposed or not mind.hand else None


@answers("zhen_sha")
def poison_a_foe_who_might_be_saved(mind: Mind) -> Plan | None:
    victim, cards = mind.player("target"), mind.payable()[:1]
    if not (cards and mind.is_foe(victim) and mind.beliefs.dare_kill(victim)):
        return None
    rescuers = sum(one.hand_size for one in mind.others if not mind.is_friend(one))
    return Plan(cards) if rescuers and (mind.beliefs.is_vital(victim) or mind.me.hp > 1) else None
