"""Gou Jian."""

from shaguan.core.hero_kill.kit import (
    CARD_PLAYED,
    CARD_USED,
    DODGE,
    PLAY,
    SLASH,
    WEAPON,
    Mind,
    Modifier,
    Player,
    Seat,
    Use,
    always,
    draw,
    warns,
)

_PATIENT_LIMIT = 20
_HOARD = 12
"""With this many cards a bot stops saving: two that only wait would draw the game."""


def _limit_without_a_slash(me: Seat, limit: int) -> int:
    deeds = me.table.turn.deeds
    slashed = any(d.seat == me.number and d.family == SLASH and d.phase == PLAY for d in deeds)
    return _PATIENT_LIMIT if me.has_turn and not slashed else limit


yin_ren = Modifier(hand_limit=_limit_without_a_slash)


def _dodges_out_of_turn(me: Seat, use: Use) -> bool:
    return use.face.family == DODGE and not me.has_turn


async def _draw_one(me: Seat, use: Use) -> None:
    await draw(me)


tu_qiang = tuple(
    always(window, only=_dodges_out_of_turn)(_draw_one) for window in (CARD_USED, CARD_PLAYED)
)


@warns("yin_ren", for_owner=True)
def a_slash_would_cost_the_hoard(mind: Mind, target: Player) -> bool:
    if mind.face.family != SLASH or mind.view.slashes_used or target.hp == 1:
        return False
    weapon = mind.me.wearing(WEAPON)
    volley = mind.count(SLASH) if weapon and weapon.id == "tiger_tally" else 1
    return volley < target.hp and mind.me.hp + volley + 2 < len(mind.hand) < _HOARD
