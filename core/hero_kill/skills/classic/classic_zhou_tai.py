"""Zhou Tai."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_ENTER_DYING,
    LOST_HP,
    RECOVERED,
    TOOK_DAMAGE,
    YES,
    Death,
    HpChange,
    Mind,
    Modifier,
    Moment,
    Order,
    Plan,
    Purpose,
    Seat,
    Shows,
    Status,
    Until,
    answers,
    discard,
    offer,
    phrase,
    pick_among,
    remark,
    stash_top,
    when,
)


def _scars_due(me: Seat) -> int:
    return max(1 - me.hp, 0)


def _stands(me: Seat) -> bool:
    ranks = [card.rank for card in me.pile(scars)]
    return len(set(ranks)) == len(ranks) >= _scars_due(me)


@when(RECOVERED, order=Order.FIRST)
async def _heal_scars(me: Seat, change: HpChange) -> None:
    pile, healed = me.pile(scars), me.marked(scars) - _scars_due(me)
    prompt = phrase("ask.bu_qu", skill="bu_qu", number=healed)
    if me.hp > 0:
        await discard(me, pile)
    elif healed > 0 and (picked := await pick_among(me, prompt, pile, healed, purpose=Purpose.PAY)):
        await discard(me, picked.cards)
    if me.dying and _stands(me):
        me.dying = False
        remark(me, phrase("remark.bu_qu_stands"))


# The Scars hold him up, so that losing the skill between two hits does not leave him half dead.
scars: Status = Status(
    "scars",
    "bu_qu",
    Until.REMOVED,
    (Modifier(lives_at_zero=True), _heal_scars),
    shows=Shows.PILE,
    is_state=True,
)


async def _take_scars(me: Seat, moment: Moment) -> None:
    if await offer(me, moment):
        stash_top(me, scars, max(_scars_due(me) - me.marked(scars), 0))
    else:
        await discard(me, me.pile(scars))


@when(ABOUT_TO_ENTER_DYING)
async def _refuse_to_fall(me: Seat, brink: Death) -> None:
    await _take_scars(me, brink)
    if _stands(me):
        brink.stopped = True
        remark(me, phrase("remark.bu_qu_stands"))


def _is_hurt_while_dying(me: Seat, moment: Moment) -> bool:
    return me.dying and 0 < me.marked(scars) < _scars_due(me)


bu_qu = (
    _refuse_to_fall,
    when(TOOK_DAMAGE, only=_is_hurt_while_dying)(_take_scars),
    when(LOST_HP, only=_is_hurt_while_dying)(_take_scars),
)


@answers("bu_qu")
def always_stand(mind: Mind) -> Plan | None:
    return YES


@answers("ask.bu_qu")
def heal_the_repeated_numbers_first(mind: Mind) -> Plan | None:
    pile = mind.me.pile(scars)
    one_of_each = {card.rank: card for card in pile}.values()
    return Plan(sorted(pile, key=lambda card: card in one_of_each)[: mind.facts["number"]])
