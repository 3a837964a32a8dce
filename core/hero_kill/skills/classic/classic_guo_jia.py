"""Guo Jia."""

from shaguan.core.hero_kill.kit import AFTER_JUDGEMENT, Judgement, Seat, gain, may


@may(AFTER_JUDGEMENT, only=lambda me, judgement: judgement.card in me.table.processing)
async def tian_du(me: Seat, judgement: Judgement) -> None:
    if judgement.card:
        await gain(me, [judgement.card])
