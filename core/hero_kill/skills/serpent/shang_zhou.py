"""King Zhou of Shang."""

from shaguan.core.hero_kill.kit import (
    A_HEART,
    SLASH,
    SPADE,
    TOOK_DAMAGE,
    Conversion,
    Damage,
    Purpose,
    Seat,
    by_another,
    deal,
    hand_cards,
    judge,
    may,
    of_suit,
)


@may(
    TOOK_DAMAGE,
    only=lambda me, hit: by_another(me, hit) and not hit.is_from(SLASH),
    purpose=Purpose.HARM,
)
async def wu_dao(me: Seat, hit: Damage) -> None:
    if await judge(me, A_HEART) and hit.source:
        await deal(Damage(hit.source, 1, me))


zhong_pan = Conversion("arrow_volley", hand_cards(1, of_suit(SPADE)), play_phase_only=True)
