"""Soul Xiao Qiao."""

from collections.abc import Sequence

from shaguan.core.hero_kill.kit import (
    CHEAP,
    HEART,
    RED_SUITS,
    TIDY_UP,
    Card,
    Conversion,
    Mind,
    Phrase,
    Picked,
    Plan,
    Purpose,
    Seat,
    Targets,
    active,
    discard,
    draw,
    hand_cards,
    of_suit,
    phrase,
    plays,
    red,
    wounded,
)

_USES_A_BOT_STOPS_AT = 3


def _colours_differ(me: Seat, chosen: Sequence[Card], card: Card) -> Phrase | None:
    same = red.passes(me, card) == red.passes(me, chosen[0])
    return None if same else phrase("why.chu_jia_colour")


@active(hand_cards(2, together=_colours_differ), Targets(1, wounded), purpose=Purpose.HELP)
async def chu_jia(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    await draw(picked.target, picked.target.missing_hp)


zhi_jie = Conversion("windfall", hand_cards(1, of_suit(HEART)), per_turn=1, play_phase_only=True)


@plays("chu_jia", TIDY_UP + 4)
def trade_a_spare_pair_for_at_least_as_many(mind: Mind) -> Plan | None:
    me = mind.me
    patient = max([*mind.friends(), me], key=lambda one: one.missing_hp)
    is_worth_it = patient.missing_hp >= 2 or (
        patient is not me and patient.wounded and mind.excess > 1
    )
    if not is_worth_it or me.times_used("chu_jia") >= _USES_A_BOT_STOPS_AT:
        return None
    spare = mind.payable(7 if mind.excess > 1 else CHEAP)
    for colour in (False, True):
        pair = [card for card in spare if (me.suit_of(card) in RED_SUITS) == colour][:2]
        if len(pair) == 2:
            return Plan(pair, [patient])
    return None
