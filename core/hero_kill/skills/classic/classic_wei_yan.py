"""Wei Yan."""

from shaguan.core.hero_kill.kit import DEALT_DAMAGE, Damage, Seat, always, recover


@always(
    DEALT_DAMAGE,
    only=lambda me, hit: hit.distance <= 1 and me.wounded,
    times=lambda hit: hit.amount,
)
async def kuang_gu(me: Seat, hit: Damage) -> None:
    await recover(me)
