"""Meng Huo."""

from collections.abc import Sequence

from shaguan.core.hero_kill.kit import (
    ATTACK,
    BEFORE_PHASE,
    CHEAP,
    DEALT_DAMAGE,
    DRAW,
    Card,
    Damage,
    Mind,
    Phase,
    Phrase,
    Picked,
    Plan,
    Purpose,
    Seat,
    Status,
    Until,
    active,
    always,
    answers,
    begin_state,
    choose,
    deal,
    discard,
    hand_cards,
    of_suit,
    own_cards,
    phrase,
    plays,
    skip_phase,
    unmark,
)


def _same_suit(me: Seat, chosen: Sequence[Card], card: Card) -> Phrase | None:
    suit = me.suit_of(chosen[0])
    return None if me.suit_of(card) == suit else phrase("why.suit", suit=suit)


@active(own_cards(2, together=_same_suit), purpose=Purpose.HARM)
async def zong_heng_meng(me: Seat, picked: Picked) -> None:
    suit = me.suit_of(picked.cards[0])
    await discard(me, picked.cards)
    prompt = phrase("ask.zong_heng_meng", skill="zong_heng_meng", source=me.number, suit=suit)
    for seat in me.others:
        if not me.alive:
            return
        way = await choose(seat, prompt, follow_suit=hand_cards(1, of_suit(suit)), suffer=None)
        if way and way.cards:
            await discard(seat, way.cards)
        else:
            await deal(Damage(seat, 1, me))


@always(BEFORE_PHASE[DRAW])
async def _go_without(me: Seat, phase: Phase) -> None:
    unmark(me, raided)
    skip_phase(me, DRAW)


raided: Status = Status("raided", "nan_man", Until.GIVER_DIES, (_go_without,), is_state=True)


@always(
    DEALT_DAMAGE,
    only=lambda me, hit: (
        hit.target is not me and hit.target.alive and not hit.target.marked(raided)
    ),
)
async def nan_man(me: Seat, hit: Damage) -> None:
    await begin_state(hit.target, raided, by=me, purpose=Purpose.HARM)


@plays("zong_heng_meng", ATTACK + 8)
def rampage_when_foes_suffer_more(mind: Mind) -> Plan | None:
    others = mind.others
    if any(one.hp == 1 and not mind.may_hurt(one) for one in others):
        return None
    if any(one.hp <= 3 and one.hand_size < 2 and mind.beliefs.is_vital(one) for one in others):
        return None
    if sum(mind.attitude(one) * (1 + 1 / max(one.hp, 1)) for one in others) > -0.5:
        return None
    by_suit: dict[str, Card] = {}
    for card in mind.payable(CHEAP + 1.5):
        if (first := by_suit.setdefault(mind.me.suit_of(card), card)) is not card:
            return Plan([first, card])
    return None


@answers("ask.zong_heng_meng")
def follow_suit_if_possible(mind: Mind) -> Plan | None:
    cards = mind.payable()
    return Plan(cards[:1]) if cards else Plan(way="suffer")
