"""Confucius."""

from shaguan.core.hero_kill.kit import (
    CHEAP,
    RED_SUITS,
    TIDY_UP,
    Card,
    Mind,
    Picked,
    Plan,
    Purpose,
    Seat,
    SeatTest,
    Targets,
    active,
    another,
    answers,
    discard,
    draw,
    give,
    hand_cards,
    must_discard,
    phrase,
    pick,
    plays,
    red,
    show,
)


@active(
    hand_cards(1, most=2),
    Targets(1, another, most=2, per_card=True),
    per_turn=1,
    purpose=Purpose.HELP,
)
async def shou_li(me: Seat, picked: Picked) -> None:
    given = 0
    for card, pupil in zip(picked.cards, picked.targets, strict=True):
        given += pupil.alive and card in me.hand
        await give(me, [card], pupil)
    await draw(me, given)


_richer = SeatTest(lambda me, seat: len(seat.hand) > len(me.hand), phrase("why.chong_ru_hand"))


def _colour(seat: Seat, card: Card) -> str:
    return "red" if red.passes(seat, card) else "black"


@active(hand_cards(), Targets(1, _richer), per_turn=1, purpose=Purpose.HARM)
async def chong_ru(me: Seat, picked: Picked) -> None:
    pupil, colour = picked.target, _colour(me, picked.cards[0])
    await discard(me, picked.cards)
    facts = {"skill": "chong_ru", "source": me.number, "colour": colour, "size": len(me.hand)}
    if shown := await pick(pupil, phrase("ask.chong_ru_show", **facts), hand_cards()):
        show(pupil, shown.cards)
        excess = len(pupil.hand) - len(me.hand)
        if _colour(pupil, shown.cards[0]) == colour and excess > 0:
            prompt = phrase("ask.chong_ru_discard", number=excess, **facts)
            await must_discard(pupil, prompt, hand_cards(excess))


@plays("shou_li", TIDY_UP - 1)
def teach_friends_for_nothing(mind: Mind) -> Plan | None:
    friends = mind.friends()[: min(2, len(mind.hand))]
    return Plan(mind.payable()[: len(friends)], friends) if friends else None


@plays("chong_ru", TIDY_UP)
def humble_a_foe_with_a_full_hand(mind: Mind) -> Plan | None:
    cards = mind.payable(CHEAP)[:1]
    foe = mind.first(sorted(mind.foes(), key=lambda one: -one.hand_size)) if cards else None
    return Plan(cards, [foe]) if foe else None


@answers("ask.chong_ru_show")
def show_the_other_colour(mind: Mind) -> Plan | None:
    is_red = mind.facts["colour"] == "red"
    return Plan([min(mind.hand, key=lambda card: (mind.me.suit_of(card) in RED_SUITS) == is_red)])
