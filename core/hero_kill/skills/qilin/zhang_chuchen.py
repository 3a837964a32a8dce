"""Zhang Chuchen."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_DAMAGE,
    ATTACK,
    CHEAP,
    SLASH,
    WEAPON,
    Card,
    Cards,
    CardTest,
    Damage,
    Face,
    Mind,
    Order,
    Phrase,
    Picked,
    Plan,
    Purpose,
    Seat,
    Targets,
    active,
    always,
    another,
    ask_for_slash,
    convert,
    lying_as,
    own_cards,
    phrase,
    plays,
    range_bar,
    start_card,
    use_bar_on,
    virtual,
)


def _can_be_thrown(me: Seat, card: Card) -> bool:
    kind = (me.face_of(card) if card in me.hand else lying_as(me.table, card)[1]).kind
    return kind.family in (SLASH, "talisman") or kind.type == WEAPON


_throwable = CardTest(_can_be_thrown, phrase("why.fei_ren_card"))


def _a_blade(me: Seat) -> Cards:
    """One who could make a Slash some other way may name no card, and is then asked for it."""
    return own_cards(0 if me.conversions or me.supplies else 1, _throwable, most=1)


def _as_slash(me: Seat, card: Card) -> Face:
    face = me.face_of(card)
    return face if face.family == SLASH and card in me.hand else convert(me, [card], SLASH)


def _beyond_range(me: Seat, seat: Seat, so_far: Picked) -> Phrase | None:
    if not range_bar(me, seat, so_far.cards):
        return phrase("why.fei_ren_too_near")
    slash = _as_slash(me, so_far.cards[0]) if so_far.cards else virtual(me, SLASH)
    return use_bar_on(me, slash, seat, ranged=False)


@active(_a_blade, Targets(1, another, _beyond_range), per_turn=1, purpose=Purpose.HARM)
async def fei_ren(me: Seat, picked: Picked) -> None:
    prompt = phrase("ask.follow_up", skill="fei_ren")
    if picked.cards:
        await start_card(me, _as_slash(me, picked.cards[0]), [picked.target], counted=False)
    elif slash := await ask_for_slash(me, picked.target, prompt, ranged=False):
        await start_card(me, slash.face, [picked.target], counted=False)


async def _take_only_one(me: Seat, hit: Damage) -> None:
    hit.amount = 1


# Once in its own place, and once more in case something later in the window has added to it.
ye_xing = tuple(
    always(ABOUT_TO_TAKE_DAMAGE, only=lambda me, hit: hit.amount > 1, order=order)(_take_only_one)
    for order in (Order.USUAL, Order.VERY_LAST)
)


@plays("fei_ren", ATTACK + 6)
def throw_what_is_left_at_a_distant_foe(mind: Mind) -> Plan | None:
    for card in mind.payable(CHEAP + 1):
        if foe := mind.first(mind.victims(), [card]):
            return Plan([card], [foe])
    return None
