"""Mu Guiying, who has a minister's face and a commoner's."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_DAMAGE,
    ARMOUR,
    CHEAP,
    GATHER,
    SLASH,
    SLASH_DODGED,
    TARGET_FIXED,
    TIDY_UP,
    YES,
    Aim,
    Card,
    Conversion,
    Damage,
    Mind,
    Order,
    Phrase,
    Picked,
    Plan,
    Purpose,
    Seat,
    Status,
    Until,
    active,
    always,
    answers,
    begin_state,
    black,
    change_form,
    discard,
    hand_cards,
    lying_as,
    may,
    offer,
    own_cards,
    phrase,
    pick_among,
    plays,
    remark,
    set_max_hp,
    take,
    unmark,
    when,
)

_MINISTER, _COMMONER = "mu_guiying_minister", "mu_guiying_commoner"
_PIERCE, _WOUND = _GAINS = ("po_zhen_pierce", "po_zhen_wound")

breach = Status("breach", "po_zhen", Until.GIVER_DIES, is_state=True)


@may(
    SLASH_DODGED,
    only=lambda me, aim: aim.target.alive and not aim.target.marked(breach),
    purpose=Purpose.HARM,
)
async def _open_a_breach(me: Seat, aim: Aim) -> None:
    await begin_state(aim.target, breach, by=me, purpose=Purpose.HARM)


@when(TARGET_FIXED, only=lambda me, aim: aim.face.family == SLASH and aim.target.marked(breach))
async def _storm_it(me: Seat, aim: Aim) -> None:
    if picked := await offer(me, aim, choices=_GAINS, facts={"storms": True}):
        unmark(aim.target, breach)
        remark(me, phrase("remark.po_zhen", target=aim.target.number, choice=picked.choice))
        if picked.choice == _PIERCE:
            aim.pierced = aim.target
        else:
            aim.bonus += 1


po_zhen = (_open_a_breach, _storm_it)


def _changed_already(me: Seat) -> Phrase | None:
    return phrase("why.ci_yin_changed") if "ci_yin" in me.used or "gua_shuai" in me.used else None


def _armours(me: Seat) -> list[Card]:
    return [seat.equipment[ARMOUR].cards[0] for seat in me.others if ARMOUR in seat.equipment]


def _can_resign(me: Seat) -> Phrase | None:
    if ARMOUR in me.equipment:
        return phrase("why.ci_yin_armoured")
    return _changed_already(me) if _armours(me) else phrase("why.ci_yin_no_armour")


@active(only=_can_resign, per_turn=1)
async def ci_yin(me: Seat, picked: Picked) -> None:
    if armour := await pick_among(me, phrase("ask.ci_yin_take", skill="ci_yin"), _armours(me)):
        wearer, face = lying_as(me.table, armour.cards[0])
        await take(me, wearer, *face.cards)
        await set_max_hp(me, me.max_hp + 1)
        change_form(me, _MINISTER, _COMMONER)


async def _shrug_it_off(me: Seat, hit: Damage) -> None:
    hit.amount = 1


# Before armour that absorbs damage, and again after armour that adds to it.
ying_lie = tuple(
    always(ABOUT_TO_TAKE_DAMAGE, only=lambda me, hit: hit.amount > 1, order=order)(_shrug_it_off)
    for order in (Order.USUAL, Order.VERY_LAST)
)

jiao_zhen = Conversion("challenge", hand_cards(1, black), play_phase_only=True)


def _can_command(me: Seat) -> Phrase | None:
    return _changed_already(me) if me.max_hp > 1 else phrase("why.gua_shuai_frail")


@active(own_cards(), only=_can_command, per_turn=1)
async def gua_shuai(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    await set_max_hp(me, me.max_hp - 1)
    change_form(me, _COMMONER, _MINISTER)


@answers("po_zhen")
def breach_foes_and_pierce_only_armour(mind: Mind) -> Plan | None:
    target = mind.player("target")
    if mind.is_friend(target):
        return None
    return (
        Plan(choice=_PIERCE if target.wearing(ARMOUR) else _WOUND)
        if "storms" in mind.facts
        else YES
    )


def _foes_armours(mind: Mind) -> list[Card]:
    return [face.cards[0] for foe in mind.foes() if (face := foe.wearing(ARMOUR))]


@plays("ci_yin", GATHER + 8)
def resign_for_a_foes_armour(mind: Mind) -> Plan | None:
    return YES if _foes_armours(mind) else None


@answers("ask.ci_yin_take")
def take_the_worst_foes(mind: Mind) -> Plan | None:
    return Plan(_foes_armours(mind)[:1])


@plays("gua_shuai", TIDY_UP + 6)
def command_when_it_costs_no_hp(mind: Mind) -> Plan | None:
    """It is for the armour that she can then resign for, or a breach that she can storm."""
    prize = _foes_armours(mind) and not mind.me.wearing(ARMOUR)
    opening = any(foe.marked(breach.id) for foe in mind.foes())
    cards = mind.payable(CHEAP)[:1] if mind.me.wounded and (prize or opening) else []
    return Plan(cards) if cards else None
