"""SP Li Guang."""

from shaguan.core.hero_kill.kit import (
    PHASE_BEGINS,
    SLASH,
    START,
    TARGET_FIXED,
    Aim,
    CardTest,
    Mind,
    Modifier,
    Phase,
    Plan,
    Seat,
    Status,
    Until,
    always,
    answers,
    attack_range,
    begin_state,
    distance,
    hand_cards,
    offer,
    phrase,
    show,
    when,
)

_LOW = CardTest(lambda me, card: card.rank <= 5, phrase("why.kai_xian"))
_SET_RANGE = Modifier(range_is=lambda me, reach, armed: me.marked(bowstring))
bowstring: Status = Status("bowstring", "kai_xian", Until.TURN_ENDS, (_SET_RANGE,), is_state=True)


@when(PHASE_BEGINS[START])
async def kai_xian(me: Seat, phase: Phase) -> None:
    if picked := await offer(me, phase, hand_cards(1, _LOW)):
        show(me, picked.cards)
        await begin_state(me, bowstring, picked.cards[0].rank)


@always(
    TARGET_FIXED,
    only=lambda me, aim: (
        aim.face.family == SLASH
        and me.in_play_phase
        and distance(me, aim.target) == attack_range(me)
    ),
)
async def jing_zhun(me: Seat, aim: Aim) -> None:
    aim.dodgeable = False


@answers("kai_xian")
def match_the_distance_to_a_foe_or_reach_farther(mind: Mind) -> Plan | None:
    cards = mind.payable()
    for foe in mind.victims():
        steps = mind.me.distance_to(foe)
        if steps == mind.me.attack_range:
            return None
        if exact := [card for card in cards if card.rank == steps]:
            return Plan(exact[:1])
    farther = [card for card in cards if card.rank > mind.me.attack_range]
    return Plan(farther[:1]) if farther and not any(map(mind.me.reaches, mind.victims())) else None
