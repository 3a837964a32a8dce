"""Xiao Qiao."""

from collections.abc import Mapping

from shaguan.core.hero_kill.kit import (
    ARMOUR,
    BEFORE_JUDGEMENT,
    DELAYED_TRICK,
    Face,
    Judgement,
    Mind,
    Plan,
    Rewiring,
    Seat,
    answers,
    discard,
    offer,
    own_cards,
    phrase,
    remark,
    when,
)


@when(BEFORE_JUDGEMENT, anyone=True, only=lambda me, judgement: judgement.cancellable)
async def tian_xiang(me: Seat, judgement: Judgement) -> None:
    if paid := await offer(me, judgement, own_cards()):
        await discard(me, paid.cards)
        judgement.stopped = judgement.postponed = True
        remark(
            me, phrase("remark.tian_xiang", target=judgement.seat.number, reason=judgement.reason)
        )


def _with_a_jade_ruyi(me: Seat, gear: Mapping[str, Face]) -> Mapping[str, Face]:
    if ARMOUR in me.equipment or ARMOUR in gear:
        return gear
    return {**gear, ARMOUR: Face(me.table.library.kinds["jade_ruyi"])}


guo_se = Rewiring(gear=_with_a_jade_ruyi)


@answers("tian_xiang")
def spare_a_friend_or_thwart_a_foe(mind: Mind) -> Plan | None:
    judged, reason = mind.player("target"), mind.facts["reason"]
    kind = mind.view.library.kinds.get(reason)
    # Most judgements are a chance for the seat that makes them; these are a threat.
    threatens = (kind is not None and kind.type == DELAYED_TRICK) or reason == "hou_zhu"
    if threatens:
        wanted = reason != "bomb" and (judged is mind.me or mind.is_friend(judged))
    else:
        wanted = judged is not mind.me and mind.attitude(judged) < -0.5
    cards = mind.payable(7 if threatens else 4)[:1] if wanted else []
    return Plan(cards) if cards else None
