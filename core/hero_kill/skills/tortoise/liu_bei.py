"""Liu Bei."""

from shaguan.core.hero_kill.kit import (
    CARD_USED,
    CHEAP,
    RECOVERED,
    TIDY_UP,
    TOOK_DAMAGE,
    TRICK,
    Damage,
    HpChange,
    Mind,
    Moment,
    Phrase,
    Picked,
    Plan,
    Purpose,
    Seat,
    Shows,
    Status,
    Targets,
    Until,
    Use,
    active,
    allows_state,
    another,
    answers,
    deal,
    discard,
    draw,
    hand_cards,
    male,
    mark,
    offer,
    own_cards,
    phrase,
    plays,
    recover,
    red,
    remark,
    unmark,
    when,
)

# The brother counts as its giver, so that it ends with his death too.
sworn = Status("sworn_brother", "jie_yi", Until.GIVER_DIES, shows=Shows.SEAT, is_state=True)


def _brother(me: Seat) -> Seat | None:
    return next((seat for seat in me.marked_seats(sworn) if seat.alive), None)


def _nobody_else_is_sworn(me: Seat) -> Phrase | None:
    taken = not _brother(me) and any(seat.marked(sworn) and _brother(seat) for seat in me.others)
    return phrase("why.jie_yi_taken") if taken else None


@active(
    lambda me: own_cards() if _brother(me) else None,
    lambda me: None if _brother(me) else Targets(1, another, male),
    only=_nobody_else_is_sworn,
)
async def _swear_or_part(me: Seat, picked: Picked) -> None:
    if picked.cards:
        await discard(me, picked.cards)
        unmark(me, sworn)
        remark(me, phrase("remark.jie_yi_ends"))
    elif await allows_state(me, me):
        mark(me, sworn, picked.target.number, by=picked.target)


async def _pays_to_share(me: Seat, moment: Moment, brother: Seat, purpose: Purpose) -> bool:
    facts = {"brother": brother.number, "heals": purpose is Purpose.HELP}
    if picked := await offer(me, moment, hand_cards(1, red), purpose=purpose, facts=facts):
        await discard(me, picked.cards)
    return picked is not None


@when(TOOK_DAMAGE)
async def _share_harm(me: Seat, hit: Damage) -> None:
    if (brother := _brother(me)) and await _pays_to_share(me, hit, brother, Purpose.HARM):
        await deal(Damage(brother, hit.amount))


@when(RECOVERED)
async def _share_health(me: Seat, change: HpChange) -> None:
    brother = _brother(me)
    if brother and brother.wounded and await _pays_to_share(me, change, brother, Purpose.HELP):
        await recover(brother, change.amount, me)


jie_yi = (_swear_or_part, _share_harm, _share_health)


@when(CARD_USED, only=lambda me, use: use.face.kind.type == TRICK and use.is_own)
async def ren_de(me: Seat, use: Use) -> None:
    if picked := await offer(me, use, targets=Targets(1, another), purpose=Purpose.HELP):
        await draw(picked.target)


@plays("jie_yi", TIDY_UP + 6)
def bind_a_foe_since_wounds_come_oftener_than_cures(mind: Mind) -> Plan | None:
    foes = [foe for foe in mind.foes() if foe.male]
    if brother := mind.me.marked(sworn.id):
        mistaken = foes and mind.is_friend(mind.view.players[brother - 1])
        cards = mind.payable(CHEAP)[:1] if mistaken and not mind.me.times_used("jie_yi") else []
        return Plan(cards) if cards else None
    men = foes or [one for one in mind.friends() if one.male]
    return Plan(targets=men[:1]) if men and mind.me.times_used("jie_yi") < 2 else None


@answers("jie_yi")
def share_wounds_with_a_foe_and_cures_with_a_friend(mind: Mind) -> Plan | None:
    brother = mind.player("brother")
    deserved = mind.is_friend(brother) if mind.facts["heals"] else mind.may_hurt(brother)
    cards = mind.payable(7)[:1] if deserved else []
    return Plan(cards) if cards else None


@answers("ren_de")
def favour_the_neediest_friend(mind: Mind) -> Plan | None:
    friends = mind.friends()
    return Plan(targets=friends[:1]) if friends else None
