"""Soul Zhang Fei."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    DAMAGE_BONUS,
    SLASH,
    SLASH_DODGED,
    YES,
    Aim,
    Conversion,
    Damage,
    Draw,
    Mind,
    Modifier,
    Order,
    Plan,
    Purpose,
    Seat,
    Status,
    Until,
    always,
    answers,
    begin_state,
    gain,
    hand_cards,
    may,
    phrase,
    pick_from,
    remark,
    strip,
    turn_up,
)


@always(DAMAGE_BONUS, only=lambda me, hit: hit.is_from(SLASH))
async def _hit_harder(me: Seat, hit: Damage) -> None:
    hit.amount += 1


_slash_with_anything = (Conversion(SLASH, hand_cards()), Modifier(any_distance_for=(SLASH,)))
fierce = Status("tiao_xin_fierce", "tiao_xin", Until.TURN_ENDS, (_hit_harder,), is_state=True)
wild = Status("tiao_xin_wild", "tiao_xin", Until.TURN_ENDS, _slash_with_anything, is_state=True)


@may(ABOUT_TO_DRAW, order=Order.FIRST)
async def tiao_xin(me: Seat, due: Draw) -> None:
    due.give_up()
    cards = turn_up(me.table, 2)
    await gain(me, cards)
    differ = len({card.face.red for card in cards}) == 2
    if len(cards) == 2 and await begin_state(me, fierce if differ else wild):
        remark(me, phrase("remark.tiao_xin", differ=differ))


@may(SLASH_DODGED, only=lambda me, aim: aim.target.alive and aim.target.cards, purpose=Purpose.HARM)
async def nu_he(me: Seat, aim: Aim) -> None:
    await strip(me, aim.target, await pick_from(me, aim.target, phrase("ask.strip")))


@answers("tiao_xin")
def provoke_unless_it_costs_a_card(mind: Mind) -> Plan | None:
    return YES if mind.facts["number"] <= 2 else None


@answers("nu_he")
def roar_at_all_but_friends(mind: Mind) -> Plan | None:
    return None if mind.is_friend(mind.player("target")) else YES
