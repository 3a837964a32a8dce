"""Zhang Sanfeng."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    CARD_PLAYED,
    CARD_USED,
    DODGE,
    DREW,
    YES,
    Draw,
    Mind,
    Order,
    Plan,
    Seat,
    Targets,
    Use,
    among,
    announce,
    answers,
    ask_for_any_slash,
    give,
    hand_cards,
    may,
    phrase,
    pick,
    still_held,
    use_card,
    when,
)


@may(ABOUT_TO_DRAW, order=Order.FIRST)
async def _draw_three(me: Seat, due: Draw) -> None:
    due.count = 3
    due.notes[_draw_three] = True


@when(DREW, only=lambda me, due: due.notes.get(_draw_three) and still_held(me, due.cards))
async def _give_one(me: Seat, due: Draw) -> None:
    prompt = phrase("ask.bu_dao_preach_gift", skill="bu_dao_preach")
    gift = await pick(me, prompt, hand_cards(1, among(due.cards)), Targets(1), optional=True)
    if gift and gift.target is not me:
        await give(me, gift.cards, gift.target)


bu_dao_preach = (_draw_three, _give_one)


async def _strike_back(me: Seat, use: Use) -> None:
    if slash := await ask_for_any_slash(me, me.others, phrase("ask.tai_ji_slash", skill="tai_ji")):
        announce(me)
        await use_card(slash)


tai_ji = tuple(
    when(window, only=lambda me, use: use.face.family == DODGE)(_strike_back)
    for window in (CARD_USED, CARD_PLAYED)
)


@answers("ask.bu_dao_preach_gift")
def give_a_friend_what_would_be_discarded(mind: Mind) -> Plan | None:
    friends = mind.friends() if mind.excess > 1 else []
    return Plan(mind.payable()[:1], friends[:1]) if friends else None


@answers("tai_ji")
def strike_if_a_foe_is_in_reach(mind: Mind) -> Plan | None:
    return YES if any(mind.me.reaches(foe) for foe in mind.victims()) else None
