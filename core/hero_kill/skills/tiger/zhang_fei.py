"""Zhang Fei."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    CHEAP,
    RED_SUITS,
    SLASH,
    YES,
    Card,
    CardTest,
    Conversion,
    Draw,
    Judgement,
    Mind,
    Plan,
    Seat,
    Shows,
    Status,
    Until,
    answers,
    begin_state,
    gain,
    hand_cards,
    make_judgement,
    may,
    phrase,
)


def _is_of_the_colour(me: Seat, card: Card) -> bool:
    return (me.suit_of(card) in RED_SUITS) == (me.marked_word(duelling) == "red")


_AS_A_DUEL = Conversion(
    "duel",
    hand_cards(1, CardTest(_is_of_the_colour, phrase("why.dou_shen_colour"))),
    play_phase_only=True,
)
duelling: Status = Status(
    "duelling", "dou_shen", Until.TURN_ENDS, (_AS_A_DUEL,), shows=Shows.COLOUR, is_state=True
)


@may(ABOUT_TO_DRAW)
async def dou_shen(me: Seat, due: Draw) -> None:
    async def keep(judgement: Judgement) -> None:
        await gain(me, [judgement.card] if judgement.card else [])

    due.give_up()
    judgement = await make_judgement(me, place=keep)
    if judgement.card:
        await begin_state(me, duelling, word="black" if judgement.red else "red")


@answers("dou_shen")
def trade_a_card_for_duels_that_he_can_win(mind: Mind) -> Plan | None:
    spare = sum(mind.worth(card) <= CHEAP for card in mind.hand)
    has_prey = any(foe.hand_size <= 2 + mind.count(SLASH) for foe in mind.victims())
    return YES if spare >= 2 and has_prey and mind.me.hp > 1 and not mind.is_jailed() else None
