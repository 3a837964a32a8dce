"""Li Bai."""

from shaguan.core.hero_kill.kit import (
    HEART,
    MEDICINE,
    OWN_RESCUE,
    YES,
    Conversion,
    Death,
    Mind,
    Once,
    Plan,
    Seat,
    answers,
    clear_states,
    discard,
    draw,
    hand_cards,
    may,
    of_suit,
    set_chained,
    set_hp,
    turn_over,
)

miao_bi = Conversion("harvest", hand_cards(1, of_suit(HEART)), per_turn=1, play_phase_only=True)


@may(OWN_RESCUE, once=Once.A_GAME)
async def zhe_xian(me: Seat, death: Death) -> None:
    await discard(me, [*me.cards, *me.delayed_cards])
    clear_states(me)
    if me.chained:
        set_chained(me, False)
    if me.face_down:
        turn_over(me)
    set_hp(me, 3)
    await draw(me, 3)


@answers("zhe_xian")
def return_unless_his_own_medicine_will_do(mind: Mind) -> Plan | None:
    return None if mind.count(MEDICINE) >= 1 - mind.me.hp else YES
