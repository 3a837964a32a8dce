"""Xu Maogong."""

from shaguan.core.hero_kill.kit import (
    BECOMES_TARGET,
    CLUB,
    DIAMOND,
    HEART,
    SLASH,
    SPADE,
    Aim,
    Conversion,
    Hope,
    Seat,
    draw,
    hand_cards,
    make_judgement,
    may,
    must_discard,
    own_cards,
    phrase,
    recover,
    trick,
)

qi_ce = Conversion("swap_the_beams", hand_cards(1, trick), per_turn=1, play_phase_only=True)


@may(BECOMES_TARGET, only=lambda me, aim: aim.face.family == SLASH)
async def dun_jia(me: Seat, aim: Aim) -> None:
    attacker, suit = aim.user, (await make_judgement(me, Hope(CLUB, wanted=False))).suit
    if suit == HEART:
        await recover(me, 1, me)
        await recover(attacker, 1, me)
    elif suit == SPADE:
        aim.cancel()
    elif suit == CLUB:
        await draw(attacker)
    elif suit == DIAMOND:
        await draw(me)
        prompt = phrase("ask.dun_jia", skill="dun_jia", source=me.number)
        await must_discard(attacker, prompt, own_cards())
