"""Zhu Yuanzhang."""

from shaguan.core.hero_kill.kit import CARDS_LOST, Mind, Move, Player, Seat, always, draw, warns


@always(CARDS_LOST, only=lambda me, move: move.emptied)
async def qiang_yun(me: Seat, move: Move) -> None:
    await draw(me, 2)


@warns("qiang_yun")
def his_last_card_would_become_two(mind: Mind, target: Player) -> bool:
    only_card = target.hand_size == 1 and not (target.worn or target.delayed)
    return only_card and mind.face.family in ("dismantle", "snatch")
