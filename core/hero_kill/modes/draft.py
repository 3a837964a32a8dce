"""Choosing heroes and dealing opening hands (C4, C5, C8)."""

from collections.abc import Sequence

from shaguan.core.engine.driver import Ask
from shaguan.core.engine.phrase import phrase
from shaguan.core.engine.requests import Purpose
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.questions import ANY_ONE, LONG, Question
from shaguan.core.hero_kill.rules.moves import hold
from shaguan.core.hero_kill.rules.piles import take_top
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import OPENING, Table

OPENING_HAND = 4


class HeroQuestion(Question):
    form = "hero"
    seconds = LONG


async def draft(table: Table, seats: Sequence[Seat], pool: list[str]) -> None:
    """These seats pick in secret, and are then shown together. Picks leave the pool."""
    picks = {seat: table.wanted_heroes.get(seat.number, "") for seat in seats}
    while waiting := [seat for seat in seats if not picks[seat]]:
        offers = _offers(table, len(waiting), pool)
        answers = await Ask(
            [
                HeroQuestion(seat, phrase("ask.hero"), ANY_ONE, Purpose.GAIN, items=offer)
                for seat, offer in zip(waiting, offers, strict=True)
            ]
        )
        # With a free choice two may want one hero: the lot decides, and the loser picks again.
        for seat in table.rng.sample(waiting, len(waiting)):
            hero = answers[seat.number].items[0]
            if hero in pool:
                pool.remove(hero)
                picks[seat] = hero
    await _choose_faces(table, picks)
    for seat, hero in picks.items():
        seat.cast_as(table.library.heroes[hero])
        seat.bonus_hp = table.mode.invest(seat)
        seat.hp = seat.max_hp = seat.max_hp + seat.bonus_hp
    for seat in seats:
        table.tell(told.HeroShown(seat.number, seat.hero.id))


async def _choose_faces(table: Table, picks: dict[Seat, str]) -> None:
    heroes = table.library.heroes
    questions = [
        HeroQuestion(seat, phrase("ask.hero_face"), ANY_ONE, Purpose.GAIN, items=(hero, other))
        for seat, hero in picks.items()
        if (other := heroes[hero].other_face) and seat.number not in table.wanted_heroes
    ]
    for number, answer in (await Ask(questions) if questions else {}).items():
        picks[table.seat(number)] = answer.items[0]


def _offers(table: Table, seats: int, pool: list[str]) -> list[list[str]]:
    if table.values["free_hero"]:
        return [pool[:] for _ in range(seats)]
    each = min(table.values["hero_choices"], len(pool) // seats)
    drawn = table.rng.sample(pool, each * seats)
    return [drawn[place * each : (place + 1) * each] for place in range(seats)]


def deal_hands(table: Table) -> None:
    for seat in table.order:
        hold(seat, take_top(table, OPENING_HAND))
    table.stage = OPENING
    table.tell(told.Dealt(OPENING_HAND))
