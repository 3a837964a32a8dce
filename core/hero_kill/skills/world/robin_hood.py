"""Robin Hood, as outlaw and as earl."""

from shaguan.core.hero_kill.kit import (
    CHEAP,
    DISCARD,
    DODGE,
    EQUIPMENT,
    PHASE_ENDS,
    PREPARE,
    SLASH,
    TIDY_UP,
    Card,
    Conversion,
    Mind,
    Modifier,
    Phase,
    Phrase,
    Picked,
    Plan,
    Purpose,
    Seat,
    SeatTest,
    Targets,
    active,
    announce,
    another,
    answers,
    change_form,
    discard,
    fresh_discards,
    gain,
    give,
    hand_cards,
    own_cards,
    phrase,
    pick_among,
    pick_from,
    plays,
    take,
    when,
)

_OUTLAW, _EARL = "robin_hood", "robin_hood_earl"
_MOST_GIVEN = 3
_equipped = SeatTest(lambda me, seat: seat.equipment, phrase("why.ling_dao_bare"))

xia_dao = Conversion(
    DODGE, hand_cards(), only=lambda me: phrase("why.xia_dao_equipped") if me.equipment else None
)
she_shu = Modifier(any_distance_for=(SLASH,))


def _discarded_dodges(me: Seat) -> list[Card]:
    return [card for card in fresh_discards(me.table) if card.family == DODGE]


@when(PHASE_ENDS[DISCARD])
async def zhang_yi(me: Seat, phase: Phase) -> None:
    left = _MOST_GIVEN
    while left and (dodges := _discarded_dodges(me)):
        prompt = phrase("ask.zhang_yi", skill="zhang_yi", number=min(left, len(dodges)))
        gift = await pick_among(me, prompt, dodges, 1, left, Targets(1, another), optional=True)
        if gift is None:
            return
        left -= len(gift.cards)
        announce(me, gift.targets, Purpose.HELP)
        await gain(gift.target, gift.cards)


def _has_changed(me: Seat) -> Phrase | None:
    changed = "ling_dao" in me.used or "duo_bi" in me.used
    return phrase("why.ling_dao_changed") if changed else None


@active(hand_cards(), Targets(1, another, _equipped), only=_has_changed, purpose=Purpose.HARM)
async def ling_dao(me: Seat, picked: Picked) -> None:
    other = picked.target
    await give(me, picked.cards, other)
    await take(me, other, await pick_from(me, other, phrase("ask.take"), [EQUIPMENT]))
    change_form(me, _OUTLAW, _EARL)


@active(own_cards(), only=_has_changed)
async def duo_bi(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    change_form(me, _EARL, _OUTLAW)


@answers("zhang_yi")
def hand_them_to_the_neediest_friend(mind: Mind) -> Plan | None:
    friends = mind.friends()
    return Plan(mind.request.items[:1], friends[:1]) if friends else None


@plays("ling_dao", PREPARE - 1)
def trade_a_poor_card_for_a_foes_gear(mind: Mind) -> Plan | None:
    cards = mind.payable(CHEAP)[:1]
    foe = mind.first(mind.foes(), cards)
    return Plan(cards, [foe]) if cards and foe and mind.me.hp > 1 else None


@plays("duo_bi", TIDY_UP + 5)
def hide_when_hurt_or_a_card_is_spare(mind: Mind) -> Plan | None:
    me = mind.me
    if me.hp <= 2 and len(me.worn) == 1 and mind.hand:
        return Plan(me.worn)
    return Plan(mind.cheapest(mind.hand)[:1]) if mind.excess > 0 else None
