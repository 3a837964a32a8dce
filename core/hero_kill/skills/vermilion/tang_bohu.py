"""Tang Bohu."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    END,
    PHASE_BEGINS,
    Draw,
    Mind,
    Order,
    Phase,
    Plan,
    Seat,
    always,
    answers,
    draw,
    offer,
    phrase,
    pick,
    share_out,
    when,
)


@always(ABOUT_TO_DRAW, order=Order.FIRST)
async def feng_liu(me: Seat, due: Draw) -> None:
    due.count = min(2 + sum(seat.female for seat in me.table.order), 4)


async def _how_many(me: Seat) -> int:
    counts = [str(count) for count in range(me.missing_hp, 0, -1)]
    prompt = phrase("ask.luo_bi_count", skill="luo_bi")
    picked = await pick(me, prompt, choices=counts) if len(counts) > 1 else None
    return int(picked.choice) if picked else me.missing_hp


@when(PHASE_BEGINS[END], only=lambda me, phase: me.wounded)
async def luo_bi(me: Seat, phase: Phase) -> None:
    if await offer(me, phase, facts={"number": me.missing_hp}):
        await share_out(me, await draw(me, await _how_many(me)))


@answers("ask.luo_bi_count")
def draw_them_all(mind: Mind) -> Plan | None:
    return Plan(choice=str(mind.me.missing_hp))
