"""Putting a hero on, and taking one off (T4, T8 to T11, T13)."""

from functools import cache
from typing import Any

from shaguan.core.hero_kill.kit import (
    DISCARD,
    PHASE_ENDS,
    SUPPRESSED_BY,
    Phase,
    Phrase,
    Picked,
    Seat,
    active,
    discard,
    draw,
    phrase,
    pick,
    set_max_hp,
    unmark,
)
from shaguan.core.hero_kill.mode_kit import (
    NOBODY,
    TURN_OVER,
    TURNS,
    narrate,
    rule,
    shipped,
    start_skills,
)
from shaguan.core.hero_kill.modes.triangle.deck import (
    area,
    discard_from_area,
    discarded,
    fresh,
    noted,
    take_from_area,
)

MOST_KEPT = 2


@cache
def hero_card_facts() -> dict[str, Any]:
    facts: dict[str, Any] = shipped("hero_kill/modes/triangle.toml")["triangle_cards"]
    return facts


def card_of(seat: Seat) -> str:
    """The hero card that it has equipped, whichever form the hero is in."""
    return str(hero_card_facts()["forms"].get(seat.hero.id, seat.hero.id))


def bare(seat: Seat) -> None:
    """No hero, and so no skills, faction or sex (T3)."""
    seat.hero, seat.second, seat.faction, seat.gender = NOBODY, NOBODY, "", ""
    seat.skills, seat.spared = [], []
    seat.table.rewire(seat)


async def take_off(seat: Seat) -> None:
    """The caller says where the card goes, and settles max HP."""
    table = seat.table
    lost, skills = {*seat.skills, *seat.working_skills}, table.library.skills
    if set(seat.skills) - set(seat.hero.skills):  # An awakening has brought more.
        noted(seat, "awakened").extend(one for one in seat.skills if skills[one].kind == "awaken")
    bare(seat)
    for card, tags in table.tags.items():
        if tags.get(SUPPRESSED_BY) == seat.number:
            del tags[SUPPRESSED_BY]
            table.rewire(table.holder.get(card, seat))
    others_have = {one for other in seat.others for one in (*other.skills, *other.working_skills)}
    for holder in table.order[:]:
        for status in [table.library.statuses[name] for name in holder.marks]:
            is_its_doing = holder.marked_by(status) is seat or status.skill not in others_have
            is_its_own = status.skill in lost and is_its_doing
            if status.is_pile and (is_its_own or holder is seat):
                await discard(holder, holder.pile(status))
            elif is_its_own:
                unmark(holder, status)


async def put_on(seat: Seat, hero_id: str) -> None:
    """A hero card that is nowhere else. The hero that the seat had is discarded."""
    table, hero = seat.table, seat.table.library.heroes[hero_id]
    old = card_of(seat)
    if old:
        discarded(table).append(old)
        await take_off(seat)
    seat.hero, seat.faction, seat.gender = hero, hero.faction, hero.gender
    seat.skills += [
        one for one in hero.skills if one not in (*seat.skills, *noted(seat, "awakened"))
    ]
    table.rewire(seat)
    narrate(table, phrase("triangle.equips", seat=seat.number, hero=hero_id, old=old))
    await set_max_hp(seat, hero.hp)
    if hero_id not in noted(seat, "worn"):
        noted(seat, "worn").append(hero_id)
        if table.stage == TURNS:  # Before that, the game has yet to start for everyone.
            await start_skills(seat, hero.skills)


async def offer_first_hero(seat: Seat) -> None:
    prompt, held = phrase("ask.first_hero"), area(seat)[:]
    if held and (chosen := await pick(seat, prompt, choices=held, optional=True)):
        await _equip(seat, chosen)


async def discard_a_hero_card(seat: Seat, prompt: Phrase) -> None:
    held = area(seat)[:]
    chosen = await pick(seat, prompt, choices=held) if len(held) > 1 else None
    discard_from_area(seat, chosen.choice if chosen else held[0])


async def _equip(me: Seat, picked: Picked) -> None:
    take_from_area(me, picked.choice)
    await put_on(me, picked.choice)


equip_hero = active(
    choices=lambda me: area(me)[:],
    only=lambda me: None if area(me) else phrase("why.no_hero_card"),
    per_turn=1,
)(_equip)


@active(
    choices=lambda me: fresh(me)[:],
    only=lambda me: None if fresh(me) else phrase("why.no_fresh_hero"),
)
async def swap_hero(me: Seat, picked: Picked) -> None:
    discard_from_area(me, picked.choice)
    await draw(me)


@rule(PHASE_ENDS[DISCARD])
async def trim_the_area(seat: Seat, phase: Phase) -> None:
    while (excess := len(area(seat)) - MOST_KEPT) > 0:
        await discard_a_hero_card(seat, phrase("ask.spare_hero", number=excess))


@rule(TURN_OVER)
async def end_the_swaps(seat: Seat, phase: Phase) -> None:
    fresh(seat).clear()
