"""Caesar."""

from shaguan.core.hero_kill.kit import (
    ATTACK,
    DIAMOND,
    RED_SUITS,
    SLASH,
    Ban,
    Face,
    Mind,
    Picked,
    Plan,
    Seat,
    Shows,
    Status,
    Until,
    active,
    begin_state,
    discard,
    hand_cards,
    phrase,
    plays,
    remark,
)


def _is_of_the_banned_suit(me: Seat, seat: Seat, face: Face, used: bool) -> bool:
    suit = me.marked_word(decree)
    return seat is not me and any(
        seat.suit_of(card) == suit and card in seat.cards for card in face.cards
    )


decree: Status = Status(
    "du_cai_decree",
    "du_cai",
    Until.NEXT_OWN_TURN,
    (Ban(card=_is_of_the_banned_suit),),
    shows=Shows.SUIT,
    is_state=True,
)


@active(hand_cards(), per_turn=1)
async def du_cai(me: Seat, picked: Picked) -> None:
    suit = me.suit_of(picked.cards[0])
    await discard(me, picked.cards)
    if await begin_state(me, decree, word=suit):
        remark(me, phrase("remark.du_cai", suit=suit))


@plays("du_cai", ATTACK - 1)
def ban_dodges_before_an_attack_or_spend_a_spare_card(mind: Mind) -> Plan | None:
    """Most Dodges are diamonds and most Medicine is hearts, which friends may need too."""
    me = mind.me
    in_reach = [foe for foe in mind.victims() if me.reaches(foe)] if mind.count(SLASH) else []
    friend_at_risk = me.hp == 1 or any(friend.hp == 1 for friend in mind.friends())
    for card in mind.payable(7):
        suit = me.suit_of(card)
        is_spare = card.family != SLASH or mind.count(SLASH) > 1
        if in_reach and is_spare and suit == DIAMOND:
            return Plan([card])
        if mind.excess > 1 and is_spare and not (suit in RED_SUITS and friend_at_risk):
            return Plan([card])
    return None
