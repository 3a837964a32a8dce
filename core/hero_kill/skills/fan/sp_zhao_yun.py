"""SP Zhao Yun."""

from shaguan.core.hero_kill.kit import (
    CLUB,
    DIAMOND,
    HEART,
    SLASH,
    SPADE,
    TARGET_FIXED,
    YES,
    Aim,
    Hope,
    Mind,
    Plan,
    Purpose,
    Seat,
    answers,
    discard,
    draw,
    make_judgement,
    may,
    own_cards,
    phrase,
    pick,
    pick_from,
    strip,
    turn_over,
)


@may(TARGET_FIXED, only=lambda me, aim: aim.face.family == SLASH, purpose=Purpose.HARM)
async def hao_long_dan(me: Seat, aim: Aim) -> None:
    suit, target = (await make_judgement(me, Hope(CLUB, wanted=False))).suit, aim.target
    if suit == HEART:
        await draw(me)
    elif suit == DIAMOND:
        aim.dodgeable = False
    elif suit == CLUB:
        if paid := await pick(me, phrase("ask.hao_long_dan", skill="hao_long_dan"), own_cards()):
            await discard(me, paid.cards)
        await strip(me, target, await pick_from(me, target, phrase("ask.strip")))
    elif suit == SPADE:
        await draw(target, 2)
        turn_over(target)


@answers("hao_long_dan")
def judge_against_a_foe_who_is_face_up(mind: Mind) -> Plan | None:
    target = mind.player("target")
    return None if mind.is_friend(target) or target.face_down else YES


@answers("ask.hao_long_dan")
def pay_with_the_cheapest(mind: Mind) -> Plan | None:
    return Plan(mind.payable()[:1])
