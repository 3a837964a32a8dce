"""Huang Yueying."""

from shaguan.core.hero_kill.kit import (
    BASIC,
    CARD_FINISHED,
    CARD_NEEDED,
    CARD_PLAYED,
    CARD_USED,
    DODGE,
    HEART,
    SLASH,
    SPADE,
    TRICK,
    YES,
    Conversion,
    Hope,
    Mind,
    Need,
    Order,
    Plan,
    Purpose,
    Seat,
    Shows,
    Status,
    Until,
    Use,
    answers,
    card_bar,
    discard,
    make_judgement,
    mark,
    may,
    own_cards,
    phrase,
    pick_among,
    stash_top,
    unmark,
    virtual,
    when,
)

wisdom = Status("wisdom", "cong_lang", Until.REMOVED, shows=Shows.PILE)
blueprint = Status("blueprint", "qi_cai", Until.TURN_ENDS, shows=Shows.CARD)
_MOST_WISDOM = 10
_PRICE_OF_A_COPY = 2


def _earns_wisdom(me: Seat, use: Use) -> bool:
    return use.face.kind.is_trick and use.is_own and me.marked(wisdom) < _MOST_WISDOM


@may(CARD_USED, only=_earns_wisdom)
async def cong_lang(me: Seat, use: Use) -> None:
    stash_top(me, wisdom)


async def _spend_wisdom(me: Seat, skill: str, count: int) -> bool:
    prompt = phrase("ask.cong_lang_spend", skill=skill, number=count)
    if paid := await pick_among(me, prompt, me.pile(wisdom), count, purpose=Purpose.PAY):
        await discard(me, paid.cards)
    return paid is not None


async def _forget(me: Seat, use: Use) -> None:
    unmark(me, blueprint)


async def _remember(me: Seat, use: Use) -> None:
    mine = [deed.card for deed in me.table.turn.deeds if deed.seat == me.number]
    if mine and me.table.library.kinds[mine[-1]].type in (BASIC, TRICK):
        mark(me, blueprint, word=mine[-1])
    else:
        unmark(me, blueprint)


def _in_own_turn(me: Seat, use: Use) -> bool:
    return me.has_turn


qi_cai = (
    Conversion(
        lambda me: [me.marked_word(blueprint)] if me.marked(blueprint) else [],
        own_cards(),
        only=lambda me: (
            phrase("why.qi_cai_wisdom") if me.marked(wisdom) < _PRICE_OF_A_COPY else None
        ),
        commit=lambda me, face, targets: _spend_wisdom(me, "qi_cai", _PRICE_OF_A_COPY),
    ),
    when(CARD_USED, only=_in_own_turn, order=Order.VERY_FIRST)(_forget),
    when(CARD_FINISHED, only=_in_own_turn, order=Order.VERY_FIRST)(_remember),
    when(CARD_PLAYED, only=_in_own_turn, order=Order.VERY_FIRST)(_remember),
)


def _could_improvise(me: Seat, need: Need) -> bool:
    fits = need.family == DODGE or (need.family == SLASH and not need.used)
    return (
        fits
        and me.marked(wisdom) > 0
        and not card_bar(me, virtual(me, need.family), used=need.used)
    )


@may(CARD_NEEDED, only=_could_improvise)
async def ji_zhi(me: Seat, need: Need) -> None:
    await _spend_wisdom(me, "ji_zhi", 1)
    hope = Hope(HEART if need.family == SLASH else SPADE, wanted=False)
    if (await make_judgement(me, hope, cancellable=False)).good and me.alive:
        need.meet(virtual(me, need.family))


@answers("ask.cong_lang_spend")
def spend_the_oldest(mind: Mind) -> Plan | None:
    return Plan(mind.request.items[: mind.facts["number"]])


@answers("ji_zhi")
def improvise_except_for_a_stranger(mind: Mind) -> Plan | None:
    for_another = "targets" in mind.facts
    return None if for_another and not mind.is_friend(mind.player("source")) else YES
