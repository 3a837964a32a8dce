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
    Targets,
    always,
    among,
    another,
    answers,
    draw,
    give,
    hand_cards,
    offer,
    phrase,
    pick,
    when,
)


@always(ABOUT_TO_DRAW, order=Order.FIRST)
async def feng_liu(me: Seat, due: Draw) -> None:
    due.count = min(2 + sum(seat.female for seat in me.table.order), 4)


@when(PHASE_BEGINS[END], only=lambda me, phase: me.wounded)
async def luo_bi(me: Seat, phase: Phase) -> None:
    if not await offer(me, phase, facts={"number": me.missing_hp}):
        return
    counts = [str(count) for count in range(me.missing_hp, 0, -1)]
    count = await pick(me, phrase("ask.luo_bi_count", skill="luo_bi"), choices=counts)
    drawn = await draw(me, int(count.choice)) if count else []
    while new := [card for card in drawn if card in me.hand]:
        cards, prompt = (
            hand_cards(1, among(new), most=len(new)),
            phrase("ask.share", skill="luo_bi"),
        )
        if not (gift := await pick(me, prompt, cards, Targets(1, another), optional=True)):
            return
        await give(me, gift.cards, gift.target)


@answers("ask.luo_bi_count")
def draw_them_all(mind: Mind) -> Plan | None:
    return Plan(choice=str(mind.me.missing_hp))
