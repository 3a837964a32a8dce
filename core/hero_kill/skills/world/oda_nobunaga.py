"""Oda Nobunaga."""

from shaguan.core.hero_kill.kit import (
    CARD_USED,
    CHEAP,
    DAMAGE_BONUS,
    END,
    PHASE_BEGINS,
    SLASH,
    Damage,
    Mind,
    Modifier,
    Order,
    Phase,
    Plan,
    Purpose,
    Seat,
    Shows,
    Status,
    Targets,
    Until,
    Use,
    always,
    another,
    answers,
    begin_state,
    discard,
    draw,
    hand_cards,
    mark,
    offer,
    phrase,
    remark,
    when,
)


@always(
    DAMAGE_BONUS,
    only=lambda me, hit: me.in_play_phase and hit.is_from(SLASH) and not hit.drains,
    order=Order.LAST,
)
async def ye_wang(me: Seat, hit: Damage) -> None:
    hit.drains = True


_more_slashes = Modifier(more_slashes=lambda me: me.marked(spurred))
spurred: Status = Status("bu_wu_spurred", "bu_wu", Until.TURN_ENDS, (_more_slashes,))


def _is_a_vassals_slash(me: Seat, use: Use) -> bool:
    user = use.user
    return use.face.family == SLASH and user.in_play_phase and user in me.marked_seats(vassals)


@when(CARD_USED, anyone=True, only=_is_a_vassals_slash)
async def _spur_on(me: Seat, use: Use) -> None:
    facts = {"red": use.face.red}
    if paid := await offer(me, use, hand_cards(), purpose=Purpose.HELP, facts=facts):
        await discard(me, paid.cards)
        mark(use.user, spurred, use.user.marked(spurred) + 1, by=me)
        remark(me, phrase("remark.bu_wu", target=use.user.number))
        if use.face.red:
            await draw(me)


vassals: Status = Status(
    "bu_wu_vassals", "bu_wu", Until.NEXT_OWN_TURN, (_spur_on,), shows=Shows.SEATS, is_state=True
)


@when(PHASE_BEGINS[END])
async def bu_wu(me: Seat, phase: Phase) -> None:
    if picked := await offer(me, phase, targets=Targets(min(2, len(me.others)), another)):
        await begin_state(me, vassals, sum(1 << seat.number for seat in picked.targets))


@answers("bu_wu")
def name_the_best_friends_and_spur_on_only_friends(mind: Mind) -> Plan | None:
    if "source" not in mind.facts:
        return Plan(targets=sorted(mind.others, key=mind.attitude, reverse=True)[:2])
    vassal, is_repaid = mind.player("source"), mind.facts["red"]
    cards = mind.payable(CHEAP)[:1]
    if mind.is_friend(vassal):
        worth_it = is_repaid or (
            vassal.hand_size > 2 and vassal.slash_limit <= mind.view.slashes_used
        )
    else:
        worth_it = is_repaid and not vassal.hand_size
    return Plan(cards) if cards and worth_it else None
