"""Uesugi Kenshin."""

from shaguan.core.hero_kill.kit import (
    BEFORE_PHASE,
    DEALT_DAMAGE,
    SLASH,
    START,
    Damage,
    Modifier,
    Order,
    Phase,
    Seat,
    Shows,
    Status,
    Until,
    always,
    discard,
    gain_skills,
    mark,
    may,
    set_max_hp,
    stash_top,
    will_skip,
)

steeds = Status("steeds", "nv_wu_shen", Until.REMOVED, shows=Shows.PILE)
valkyrie_awake = Status("valkyrie_awake", "nv_wu_shen", Until.REMOVED, outlasts_death=True)


def _her_attack_hurts_another(me: Seat, hit: Damage) -> bool:
    if hit.is_from("duel") and hit.aim is None:
        # Either she won another's Duel, or the damage of her own was passed on.
        users = [deed.seat for deed in me.table.turn.deeds if deed.family == "duel"]
        return users[-1:] == [me.number] and bool(hit.transferred_by) and hit.target is not me
    return hit.is_from(SLASH, "duel") and hit.target is not me


@may(DEALT_DAMAGE, only=_her_attack_hurts_another)
async def _muster(me: Seat, hit: Damage) -> None:
    stash_top(me, steeds)


def _is_ready(me: Seat, phase: Phase) -> bool:
    return me.marked(steeds) >= 3 and not me.marked(valkyrie_awake) and not will_skip(me, START)


# Just ahead of the phase's own window, so that the skill gained is heard in it.
@always(BEFORE_PHASE[START], only=_is_ready, order=Order.VERY_LAST)
async def _awaken(me: Seat, phase: Phase) -> None:
    mark(me, valkyrie_awake)
    await discard(me, me.pile(steeds))
    await set_max_hp(me, me.max_hp - 1)
    gain_skills(me, "che_xuan", "qiang_lue")


nv_wu_shen = (_muster, _awaken, Modifier(distance=lambda me, to, steps: steps - me.marked(steeds)))
