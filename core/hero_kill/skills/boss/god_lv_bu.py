"""God Lü Bu, in both his stages."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    PHASE_BEGINS,
    SLASH,
    START,
    WEAPON,
    Card,
    CardTest,
    Draw,
    Face,
    Mind,
    Modifier,
    Phase,
    Plan,
    Purpose,
    Seat,
    always,
    answers,
    discard,
    hand_cards,
    offer,
    phrase,
    pick_one,
    still_held,
    when,
)


def _tricks_matching(me: Seat, card: Card) -> list[Card]:
    return [trick for trick in me.delayed_cards if trick.suit == me.suit_of(card)]


_MATCHING = hand_cards(1, CardTest(_tricks_matching, phrase("why.xiu_luo")))


@when(PHASE_BEGINS[START])
async def xiu_luo(me: Seat, phase: Phase) -> None:
    while me.delayed and (paid := await offer(me, phase, _MATCHING)):
        tricks = _tricks_matching(me, paid.cards[0])
        await discard(me, paid.cards)
        if len(tricks := still_held(me, tricks)) > 1:
            prompt = phrase("ask.xiu_luo", skill="xiu_luo")
            tricks = [await pick_one(me, prompt, tricks, Purpose.GAIN)]
        await discard(me, tricks)


@always(ABOUT_TO_DRAW)
async def _draw_two_more(me: Seat, due: Draw) -> None:
    due.count += 2


shen_wei = (_draw_two_more, Modifier(hand_limit=lambda me, limit: limit + 2))


def _two_more_if_unarmed(me: Seat, face: Face) -> int:
    weapon = me.equipment.get(WEAPON)
    is_unarmed = weapon is None or weapon.cards[0] in face.cards
    return 2 if face.family == SLASH and is_unarmed else 0


shen_ji = Modifier(extra_targets=_two_more_if_unarmed)


@answers("xiu_luo")
def pay_any_card_but_a_medicine(mind: Mind) -> Plan | None:
    cards = mind.payable(8)[:1]
    return Plan(cards) if cards else None


@answers("ask.xiu_luo")
def lift_the_worst_trick(mind: Mind) -> Plan | None:
    advice = mind.view.library.card_advice
    faces = [face for face in mind.me.delayed if face.cards[0] in mind.request.items]
    return Plan(max(faces, key=lambda one: advice[one.id].stakes if one.id in advice else 0).cards)
