"""Li Shimin."""

from shaguan.core.hero_kill.kit import Face, Modifier, Seat


def _in_control(me: Seat, face: Face) -> bool:
    if len(me.hand) < me.max_hp:
        return face.family in ("snatch", "dismantle")
    return len(me.hand) > me.max_hp and face.family == "prison"


kong_ju = Modifier(
    hand_limit=lambda me, limit: limit + me.max_hp - me.table.mode.base_hand_limit(me),
    shields_from=_in_control,
)
