"""Lü Bu."""

from shaguan.core.hero_kill.kit import (
    ATTACK,
    CARD_USED,
    CHEAP,
    SLASH,
    Card,
    CardTest,
    Conversion,
    Mind,
    Order,
    Phrase,
    Picked,
    Plan,
    Seat,
    Targets,
    Use,
    active,
    black,
    convert,
    extra_targets,
    hand_cards,
    phrase,
    plays,
    slash_limit_bar,
    start_card,
    use_bar,
    use_bar_on,
    when,
)

xiao_yong = Conversion(SLASH, hand_cards(1, black))


def _counts_as_a_slash(me: Seat, card: Card) -> object:
    return card.family == SLASH or ("xiao_yong" in me.working_skills and black.passes(me, card))


def _can_be_slashed(me: Seat, seat: Seat, so_far: Picked) -> Phrase | None:
    face = convert(me, so_far.cards, SLASH)
    if len(so_far.targets) >= 3 + extra_targets(me, face):
        return phrase("why.enough")
    return use_bar_on(me, face, seat) or slash_limit_bar(me, face.cards, [seat])


@active(
    hand_cards(2, CardTest(_counts_as_a_slash, phrase("why.family", card=SLASH))),
    lambda me: Targets(1, _can_be_slashed, most=len(me.others)),
    only=lambda me: use_bar(me, SLASH) or slash_limit_bar(me, (), me.others),
)
async def _join_two(me: Seat, picked: Picked) -> None:
    await start_card(me, convert(me, picked.cards, SLASH), list(picked.targets))


@when(CARD_USED, only=lambda me, use: use.face.via == "wu_shuang", order=Order.VERY_FIRST)
async def _harder_on_one(me: Seat, use: Use) -> None:
    use.bonus += len(use.aims) == 1


wu_shuang = (_join_two, _harder_on_one)


@plays("wu_shuang", ATTACK + 4)
def spend_two_cheap_cards_on_every_foe_in_reach(mind: Mind) -> Plan | None:
    cards = mind.payable(6 if mind.excess > 0 else CHEAP)[:2]
    foes = [foe for foe in mind.victims() if mind.can_name(foe, cards)] if len(cards) == 2 else []
    if len(foes) == 1 and not (
        foes[0].hp > 2 or (foes[0].hp == 2 and mind.beliefs.dare_kill(foes[0]))
    ):
        return None
    return Plan(cards, foes[:3]) if foes else None
