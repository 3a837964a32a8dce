"""Huang Yueying."""

from shaguan.core.hero_kill.kit import CARD_USED, TRICK, Modifier, Seat, Use, draw, may


@may(CARD_USED, only=lambda me, use: use.face.kind.type == TRICK and use.is_own)
async def ji_zhi_classic(me: Seat, use: Use) -> None:
    await draw(me)


qi_cai_classic = Modifier(any_distance=lambda me, face: face.kind.is_trick)
