"""Liu Bowen."""

from shaguan.core.hero_kill.kit import (
    HEART,
    PHASE_BEGINS,
    SLASH,
    SPADE,
    START,
    Mind,
    Modifier,
    Phase,
    Plan,
    Seat,
    answers,
    arrange,
    may,
    phrase,
)


@may(PHASE_BEGINS[START])
async def zhan_bu(me: Seat, phase: Phase) -> None:
    prompt = phrase("ask.arrange", skill=me.table.resolving[-1])
    await arrange(me, prompt, min(len(me.table.order), 5))


gui_yin = Modifier(shields_from=lambda me, face: not me.hand and face.family in (SLASH, "duel"))


@answers("ask.arrange")
def a_heart_for_each_judgement_then_the_best_two(mind: Mind) -> Plan | None:
    cards = mind.cheapest(mind.request.items)
    top = []
    for _ in mind.me.delayed:
        if cards:
            top.append(min(cards, key=lambda card: (card.suit != HEART, card.suit == SPADE)))
            cards.remove(top[-1])
    top += [card for card in cards[:-3:-1] if mind.worth(card) >= 4]
    return Plan(top + [card for card in cards if card not in top], choice=str(len(top)))
