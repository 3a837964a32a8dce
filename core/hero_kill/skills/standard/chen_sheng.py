"""Chen Sheng."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    Draw,
    Mind,
    Order,
    Plan,
    Purpose,
    Seat,
    Targets,
    another,
    answers,
    offer,
    random_hand_card,
    take,
    when,
    with_hand,
)


@when(ABOUT_TO_DRAW, order=Order.FIRST)
async def qi_yi(me: Seat, due: Draw) -> None:
    victims = Targets(1, another, with_hand, most=2)
    if picked := await offer(me, due, targets=victims, purpose=Purpose.HARM):
        due.give_up()
        for victim in [seat for seat in me.others if seat in picked.targets]:
            await take(me, victim, random_hand_card(victim))


@answers("qi_yi")
def rob_two_foes(mind: Mind) -> Plan | None:
    foes = [foe for foe in mind.foes() if foe.hand_size][:2]
    return Plan(targets=foes) if len(foes) == 2 else None
