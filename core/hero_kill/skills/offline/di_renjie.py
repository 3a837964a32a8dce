"""Di Renjie."""

from shaguan.core.hero_kill.kit import (
    CHEAP,
    DISARM,
    NULLIFY,
    Conversion,
    Mind,
    Phrase,
    Picked,
    Plan,
    Seat,
    Targets,
    active,
    another,
    answers,
    discard,
    distance,
    give,
    hand_cards,
    own_cards,
    phrase,
    pick,
    plays,
    random_hand_card,
    take,
    with_hand,
)


def _within_two(me: Seat, seat: Seat, so_far: Picked) -> Phrase | None:
    steps = distance(me, seat, so_far.cards)
    return phrase("why.ju_jian_far", distance=steps) if steps > 2 else None


@active(own_cards(), Targets(1, another, with_hand, _within_two), per_turn=1)
async def ju_jian(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    card = random_hand_card(picked.target)
    await take(me, picked.target, card)
    if card and card in me.hand:
        prompt = phrase("ask.ju_jian_whom", skill="ju_jian")
        if heir := await pick(me, prompt, targets=Targets(1, another), optional=True):
            await give(me, [card], heir.target)


shen_tan = Conversion(NULLIFY, hand_cards())


@plays("ju_jian", DISARM + 3)
def trade_a_cheap_card_for_one_of_a_foes(mind: Mind) -> Plan | None:
    cards = mind.payable(7 if mind.excess > 0 else CHEAP)[:1]
    foe = mind.first(mind.foes(), cards) if cards else None
    return Plan(cards, [foe]) if foe else None


@answers("ask.ju_jian_whom")
def pass_on_what_he_could_not_keep(mind: Mind) -> Plan | None:
    friends = mind.friends() if mind.excess > 0 else []
    return Plan(targets=friends[:1]) if friends else None
