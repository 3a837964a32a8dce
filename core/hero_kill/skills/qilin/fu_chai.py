"""Fuchai."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DIE,
    CARD_NEEDED,
    DEALT_DAMAGE,
    DODGE,
    SLASH,
    YES,
    Damage,
    Death,
    Mind,
    Plan,
    Purpose,
    Seat,
    SeatTest,
    Targets,
    Wanted,
    always,
    another,
    answer_with,
    answers,
    deal,
    lose_hp,
    offer,
    phrase,
    when,
)


@when(DEALT_DAMAGE, only=lambda me, hit: hit.is_from(SLASH))
async def du_wu(me: Seat, hit: Damage) -> None:
    unhurt = SeatTest(lambda me, seat: seat is not hit.target, phrase("why.du_wu_just_hit"))
    if picked := await offer(me, hit, targets=Targets(1, another, unhurt), purpose=Purpose.HARM):
        facts = {"skill": "du_wu", "source": me.number}
        if await answer_with(picked.target, Wanted(DODGE), "ask.du_wu", facts):
            await lose_hp(me)
        else:
            await deal(Damage(picked.target, 1, me))


@always(ABOUT_TO_DIE, only=lambda me, death: death.killer)
async def zi_wen(me: Seat, death: Death) -> None:
    death.rewarded = False


@answers("du_wu")
def press_a_foe_who_is_unlikely_to_dodge(mind: Mind) -> Plan | None:
    most_cards = min(mind.me.hp - 1, 2)
    exposed = (one for one in mind.victims() if one.hand_size <= most_cards)
    foe = mind.first(one for one in exposed if not one.reacts_to(CARD_NEEDED))
    return Plan(targets=[foe]) if foe else None


@answers("ask.du_wu")
def dodge_unless_it_would_kill_a_friend(mind: Mind) -> Plan | None:
    warmonger = mind.player("source")
    return None if warmonger.hp == 1 < mind.me.hp and mind.is_friend(warmonger) else YES
