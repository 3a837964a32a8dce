"""Daji."""

from shaguan.core.hero_kill.kit import (
    A_BLACK_CARD,
    SLASH,
    TOOK_DAMAGE,
    Damage,
    Mind,
    Modifier,
    Player,
    Purpose,
    Seat,
    by_another,
    deal,
    judge,
    may,
    warns,
)


@may(TOOK_DAMAGE, only=by_another, purpose=Purpose.HARM)
async def shi_xin(me: Seat, hit: Damage) -> None:
    if await judge(me, A_BLACK_CARD) and hit.source:
        await deal(Damage(hit.source, hit.amount, me))


mei_guo = Modifier(shields_from=lambda me, face: me.hp <= 1 and face.family == SLASH)


@warns("shi_xin")
def her_answer_could_kill(mind: Mind, target: Player) -> bool:
    return mind.face.family in (SLASH, "duel") and mind.me.hp == 1 < target.hp
