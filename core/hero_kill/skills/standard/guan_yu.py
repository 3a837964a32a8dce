"""Guan Yu."""

from shaguan.core.hero_kill.kit import (
    SLASH,
    TOOK_DAMAGE,
    YES,
    Damage,
    Mind,
    Modifier,
    Order,
    Plan,
    Seat,
    announce,
    answers,
    ask_for_slash,
    phrase,
    use_card,
    when,
)


def _another_survives_a_slash(me: Seat, hit: Damage) -> bool:
    return hit.is_from(SLASH) and hit.target is not me and not me.has_turn


@when(TOOK_DAMAGE, anyone=True, only=_another_survives_a_slash, order=Order.LAST)
async def bu_dao(me: Seat, hit: Damage) -> None:
    if slash := await ask_for_slash(me, hit.target, phrase("ask.follow_up", skill="bu_dao")):
        announce(me)
        await use_card(slash)


dan_qi = Modifier(distance_to_others=-1)


@answers("bu_dao")
def finish_off_foes_only(mind: Mind) -> Plan | None:
    return YES if mind.may_hurt(mind.player("target")) else None
