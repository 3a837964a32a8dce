"""Xin Yue'e."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_EFFECT,
    BECOMES_TARGET,
    CLUB,
    PHASE_BEGINS,
    SLASH,
    START,
    YES,
    Aim,
    Damage,
    Face,
    Mind,
    Phase,
    Plan,
    Player,
    Purpose,
    Seat,
    Status,
    Targets,
    Until,
    always,
    another,
    answers,
    begin_state,
    choose,
    deal,
    discard,
    equip,
    equipment,
    lying_as,
    may,
    offer,
    own_cards,
    phrase,
    pick_among,
    take,
    unmark,
    warns,
    when,
)

in_hiding = Status("in_hiding", "hong_mian", Until.REMOVED, is_state=True)


@may(BECOMES_TARGET, only=lambda me, aim: aim.face.family == SLASH and not me.marked(in_hiding))
async def _hide_and_lasso(me: Seat, aim: Aim) -> None:
    await begin_state(me, in_hiding)
    prompt = phrase("ask.take", target=aim.user.number)
    if caught := await pick_among(me, prompt, aim.user.worn):
        _, gear = lying_as(me.table, caught.cards[0])
        prompt = phrase("ask.hong_mian", skill="hong_mian", card=gear.id)
        way = await choose(me, prompt, hong_mian_equip=None, hong_mian_hold=None)
        if way and way.choice == "hong_mian_equip":
            await equip(me, gear)
        else:
            await take(me, aim.user, *gear.cards)


def _passes_by(face: Face) -> bool:
    return face.suit == CLUB and face.family in (SLASH, "duel")


@always(ABOUT_TO_TAKE_EFFECT, only=lambda me, aim: me.marked(in_hiding) and _passes_by(aim.face))
async def _stay_unseen(me: Seat, aim: Aim) -> None:
    aim.cancel()


hong_mian = (_hide_and_lasso, _stay_unseen)


@when(PHASE_BEGINS[START], only=lambda me, phase: me.marked(in_hiding))
async def jin_biao(me: Seat, phase: Phase) -> None:
    dart, victim = own_cards(1, equipment), Targets(1, another)
    if picked := await offer(me, phase, dart, victim, purpose=Purpose.HARM):
        await discard(me, picked.cards)
        await deal(Damage(picked.target, 1, me))
        unmark(me, in_hiding)


@answers("ask.hong_mian")
def wear_it_if_the_slot_is_free(mind: Mind) -> Plan | None:
    slot = mind.view.library.kinds[mind.facts["card"]].type
    return Plan(way="hong_mian_hold") if mind.me.wearing(slot) else YES


@answers("jin_biao")
def throw_the_cheapest_gear_at_a_foe(mind: Mind) -> Plan | None:
    cards, foes = mind.payable(), mind.victims()
    return Plan(cards[:1], foes[:1]) if cards and foes else None


@warns("hong_mian")
def a_club_misses_her_in_hiding(mind: Mind, target: Player) -> bool:
    return _passes_by(mind.face) and (mind.face.family == SLASH or target.marked(in_hiding.id) > 0)
