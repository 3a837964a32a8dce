"""Zhang Jiao."""

from shaguan.core.hero_kill.kit import (
    A_BLACK_CARD,
    ABOUT_TO_TAKE_DAMAGE,
    CHEAP,
    DISARM,
    Damage,
    Mind,
    Picked,
    Plan,
    Purpose,
    Rewiring,
    Seat,
    Status,
    Targets,
    Until,
    active,
    another,
    begin_state,
    discard,
    equipment,
    judge,
    may,
    own_cards,
    plays,
)

spellbound = Status(
    "spellbound", "yao_shu", Until.OWN_TURN_ENDS, (Rewiring(silences=True),), is_state=True
)


@active(own_cards(1, equipment), Targets(1, another), per_turn=1, purpose=Purpose.HARM)
async def yao_shu(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    await begin_state(picked.target, spellbound, by=me, purpose=Purpose.HARM)


@may(ABOUT_TO_TAKE_DAMAGE, only=lambda me, hit: hit.amount > 0)
async def hei_wu(me: Seat, hit: Damage) -> None:
    if await judge(me, A_BLACK_CARD):
        hit.amount -= 1
        if hit.amount <= 0:
            hit.prevent()


@plays("yao_shu", DISARM - 1)
def silence_a_foe_with_spare_gear(mind: Mind) -> Plan | None:
    cards = mind.payable(CHEAP + 0.5)[:1]
    foe = mind.first((one for one in mind.foes() if one.skills), cards) if cards else None
    return Plan(cards, [foe]) if foe else None
