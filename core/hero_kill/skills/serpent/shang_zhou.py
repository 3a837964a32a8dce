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
    deal,
    hand_cards,
    judge,
    may,
    of_suit,
)


def _wronged(me: Seat, hit: Damage) -> bool:
    source = hit.source
    return source is not None and source.alive and source is not me and not hit.is_from(SLASH)


@may(TOOK_DAMAGE, only=_wronged, purpose=Purpose.HARM)
async def wu_dao(me: Seat, hit: Damage) -> None:
    if await judge(me, A_HEART) and hit.source:
        await deal(Damage(hit.source, 1, me))


zhong_pan = Conversion("arrow_volley", hand_cards(1, of_suit(SPADE)), play_phase_only=True)
