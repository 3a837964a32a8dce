"""Nightingale."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_DAMAGE,
    GATHER,
    MEDICINE,
    SLASH,
    TIDY_UP,
    Damage,
    Face,
    Mind,
    Once,
    Picked,
    Plan,
    Player,
    Purpose,
    Seat,
    Targets,
    active,
    always,
    another,
    discard,
    draw,
    hand_cards,
    of_family,
    own_cards,
    plays,
    recover,
    warns,
    wounded,
)

_CARE = 4
_HIGHEST_STOPPED = 7


@active(hand_cards(1, of_family(MEDICINE)), Targets(1, another, wounded), purpose=Purpose.HELP)
async def hu_li(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    await recover(picked.target, 1, me)


@active(
    own_cards(2),
    Targets(1),
    choices=[str(number) for number in range(_CARE + 1)],
    once=Once.A_GAME,
    purpose=Purpose.HELP,
)
async def yi_xin(me: Seat, picked: Picked) -> None:
    healed = int(picked.choice)
    await discard(me, picked.cards)
    if healed:
        await recover(picked.target, healed, me)
    await draw(picked.target, _CARE - healed)


def _is_a_low_slash(face: Face | None) -> bool:
    return face is not None and face.family == SLASH and 0 < face.rank <= _HIGHEST_STOPPED


@always(ABOUT_TO_TAKE_DAMAGE, only=lambda me, hit: _is_a_low_slash(hit.face))
async def xian_qu(me: Seat, hit: Damage) -> None:
    hit.prevent()


@plays("hu_li", GATHER + 4)
def nurse_a_friend_who_is_worse_off(mind: Mind) -> Plan | None:
    me, cards = mind.me, mind.payable()[:1]
    patients = [one for one in mind.friends() if one.wounded and (one.hp < me.hp or not me.wounded)]
    return Plan(cards, patients[:1]) if cards and patients else None


@plays("yi_xin", TIDY_UP - 1)
def save_it_for_deep_wounds(mind: Mind) -> Plan | None:
    cards = mind.payable(8)[:2]
    patient = max([mind.me, *mind.friends()], key=lambda one: one.missing_hp)
    if len(cards) < 2 or patient.missing_hp < 2:
        return None
    return Plan(cards, [patient], str(min(patient.missing_hp, _CARE)))


@warns("xian_qu")
def the_slash_is_too_low(mind: Mind, target: Player) -> bool:
    return _is_a_low_slash(mind.face) and not mind.face.kind.rule.drains
