"""Wang Zhaojun."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    ABOUT_TO_TAKE_EFFECT,
    SLASH,
    TIDY_UP,
    Aim,
    Draw,
    Mind,
    Order,
    Phrase,
    Picked,
    Plan,
    Purpose,
    Seat,
    Shows,
    Status,
    Targets,
    Until,
    active,
    allows_state,
    always,
    another,
    discard,
    male,
    mark,
    own_cards,
    phrase,
    plays,
    remark,
    unmark,
)


@always(ABOUT_TO_DRAW)
async def _dowry(me: Seat, due: Draw) -> None:
    due.count += 1


# Each spouse counts as the giver of the other's, so that either death ends both.
pact = Status(
    "marriage_pact",
    "he_qin",
    Until.GIVER_DIES,
    (_dowry,),
    shows=Shows.SEAT,
    is_state=True,
    mutual=True,
)
jilted = Status("jilted", "he_qin", Until.TURN_ENDS)


def _is_free_to_act(me: Seat) -> Phrase | None:
    if me.marked(jilted):
        return phrase("why.he_qin_cancelled")
    taken = not me.marked(pact) and any(seat.marked(pact) for seat in me.others)
    return phrase("why.he_qin_taken") if taken else None


@active(
    lambda me: own_cards() if me.marked(pact) else None,
    lambda me: None if me.marked(pact) else Targets(1, another, male),
    only=_is_free_to_act,
    purpose=Purpose.HELP,
)
async def he_qin(me: Seat, picked: Picked) -> None:
    if picked.cards:
        await discard(me, picked.cards)
        unmark(me, pact)
        remark(me, phrase("remark.he_qin_ends"))
    elif await allows_state(picked.target, me):
        mark(me, pact, picked.target.number, by=picked.target)
        mark(picked.target, pact, me.number, by=me)
    else:
        mark(me, jilted)


@always(
    ABOUT_TO_TAKE_EFFECT,
    only=lambda me, aim: aim.face.family == SLASH != aim.face.id,
    order=Order.FIRST,
)
async def luo_yan(me: Seat, aim: Aim) -> None:
    aim.face = aim.face.counted_as(me.table.library.kinds[SLASH])


@plays("he_qin", TIDY_UP + 6)
def marry_the_most_trusted_man_and_leave_a_foe(mind: Mind) -> Plan | None:
    men = [one for one in mind.others if one.male and not mind.is_foe(one)]
    if not men:
        return None
    if spouse := mind.me.marked(pact.id):
        cards = mind.payable(7)[:1] if mind.is_foe(mind.view.players[spouse - 1]) else []
        return Plan(cards) if cards else None
    return Plan(targets=[max(men, key=mind.attitude)])
