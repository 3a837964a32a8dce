"""Sanada Yukimura."""

from shaguan.core.hero_kill.kit import (
    MEDICINE,
    PHASE_BEGINS,
    SLASH_DODGED,
    START,
    YES,
    Aim,
    Mind,
    Phase,
    Plan,
    Seat,
    Shows,
    Status,
    Until,
    always,
    answers,
    choose,
    discard,
    gain,
    gain_skills,
    mark,
    may,
    phrase,
    recover,
    set_max_hp,
    stash_top,
)

soldiers = Status("soldiers", "ying_tu", Until.REMOVED, shows=Shows.PILE)
shadow_awake = Status("shadow_awake", "ying_tu", Until.REMOVED, outlasts_death=True)


@may(SLASH_DODGED, only=lambda me, aim: not me.marked(shadow_awake))
async def _recruit(me: Seat, aim: Aim) -> None:
    stash_top(me, soldiers)


@always(
    PHASE_BEGINS[START],
    only=lambda me, phase: me.marked(soldiers) >= 3 and not me.marked(shadow_awake),
)
async def _awaken(me: Seat, phase: Phase) -> None:
    mark(me, shadow_awake)
    prompt = phrase("ask.ying_tu", skill="ying_tu", number=me.marked(soldiers))
    way = await choose(me, prompt, ying_tu_take=None, ying_tu_rest=None)
    if way and way.choice == "ying_tu_take":
        await gain(me, me.pile(soldiers), me)
    else:
        await discard(me, me.pile(soldiers))
        await recover(me)
    await set_max_hp(me, me.max_hp - 1)
    gain_skills(me, "ci_ke", "wu_mu")


ying_tu = (_recruit, _awaken)


@answers("ask.ying_tu")
def take_the_cards_unless_near_death(mind: Mind) -> Plan | None:
    has_medicine = any(card.family == MEDICINE for card in mind.me.pile(soldiers))
    return Plan(way="ying_tu_rest") if mind.me.hp == 1 and not has_medicine else YES
