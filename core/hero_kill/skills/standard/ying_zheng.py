"""Ying Zheng."""

from shaguan.core.hero_kill.kit import TOOK_DAMAGE, Damage, Seat, gain, may, on_table


@may(TOOK_DAMAGE, only=lambda me, hit: on_table(hit.face, me.table))
async def ji_quan(me: Seat, hit: Damage) -> None:
    await gain(me, hit.face.cards if hit.face else ())
