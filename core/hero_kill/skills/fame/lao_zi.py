"""Laozi."""

from collections.abc import Sequence

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_EFFECT,
    BASIC,
    CHEAP,
    DELAYED_TRICK,
    PHASE_BEGINS,
    RED_SUITS,
    START,
    TIDY_UP,
    TRICK,
    Aim,
    Card,
    Conversion,
    Face,
    Mind,
    Order,
    Phase,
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
    gain,
    hand_cards,
    may,
    own_cards,
    plays,
    stash,
    sweep,
    turn_up,
    unmark,
    warns,
)


async def _use_up(me: Seat, face: Face, targets: Sequence[Seat]) -> bool:
    unmark(me, insight)
    return True


_stand_in = Conversion(lambda me: [me.marked_word(insight)], own_cards(), commit=_use_up)
insight: Status = Status(
    "wen_dao_insight", "wen_dao", Until.TURN_ENDS, (_stand_in,), shows=Shows.CARD, is_state=True
)
charm = Status("wu_wei_charm", "wu_wei", Until.REMOVED, shows=Shows.PILE)


@may(PHASE_BEGINS[START], order=Order.FIRST)
async def wen_dao(me: Seat, phase: Phase) -> None:
    for card in turn_up(me.table):
        if card.kind.type in (BASIC, TRICK):
            sweep(me.table, [card])
            await begin_state(me, insight, word=card.id)
        else:
            await gain(me, [card])


@active(hand_cards())
async def _set_charm(me: Seat, picked: Picked) -> None:
    await discard(me, me.pile(charm))
    await stash(me, charm, picked.cards, me)


def _is_warded(face: Face, charms: Sequence[Card]) -> bool:
    return face.kind.type != DELAYED_TRICK and any(card.suit == face.suit for card in charms)


@always(
    ABOUT_TO_TAKE_EFFECT,
    only=lambda me, aim: aim.user is not me and _is_warded(aim.face, me.pile(charm)),
)
async def _let_it_pass(me: Seat, aim: Aim) -> None:
    aim.cancel()


wu_wei = (_set_charm, _let_it_pass)


@plays("wu_wei", TIDY_UP + 4)
def keep_a_black_charm(mind: Mind) -> Plan | None:
    """Most Slashes are black, and every Medicine that a friend could give is red."""
    if any(card.suit not in RED_SUITS for card in mind.me.pile(charm)):
        return None
    cards = [card for card in mind.payable(CHEAP + 1) if card.suit not in RED_SUITS]
    return Plan(cards[:1]) if cards else None


@warns("wu_wei")
def his_charm_has_that_suit(mind: Mind, target: Player) -> bool:
    return _is_warded(mind.face, target.pile(charm))
