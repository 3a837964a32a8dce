"""Bai Qi."""

from shaguan.core.hero_kill.kit import (
    ARMOUR,
    CARD_USED,
    SLASH,
    YES,
    Mind,
    Plan,
    Seat,
    Use,
    answers,
    offer,
    phrase,
    remark,
    when,
)


@when(CARD_USED, only=lambda me, use: use.face.id == SLASH)
async def ren_tu(me: Seat, use: Use) -> None:
    kind = "blood_slash" if me.wounded else "dark_slash"
    if await offer(me, use, facts={"into": kind}):
        use.become(me.table.library.kinds[kind])
        remark(me, phrase("remark.ren_tu", card=kind))


@answers("ren_tu")
def unless_a_dark_slash_would_forfeit_the_kill(mind: Mind) -> Plan | None:
    targets = [mind.view.players[seat - 1] for seat in mind.facts["aimed_at"]]
    reward = any(one.hp == 1 and not one.wearing(ARMOUR) for one in targets)
    return None if reward and not mind.me.wounded else YES
