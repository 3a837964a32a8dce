"""Xiang Zhuang."""

from shaguan.core.hero_kill.kit import (
    A_RED_CARD,
    ABOUT_TO_TAKE_DAMAGE,
    DODGE,
    DRAW,
    PHASE_BEGINS,
    SLASH,
    YES,
    Damage,
    Mind,
    Order,
    Phase,
    Plan,
    Purpose,
    Seat,
    Status,
    Until,
    always,
    answers,
    ask_for_any_slash,
    begin_state,
    make_judgement,
    may,
    phrase,
    use_card,
)


@always(
    ABOUT_TO_TAKE_DAMAGE, only=lambda me, hit: hit.aim and hit.is_from(SLASH), order=Order.FIRST
)
async def _suffer_more(me: Seat, hit: Damage) -> None:
    hit.amount += 1


off_balance = Status("off_balance", "wu_jian", Until.NEXT_OWN_TURN, (_suffer_more,), is_state=True)


@may(PHASE_BEGINS[DRAW])
async def wu_jian(me: Seat, phase: Phase) -> None:
    result = await make_judgement(me, A_RED_CARD)
    prompt = phrase("ask.wu_jian", skill="wu_jian")
    if result.black:
        await begin_state(me, off_balance, purpose=Purpose.HARM)
    elif result.red and (slash := await ask_for_any_slash(me, me.others, prompt, ranged=False)):
        slash.dodgeable = False
        await use_card(slash)


@answers("wu_jian")
def dance_with_a_slash_in_hand_and_a_way_out(mind: Mind) -> Plan | None:
    foes = mind.victims()
    if not (foes and mind.count(SLASH)):
        return None
    return YES if mind.me.hp > 2 or mind.count(DODGE) or foes[0].hp == 1 else None


@answers("ask.wu_jian")
def strike_if_there_is_a_foe(mind: Mind) -> Plan | None:
    return YES if mind.victims() else None
