"""Soul Lin Chong."""

from shaguan.core.hero_kill.kit import CARD_USED, SLASH, Modifier, Seat, Use, always, draw


@always(CARD_USED, only=lambda me, use: use.face.family == SLASH)
async def _draw_for_a_slash(me: Seat, use: Use) -> None:
    await draw(me)


zhong_wu = (Modifier(more_slashes=lambda me: me.missing_hp), _draw_for_a_slash)
xie_dao = Modifier(any_distance=lambda me, face: face.family == SLASH and face.red)
