"""Yang Guang."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_EFFECT,
    COMMONER,
    ENTERS_DYING,
    MINISTER,
    RULER,
    TIDY_UP,
    TOOK_DAMAGE,
    Aim,
    Damage,
    Death,
    Mind,
    Order,
    Phrase,
    Picked,
    Plan,
    Player,
    Purpose,
    Seat,
    Shows,
    Status,
    Targets,
    Until,
    active,
    always,
    another,
    begin_state,
    die,
    draw,
    give,
    hand_cards,
    may,
    phrase,
    plays,
    warns,
)


def _fells_a_ruler(me: Seat, death: Death) -> bool:
    victim = death.seat
    return death.killer is me and victim is not me and victim.faction == RULER and victim.dying


@always(ENTERS_DYING, anyone=True, only=_fells_a_ruler, order=Order.VERY_FIRST)
async def shi_qin(me: Seat, death: Death) -> None:
    death.stopped = True
    await die(death.seat, me)


def _is_their_trick(me: Seat, aim: Aim) -> bool:
    return aim.face.kind.is_trick and aim.user.number == me.marked(deaf_to)


@always(ABOUT_TO_TAKE_EFFECT, only=_is_their_trick)
async def _pay_no_heed(me: Seat, aim: Aim) -> None:
    aim.cancel()


deaf_to: Status = Status(
    "deaf_to",
    "ju_jian_refuse",
    Until.NEXT_OWN_TURN,
    (_pay_no_heed,),
    shows=Shows.SEAT,
    is_state=True,
)


def _needs_a_minister(me: Seat) -> Phrase | None:
    alive = any(seat.faction == MINISTER for seat in me.table.order)
    return None if alive else phrase("why.ju_jian_refuse_minister")


@active(hand_cards(), Targets(1, another), only=_needs_a_minister, per_turn=1, purpose=Purpose.HARM)
async def ju_jian_refuse(me: Seat, picked: Picked) -> None:
    await give(me, picked.cards, picked.target)
    await begin_state(me, deaf_to, picked.target.number)


@may(TOOK_DAMAGE)
async def yao_yi(me: Seat, hit: Damage) -> None:
    await draw(me, min(1 + sum(seat.faction == COMMONER for seat in me.table.order), 4))


@plays("ju_jian_refuse", TIDY_UP + 6)
def buy_off_the_best_stocked_foe_with_a_poor_card(mind: Mind) -> Plan | None:
    cards = mind.payable(3)[:1] if mind.excess > 0 or mind.me.hp == 1 else []
    foes = mind.foes() if cards else ()
    return Plan(cards, [max(foes, key=lambda foe: foe.hand_size)]) if foes else None


@warns("ju_jian_refuse")
def he_would_not_hear_this_trick(mind: Mind, target: Player) -> bool:
    return mind.face.kind.is_trick and target.marked(deaf_to.id) == mind.me.number
