"""SP Murong."""

from shaguan.core.hero_kill.kit import (
    CARD_PLAYED,
    CARD_USED,
    DODGE,
    PHASE_BEGINS,
    PHASE_ENDS,
    START,
    TOOK_DAMAGE,
    Damage,
    Mind,
    Phase,
    Plan,
    Purpose,
    Seat,
    Shows,
    Status,
    Until,
    Use,
    always,
    answers,
    discard,
    gain,
    gain_skills,
    may,
    phrase,
    pick_among,
    set_max_hp,
    stash_top,
    turn_over,
)

feathers = Status("feathers", "yu_hua", Until.REMOVED, shows=Shows.PILE)
_FEATHERS_TO_AWAKEN = 3


async def _grow_a_feather(me: Seat, use: Use) -> None:
    stash_top(me, feathers)


@always(
    PHASE_BEGINS[START],
    only=lambda me, phase: me.marked(feathers) >= _FEATHERS_TO_AWAKEN and "die_wu" not in me.skills,
)
async def _awaken(me: Seat, phase: Phase) -> None:
    await set_max_hp(me, me.max_hp - 1)
    gain_skills(me, "die_wu")


yu_hua = (
    may(CARD_USED, only=lambda me, use: use.face.family == DODGE)(_grow_a_feather),
    may(CARD_PLAYED, only=lambda me, use: use.face.family == DODGE)(_grow_a_feather),
    _awaken,
)


# As the phase ends, so that it can follow the awakening.
@may(PHASE_ENDS[START], only=lambda me, phase: me.marked(feathers))
async def _take_a_feather(me: Seat, phase: Phase) -> None:
    if picked := await pick_among(me, phrase("ask.die_wu_take", skill="die_wu"), me.pile(feathers)):
        await gain(me, picked.cards, me)


@may(TOOK_DAMAGE, only=lambda me, hit: me.face_down and me.marked(feathers))
async def _turn_face_up(me: Seat, hit: Damage) -> None:
    prompt = phrase("ask.die_wu_shed", skill="die_wu")
    if picked := await pick_among(me, prompt, me.pile(feathers), purpose=Purpose.PAY):
        await discard(me, picked.cards)
        turn_over(me)


die_wu = (_take_a_feather, _turn_face_up)


@answers("ask.die_wu_shed")
def shed_the_cheapest_feather(mind: Mind) -> Plan | None:
    return Plan(mind.cheapest(mind.request.items)[:1])
