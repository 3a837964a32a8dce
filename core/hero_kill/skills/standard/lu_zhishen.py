"""Lu Zhishen."""

from shaguan.core.hero_kill.kit import ABOUT_TO_DRAW, Draw, Modifier, Seat, always


@always(ABOUT_TO_DRAW, only=lambda me, due: me.wounded)
async def di_li(me: Seat, due: Draw) -> None:
    due.count += me.missing_hp


kuang_chan = Modifier(no_bonus_hp=True)
