"""Wu Sangui."""

from shaguan.core.hero_kill.kit import (
    CONTEST_ENDS,
    CONTEST_SHOWN,
    DISARM,
    MEDICINE,
    PHASE_BEGINS,
    START,
    Contest,
    Damage,
    Mind,
    Once,
    Phase,
    Picked,
    Plan,
    Purpose,
    Seat,
    SeatTest,
    Targets,
    active,
    always,
    answers,
    contest,
    deal,
    draw,
    gain_skills,
    needs_a_hand,
    phrase,
    pick,
    plays,
    range_bar,
    set_max_hp,
    with_hand,
)

_STRONGER = SeatTest(lambda me, seat: seat.hp > me.hp, phrase("why.jie_bing"))
_KING = 13


@active(targets=Targets(1, _STRONGER, with_hand), only=needs_a_hand, per_turn=1)
async def jie_bing(me: Seat, picked: Picked) -> None:
    army = picked.target
    won = await contest(me, army)
    if won is False:
        await deal(Damage(me, 1, army))
    elif won and army.alive:
        victims = Targets(
            1,
            lambda _, seat, so_far: (
                phrase("why.jie_bing_self") if seat is army else range_bar(army, seat)
            ),
        )
        prompt = phrase("ask.jie_bing", skill="jie_bing", source=army.number)
        if victim := await pick(me, prompt, targets=victims, purpose=Purpose.HARM):
            await deal(Damage(victim.target, 1, army))


@always(
    PHASE_BEGINS[START],
    only=lambda me, phase: any(seat.female and not seat.alive for seat in me.table.seats),
    once=Once.A_GAME,
)
async def chong_guan(me: Seat, phase: Phase) -> None:
    await set_max_hp(me, me.max_hp - 1)
    gain_skills(me, "fang_guan")


@always(
    CONTEST_SHOWN, anyone=True, only=lambda me, held: held.reason == "jie_bing" and me in held.seats
)
async def _count_higher(me: Seat, held: Contest) -> None:
    side = held.seats.index(me)
    held.ranks[side] = min(held.ranks[side] + 3, _KING)


@always(
    CONTEST_ENDS, anyone=True, only=lambda me, held: held.reason == "jie_bing" and held.winner is me
)
async def _draw_for_a_win(me: Seat, held: Contest) -> None:
    await draw(me)


fang_guan = (_count_higher, _draw_for_a_win)


@plays("jie_bing", DISARM + 4)
def borrow_with_a_high_card_from_one_who_reaches_a_foe(mind: Mind) -> Plan | None:
    needed = (11 if mind.me.hp > 1 else _KING) - 3 * ("fang_guan" in mind.me.skills)
    if not any(card.rank >= needed and card.family != MEDICINE for card in mind.hand):
        return None
    victims = mind.victims()
    armies = (
        one
        for one in (*mind.foes(), *mind.friends())
        if any(foe is not one and one.reaches(foe) for foe in victims)
    )
    army = mind.first(armies)
    return Plan(targets=[army]) if army else None


@answers("ask.jie_bing")
def march_on_the_least_liked(mind: Mind) -> Plan | None:
    victim = mind.first([*mind.victims(), *sorted(mind.view.living, key=mind.attitude)])
    return Plan(targets=[victim]) if victim else None
