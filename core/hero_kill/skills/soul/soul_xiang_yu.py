"""Soul Xiang Yu."""

from shaguan.core.hero_kill.kit import (
    DAMAGE_BONUS,
    PHASE_BEGINS,
    SLASH,
    START,
    Conversion,
    Damage,
    Mind,
    Phase,
    Plan,
    Seat,
    Targets,
    always,
    another,
    answers,
    black,
    draw,
    hand_cards,
    must_discard,
    offer,
    own_cards,
    phrase,
    when,
)

_FEAST, _AMBUSH = "hong_men_draw", "hong_men_discard"


@when(PHASE_BEGINS[START], only=lambda me, phase: me.wounded)
async def hong_men(me: Seat, phase: Phase) -> None:
    count = me.missing_hp
    picked = await offer(
        me, phase, None, Targets(1, another), choices=(_FEAST, _AMBUSH), facts={"number": count}
    )
    prompt = phrase("ask.hong_men", skill="hong_men", source=me.number, number=count)
    if picked and picked.choice == _FEAST:
        await draw(picked.target, count)
    elif picked:
        await must_discard(picked.target, prompt, own_cards(count))


gui_xiong = Conversion("poison", hand_cards(1, black))


def _is_his_own_attack(me: Seat, hit: Damage) -> bool:
    is_his_card = hit.aim is not None and hit.aim.user is me
    return me.wounded and is_his_card and hit.target is not me and hit.is_from(SLASH, "duel")


@always(DAMAGE_BONUS, only=_is_his_own_attack)
async def po_fu(me: Seat, hit: Damage) -> None:
    hit.amount += 1


@answers("hong_men")
def feast_a_friend_or_ambush_a_foe(mind: Mind) -> Plan | None:
    count = mind.facts["number"]
    foes = [foe for foe in mind.foes() if foe.hand_size + len(foe.worn) >= count]
    if (friends := mind.friends()) and (not foes or friends[0].hand_size < 2):
        return Plan(targets=friends[:1], choice=_FEAST)
    foes = foes or [*mind.foes()]
    return Plan(targets=foes[:1], choice=_AMBUSH) if foes else None
