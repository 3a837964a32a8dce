"""Guiguzi."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_DAMAGE,
    DIAMOND,
    RED_SUITS,
    SLASH,
    TIDY_UP,
    TRICK_FALLS_DUE,
    Conversion,
    Damage,
    Due,
    Mind,
    Picked,
    Plan,
    Player,
    Seat,
    Shows,
    Status,
    Until,
    active,
    always,
    begin_state,
    discard,
    hand_cards,
    of_suit,
    plays,
    red,
    warns,
)

zong_heng = Conversion("alliance", hand_cards(1, of_suit(DIAMOND)), play_phase_only=True)


def _is_of_that_colour(me: Seat, hit: Damage) -> bool:
    face = hit.face
    return face is not None and (face.red if me.marked_word(recluse) == "red" else face.black)


@always(ABOUT_TO_TAKE_DAMAGE, only=_is_of_that_colour)
async def _stay_hidden(me: Seat, hit: Damage) -> None:
    hit.prevent()


recluse: Status = Status(
    "recluse", "yin_ju", Until.NEXT_OWN_TURN, (_stay_hidden,), shows=Shows.COLOUR, is_state=True
)


@active(hand_cards(), per_turn=1)
async def yin_ju(me: Seat, picked: Picked) -> None:
    colour = "red" if red.passes(me, picked.cards[0]) else "black"
    await discard(me, picked.cards)
    await begin_state(me, recluse, word=colour)


@always(TRICK_FALLS_DUE, anyone=True, only=lambda me, due: due.user is me)
async def qian_mou(me: Seat, due: Due) -> None:
    due.nullifiable = False


@plays("yin_ju", TIDY_UP + 6)
def hide_from_black_as_most_slashes_are(mind: Mind) -> Plan | None:
    cards = mind.payable(7)
    dark = [card for card in cards if mind.me.suit_of(card) not in RED_SUITS]
    cards = dark or (cards if mind.excess > 0 else [])
    return Plan(cards[:1]) if cards else None


@warns("yin_ju")
def that_colour_cannot_hurt_him(mind: Mind, target: Player) -> bool:
    face, colour = mind.face, target.marked_word(recluse)
    hurts = (
        face.family in (SLASH, "duel", "arrow_volley", "beacon_fire") and not face.kind.rule.drains
    )
    return hurts and (face.red if colour == "red" else face.black and colour == "black")
