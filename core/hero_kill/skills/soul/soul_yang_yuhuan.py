"""Soul Yang Yuhuan."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    CHEAP,
    DISARM,
    DODGE,
    END,
    MEDICINE,
    NULLIFY,
    PHASE_BEGINS,
    SLASH,
    SUITS,
    SUPPRESSED_BY,
    YES,
    Card,
    CardTest,
    Draw,
    Mind,
    Order,
    Phase,
    Picked,
    Plan,
    Purpose,
    Seat,
    Status,
    Until,
    active,
    allows_state,
    always,
    answers,
    discard,
    draw,
    face_up_cards,
    loss,
    lying_as,
    mark,
    may,
    own_cards,
    phrase,
    pick_among,
    plays,
    remark,
    set_tag,
    show,
    still_held,
)

_leaves_one = CardTest(
    lambda me, paid: any(card is not paid for card in face_up_cards(me.table)),
    phrase("why.yu_xian_nothing"),
)


@active(own_cards(1, _leaves_one), per_turn=1)
async def yu_xian(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    prompt = phrase("ask.yu_xian", skill="yu_xian")
    if not (chosen := await pick_among(me, prompt, face_up_cards(me.table))):
        return
    holder, face = lying_as(me.table, chosen.cards[0])
    purpose = Purpose.HARM if face.kind.is_equipment else Purpose.HELP
    if await allows_state(holder, me, purpose) and me.alive and still_held(holder, face.cards):
        set_tag(holder, face, SUPPRESSED_BY, me.number)
        remark(me, phrase("remark.yu_xian", target=holder.number, card=face.id))


@always(PHASE_BEGINS[END])
async def _fill_the_rainbow(me: Seat, phase: Phase) -> None:
    if me.hand:
        show(me, me.hand)
    await draw(me, len(SUITS) - len({me.suit_of(card) for card in me.hand}))


dancing = Status("ni_chang_dancing", "ni_chang", Until.TURN_ENDS, (_fill_the_rainbow,))


@may(ABOUT_TO_DRAW, order=Order.FIRST)
async def ni_chang(me: Seat, due: Draw) -> None:
    due.give_up()
    mark(me, dancing)


def _worth_suppressing(mind: Mind) -> list[Card]:
    """A friend's delayed trick, then what guards a foe that she is about to Slash."""
    cards = [face.cards[0] for one in mind.friends() for face in one.delayed]
    for foe in mind.victims() if mind.count(SLASH) or mind.excess > 0 else ():
        cards += sorted(foe.worn, key=lambda card: -loss(foe, card))
    return cards


@plays("yu_xian", DISARM + 3)
def pay_a_cheap_card_if_there_is_a_use(mind: Mind) -> Plan | None:
    cards = [card for card in mind.payable(CHEAP) if card.family != SLASH or mind.count(SLASH) > 1]
    return Plan(cards[:1]) if cards and _worth_suppressing(mind) else None


@answers("ask.yu_xian")
def suppress_what_matters_most(mind: Mind) -> Plan | None:
    cards = _worth_suppressing(mind) or [card for foe in mind.foes() for card in foe.worn]
    return Plan(cards[:1])


@answers("ni_chang")
def dance_when_few_suits_will_be_left(mind: Mind) -> Plan | None:
    jailed = mind.is_jailed()
    kept = {card.suit for card in mind.hand if jailed or card.family in (DODGE, MEDICINE, NULLIFY)}
    return YES if len(kept) <= 1 and not mind.is_stalled() else None
