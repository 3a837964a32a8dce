"""The items (G14). Each is a mark that counts them, and a rule of the mode that uses one up."""

from shaguan.core.hero_kill.kit import (
    ATTACK,
    DISARM,
    GATHER,
    HORSES,
    TIDY_UP,
    YES,
    Card,
    Mind,
    Phrase,
    Picked,
    Plan,
    Purpose,
    Seat,
    Status,
    Targets,
    Until,
    active,
    another,
    discard,
    draw,
    mark,
    phrase,
    plays,
    recover,
    strip,
    take,
    turn_over,
)
from shaguan.core.hero_kill.modes.campaign.road import PRICES

BAG = {item: Status(item, item, Until.REMOVED) for item in PRICES}
# The loader finds a status by a name of its own.
_salves, _pills, _drugs, _dealers, _elixirs, _flasks = BAG.values()


def held(seat: Seat) -> dict[str, int]:
    return {item: seat.marks[item] for item in BAG if item in seat.marks}


def _use_up(me: Seat) -> None:
    status = BAG[me.table.resolving[-1]]
    mark(me, status, max(me.marked(status) - 1, 0))


def _needs_a_wound(me: Seat) -> Phrase | None:
    return None if me.wounded else phrase("why.full_hp")


@active(only=_needs_a_wound)
async def jin_chuang_yao(me: Seat, picked: Picked) -> None:
    _use_up(me)
    await recover(me, 1, me)


@active(only=_needs_a_wound)
async def da_li_wan(me: Seat, picked: Picked) -> None:
    _use_up(me)
    await recover(me, 2, me)


@active(targets=Targets(1, another), purpose=Purpose.HARM)
async def meng_han_yao(me: Seat, picked: Picked) -> None:
    _use_up(me)
    await draw(me, 2)
    if not picked.target.face_down:
        turn_over(picked.target)


def _horses(me: Seat) -> list[tuple[Seat, Card]]:
    worn = ((seat, seat.equipment.get(slot)) for seat in me.table.order for slot in HORSES)
    return [(seat, face.cards[0]) for seat, face in worn if face]


@active(only=lambda me: None if _horses(me) else phrase("campaign.no_horses"))
async def ma_pi_shang_ren(me: Seat, picked: Picked) -> None:
    _use_up(me)
    horses = _horses(me)
    for seat, horse in horses:
        await (discard(me, [horse]) if seat is me else strip(me, seat, horse))
    await draw(me, len(horses))


@active()
async def da_huan_dan(me: Seat, picked: Picked) -> None:
    _use_up(me)
    await recover(me, me.max_hp - me.hp, me)
    await discard(me, me.hand[:])
    await draw(me, me.max_hp)


@active(targets=Targets(1, another), purpose=Purpose.HARM)
async def zhuan_long_hu(me: Seat, picked: Picked) -> None:
    _use_up(me)
    await recover(picked.target, 1, me)
    await take(me, picked.target, *picked.target.hand)


def _is_in_danger(mind: Mind) -> bool:
    """Of falling before its next turn."""
    return mind.me.hp <= len(mind.others)


@plays("jin_chuang_yao", TIDY_UP + 8)
def dress_a_dangerous_wound(mind: Mind) -> Plan | None:
    return YES if _is_in_danger(mind) else None


@plays("da_li_wan", TIDY_UP + 7)
def swallow_it_when_none_is_wasted(mind: Mind) -> Plan | None:
    return YES if _is_in_danger(mind) and mind.me.missing_hp >= 2 else None


@plays("meng_han_yao", GATHER + 1)
def drug_the_foe_with_most_cards(mind: Mind) -> Plan | None:
    awake = [foe for foe in mind.foes() if not foe.face_down]
    if not awake or len(mind.hand) > mind.me.hp + 1:
        return None
    return Plan(targets=[max(awake, key=lambda foe: foe.hand_size)])


@plays("ma_pi_shang_ren", DISARM)
def unhorse_several_foes(mind: Mind) -> Plan | None:
    sides = [one is mind.me for one in mind.view.living for slot in HORSES if one.wearing(slot)]
    return YES if sides.count(False) - sides.count(True) >= 2 else None


@plays("da_huan_dan", TIDY_UP + 6)
def start_afresh_when_spent(mind: Mind) -> Plan | None:
    return YES if _is_in_danger(mind) and mind.me.missing_hp >= 3 else None


@plays("zhuan_long_hu", ATTACK - 1)
def empty_a_full_hand(mind: Mind) -> Plan | None:
    rich = [foe for foe in mind.foes() if foe.hand_size >= 4 + foe.wounded]
    return Plan(targets=[max(rich, key=lambda foe: foe.hand_size)]) if rich else None
