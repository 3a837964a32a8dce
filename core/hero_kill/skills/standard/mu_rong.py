"""Murong."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_EFFECT,
    TRICK,
    YES,
    Aim,
    Aiming,
    Mind,
    Plan,
    Player,
    Seat,
    answers,
    draw,
    may,
    warns,
)


def _is_a_mass_trick(me: Seat, aim: Aim) -> bool:
    kind = aim.face.kind
    by_nature = kind.rule.aiming in (Aiming.OTHERS, Aiming.EVERYONE) or len(aim.use.aims) > 1
    return kind.type == TRICK and by_nature


@may(ABOUT_TO_TAKE_EFFECT, only=_is_a_mass_trick)
async def die_hun(me: Seat, aim: Aim) -> None:
    aim.cancel()
    await draw(me)


@answers("die_hun")
def slip_away_unless_it_does_more_good(mind: Mind) -> Plan | None:
    card = mind.facts["card"]
    is_freed = card == "alliance" and mind.me.chained
    gains = card == "swap_the_beams" and mind.is_friend(mind.player("source"))
    better = card == "harvest" or (card == "recuperate" and mind.me.wounded) or is_freed or gains
    return None if better else YES


@warns("die_hun")
def she_only_draws_from_a_barrage(mind: Mind, target: Player) -> bool:
    return mind.face.kind.rule.aiming is Aiming.OTHERS
