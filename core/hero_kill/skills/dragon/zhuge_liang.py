"""Zhuge Liang."""

from shaguan.core.hero_kill.kit import CARD_USED, SPADE, TRICK, Modifier, Seat, Use, always, draw


@always(CARD_USED, only=lambda me, use: use.face.kind.type == TRICK and use.is_own)
async def miao_ji(me: Seat, use: Use) -> None:
    await draw(me)


dong_cha = Modifier(shields_from=lambda me, face: face.kind.is_trick and face.suit == SPADE)
