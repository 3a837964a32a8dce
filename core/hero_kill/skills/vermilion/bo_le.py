"""Bo Le."""

from shaguan.core.hero_kill.kit import (
    BEFORE_JUDGEMENT,
    CHEAP,
    JUDGEMENT,
    JUDGEMENT_SHOWN,
    START,
    SUITS,
    Judgement,
    Mind,
    Modifier,
    Once,
    Order,
    Plan,
    Seat,
    answers,
    arrange,
    draw,
    offer,
    phrase,
    told,
    when,
)


@when(
    BEFORE_JUDGEMENT,
    anyone=True,
    only=lambda me, judgement: judgement.seat is not me,
    order=Order.VERY_LAST,
    once=Once.A_ROUND,
)
async def _foretell(me: Seat, judgement: Judgement) -> None:
    if picked := await offer(me, judgement, choices=SUITS):
        me.table.tell(told.Chose(me.number, picked.choice))
        judgement.notes["hui_yan", me] = picked.choice


# Last of all who see the card, so the result is final and nobody has acted on it yet.
@when(
    JUDGEMENT_SHOWN,
    anyone=True,
    only=lambda me, judgement: ("hui_yan", me) in judgement.notes,
    order=Order.VERY_LAST,
)
async def _compare(me: Seat, judgement: Judgement) -> None:
    if judgement.suit == judgement.notes.pop(("hui_yan", me)):
        await draw(me)
    else:
        await arrange(me, phrase("ask.hui_yan_arrange", skill="hui_yan"), 3)


hui_yan = (_foretell, _compare)

xiang_ma = Modifier(distance_from_others=1)


@answers("hui_yan")
def name_the_suit_least_seen(mind: Mind) -> Plan | None:
    seen = [card.suit for card in (*mind.view.discards, *mind.hand)]
    return Plan(choice=min(SUITS, key=seen.count))


@answers("ask.hui_yan_arrange")
def good_cards_for_a_friend_and_poor_ones_for_a_foe(mind: Mind) -> Plan | None:
    view = mind.view
    drawer = view.living[0 if view.phase in (START, JUDGEMENT) else 1]
    kind = not mind.is_foe(drawer)
    cards = sorted(mind.request.items, key=mind.worth, reverse=kind)
    return Plan(cards, choice=str(sum((mind.worth(card) >= CHEAP) == kind for card in cards)))
