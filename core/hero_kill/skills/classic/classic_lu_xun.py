"""Lu Xun."""

from shaguan.core.hero_kill.kit import (
    CARDS_LOST,
    Mind,
    Modifier,
    Move,
    Player,
    Seat,
    draw,
    may,
    warns,
)

qian_xun = Modifier(shields_from=lambda me, face: face.family in ("snatch", "prison"))


@may(CARDS_LOST, only=lambda me, move: move.emptied)
async def lian_ying(me: Seat, move: Move) -> None:
    await draw(me)


@warns("lian_ying")
def his_last_card_comes_back(mind: Mind, target: Player) -> bool:
    only_a_card = target.hand_size == 1 and not (target.worn or target.delayed)
    return mind.face.family == "dismantle" and only_a_card
