"""Zhuge Liang."""

from shaguan.core.hero_kill.kit import CARD_USED, SPADE, TRICK, Modifier, Seat, Use, always, draw


def _is_his_own_trick(me: Seat, use: Use) -> bool:
    """As against one that another seat's skill makes him use."""
    face = use.face
    return face.kind.type == TRICK and bool(face.cards or use.free or face.via in me.working_skills)


@always(CARD_USED, only=_is_his_own_trick)
async def miao_ji(me: Seat, use: Use) -> None:
    await draw(me)


dong_cha = Modifier(shields_from=lambda me, face: face.kind.is_trick and face.suit == SPADE)
