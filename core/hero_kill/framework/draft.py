"""Choosing heroes and dealing opening hands (C4, C5, C8, D2, D3)."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from shaguan.core.engine.driver import Ask
from shaguan.core.engine.events import Secret
from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.requests import Option, Purpose
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.framework.pairs import may_pair, printed_hp
from shaguan.core.hero_kill.questions import ANY_ONE, LONG, AnyOf, Question
from shaguan.core.hero_kill.rules.moves import hold
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import OPENING, Table

OPENING_HAND = 4
Allows = Callable[[Seat, str], bool]


class HeroQuestion(Question):
    form = "hero"
    seconds = LONG

    def __init__(
        self, me: Seat, prompt: Phrase, heroes: Sequence[str], option: Option = ANY_ONE
    ) -> None:
        super().__init__(me, prompt, option, Purpose.GAIN, items=heroes, telling=True)


class Untaken(AnyOf):
    """One hero of a shared pool that is not in `picks`, which goes by seat and may still change."""

    __slots__ = ("_picks",)

    def __init__(self, picks: Sequence[str]) -> None:
        super().__init__()
        self._picks = picks

    def item_bar(self, chosen: tuple[Any, ...], item: Any) -> Phrase | None:
        picks = self._picks
        return phrase("why.hero_taken", seat=picks.index(item) + 1) if item in picks else None


def open_pool(table: Table) -> list[str]:
    """The heroes that may be offered: the mode's, less any that were named before the deal."""
    taken, heroes = {*table.wanted_heroes.values()}, table.library.heroes
    pool = table.mode.hero_pool(table.values)
    return [hero for hero in pool if not taken & {hero, heroes[hero].other_face}]


async def draft(table: Table, seats: Sequence[Seat], pool: list[str]) -> None:
    """These seats pick in secret, and are then shown together. Picks leave the pool."""
    picks = await choose_heroes(table, seats, pool)
    cast(table, {seat: [hero] for seat, hero in picks.items()})


async def choose_heroes(table: Table, seats: Sequence[Seat], pool: list[str]) -> dict[Seat, str]:
    """The picks of a draft, not yet seated. Whoever named a hero before the deal is not asked."""
    picks = {seat: table.wanted_heroes.get(seat.number, "") for seat in seats}
    asked = [seat for seat in seats if not picks[seat]]
    return picks | await pick_heroes(table, asked, pool, phrase("ask.hero"))


async def draft_seconds(table: Table, pool: list[str]) -> None:
    heroes = table.library.heroes
    mains = {seat: seat.veiled[0] if seat.veiled else seat.hero.id for seat in table.seats}

    def fits(seat: Seat, hero: str) -> bool:
        return may_pair(table.values, heroes[mains[seat]], heroes[hero])

    picks = await pick_heroes(table, table.seats, pool, phrase("ask.second_hero"), fits)
    cast(table, {seat: [mains[seat], picks[seat]] for seat in table.seats})


async def pick_heroes(
    table: Table,
    seats: Sequence[Seat],
    pool: list[str],
    prompt: Phrase,
    allows: Allows | None = None,
) -> dict[Seat, str]:
    picks: dict[Seat, str] = {}
    lost: dict[Seat, list[str]] = {seat: [] for seat in seats}
    while waiting := [seat for seat in seats if seat not in picks]:
        if table.values["free_hero"]:
            offers = [_free_choice(seat, pool, lost[seat], allows) for seat in waiting]
        else:
            offers = deal_offers(table, waiting, pool, allows)
        answers = await Ask(
            [HeroQuestion(seat, prompt, offer) for seat, offer in zip(waiting, offers, strict=True)]
        )
        # With a free choice two may want one hero: the lot decides, and the loser picks again.
        for seat in table.rng.sample(waiting, len(waiting)):
            hero = answers[seat.number].items[0]
            if hero in pool:
                pool.remove(hero)
                picks[seat] = hero
            else:
                lost[seat].append(hero)
    return await choose_faces(table, {seat: picks[seat] for seat in seats})


def _free_choice(seat: Seat, pool: list[str], lost: list[str], allows: Allows | None) -> list[str]:
    table = seat.table
    if table.values["hidden"]:  # A gap in the list would name a hidden hero.
        pool = [one for one in table.mode.hero_pool(table.values) if one not in seat.veiled]
    pool = [hero for hero in pool if hero not in lost]
    return [hero for hero in pool if not allows or allows(seat, hero)] or pool


def deal_offers(
    table: Table, seats: Sequence[Seat], pool: Sequence[str], allows: Allows | None = None
) -> list[list[str]]:
    """No hero goes to two seats. One to which nothing is allowed gets a hero all the same."""
    each = min(table.values["hero_choices"], len(pool) // len(seats))
    if allows is None:
        drawn = table.rng.sample(pool, each * len(seats))
        return [drawn[place * each : (place + 1) * each] for place in range(len(seats))]
    left, offers = table.rng.sample(pool, len(pool)), [list[str]() for _ in seats]
    for _ in range(each):
        for seat, offer in zip(seats, offers, strict=True):
            hero = next((one for one in left if allows(seat, one)), "" if offer else left[0])
            if hero:
                left.remove(hero)
                offer.append(hero)
    return offers


async def choose_faces(table: Table, picks: Mapping[Seat, str]) -> dict[Seat, str]:
    """Whoever picked a hero with two faces says which to start with."""
    heroes = table.library.heroes
    questions = [
        HeroQuestion(seat, phrase("ask.hero_face"), (hero, other))
        for seat, hero in picks.items()
        if (other := heroes[hero].other_face) and hero != table.wanted_heroes.get(seat.number)
    ]
    answers = await Ask(questions) if questions else {}
    return {**picks, **{table.seat(number): one.items[0] for number, one in answers.items()}}


def cast(table: Table, picks: Mapping[Seat, Sequence[str]]) -> None:
    """Seats one hero or two each, at full HP, and shows them unless heroes are hidden."""
    values = table.values
    news = [(seat, [one for one in ids if one != seat.hero.id]) for seat, ids in picks.items()]
    for seat, ids in picks.items():
        heroes = [table.library.heroes[hero] for hero in ids]
        if values["hidden"]:
            seat.veiled = list(ids)
        else:
            seat.cast_as(*heroes)
        seat.bonus_hp = table.mode.invest(seat)
        # Of two hidden heroes only the total may be known (H4).
        if not (values["hidden"] and values["dual"] and len(heroes) == 1):
            seat.hp = seat.max_hp = printed_hp(values, heroes) + seat.bonus_hp
    for seat, new in news:
        if values["hidden"]:
            chosen = told.HeroChosen(seat.number, tuple(seat.veiled))
            table.tell(Secret(chosen, (seat.number,), chosen._replace(heroes=())))
        for hero in () if values["hidden"] else new:
            table.tell(told.HeroShown(seat.number, hero, hero == seat.second.id))


def deal_hands(table: Table, sizes: Sequence[int] = ()) -> None:
    """Ends the setup. `sizes` goes by seat, where the hands differ; the mode then tells of it."""
    for seat in table.order:
        hold(seat, table.mode.pile.deal_to(seat, sizes[seat.number - 1] if sizes else OPENING_HAND))
    table.stage = OPENING
    if not sizes:
        table.tell(told.Dealt(OPENING_HAND))
