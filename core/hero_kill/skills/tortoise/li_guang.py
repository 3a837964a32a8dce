"""Li Guang."""

from shaguan.core.hero_kill.kit import (
    A_BLACK_CARD,
    CARD_NEEDED,
    SLASH,
    TARGET_FIXED,
    YES,
    Aim,
    Judgement,
    Mind,
    Modifier,
    Plan,
    Seat,
    answers,
    gain,
    make_judgement,
    may,
    phrase,
    refund_slash,
    remark,
)

shan_she = Modifier(range_is=lambda me, reach, armed: reach if armed else max(reach, 3))


def _opens_his_slash(me: Seat, aim: Aim) -> bool:
    standing = (one for one in aim.use.aims if one.target.alive and not one.void)
    return aim.face.family == SLASH and me.in_play_phase and aim is next(standing, None)


@may(TARGET_FIXED, only=_opens_his_slash, per_turn=1)
async def fei_jiang(me: Seat, aim: Aim) -> None:
    async def keep_if_red(judgement: Judgement) -> None:
        if judgement.red and judgement.card:
            await gain(me, [judgement.card])

    result = await make_judgement(me, A_BLACK_CARD, place=keep_if_red)
    if result.black:
        aim.use.dodgeable = False
        remark(me, phrase("remark.fei_jiang_black"))
    elif result.red:
        for one in aim.use.aims:
            one.cancel()
        refund_slash(aim.use)
        remark(me, phrase("remark.fei_jiang_red"))


@answers("fei_jiang")
def gamble_if_a_dodge_is_likely_or_a_slash_is_spare(mind: Mind) -> Plan | None:
    target = mind.player("target")
    guarded = target.hand_size > 1 or target.reacts_to(CARD_NEEDED)
    return YES if mind.count(SLASH) or guarded else None
