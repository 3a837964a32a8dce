"""Zhang Liang."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_EFFECT,
    CLUB,
    DIAMOND,
    END,
    PHASE_BEGINS,
    TRICK,
    YES,
    Aim,
    Hope,
    Mind,
    Phase,
    Plan,
    Seat,
    always,
    answers,
    draw,
    judge,
    may,
)

_LEAST_HAND = 2


@may(ABOUT_TO_TAKE_EFFECT, only=lambda me, aim: aim.face.kind.type == TRICK and aim.user is not me)
async def yun_chou(me: Seat, aim: Aim) -> None:
    if await judge(me, Hope(CLUB + DIAMOND)):
        aim.cancel()


@always(PHASE_BEGINS[END], only=lambda me, phase: len(me.hand) < _LEAST_HAND)
async def zhi_nang(me: Seat, phase: Phase) -> None:
    await draw(me, _LEAST_HAND - len(me.hand))


@answers("yun_chou")
def judge_unless_the_trick_is_welcome(mind: Mind) -> Plan | None:
    advice = mind.view.library.card_advice.get(mind.facts["card"])
    if advice is None:
        return YES
    frees = advice.lifts_delayed and mind.me.delayed and mind.is_friend(mind.player("source"))
    return None if frees or advice.stakes < 0 else YES
