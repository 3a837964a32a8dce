"""War of nations: hidden heroes, and factions in place of roles."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from shaguan.core.engine.driver import Ask
from shaguan.core.engine.events import SPECTATOR
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import Phrase, phrase, refuse
from shaguan.core.engine.settings import Values
from shaguan.core.files import Fields
from shaguan.core.hero_kill.bots.faction_beliefs import FactionBeliefs, FactionEvidence
from shaguan.core.hero_kill.bots.mind import Beliefs
from shaguan.core.hero_kill.effects import Rule, rule
from shaguan.core.hero_kill.framework.base import HeroKillMode
from shaguan.core.hero_kill.framework.display import label
from shaguan.core.hero_kill.framework.draft import (
    HeroQuestion,
    cast,
    deal_hands,
    deal_offers,
    draft,
    open_pool,
    pick_heroes,
)
from shaguan.core.hero_kill.framework.options import DUAL, HIDDEN, NATIONS
from shaguan.core.hero_kill.framework.pairs import may_pair
from shaguan.core.hero_kill.framework.veils import reveal_heroes
from shaguan.core.hero_kill.library import COMMONER, MINISTER, RULER, Hero
from shaguan.core.hero_kill.moments import Death, Phase
from shaguan.core.hero_kill.questions import AnyOf
from shaguan.core.hero_kill.rules.ending import end_game
from shaguan.core.hero_kill.rules.moves import discard, draw
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.shapes import Label
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.timing import HERO_REVEALED, JUST_DIED
from shaguan.core.hero_kill.view import View

POWERS = (RULER, MINISTER, COMMONER)
_MOST_DECLARED = 2
_LEAST_OFFER_FOR_A_PAIR = len(POWERS) + 1
_BOUNTY = 3


def _is_declared(seat: Seat) -> bool:
    return seat.number in seat.table.notes.get("declared", ())


def _true_faction(seat: Seat) -> str:
    hidden = [hero for hero in seat.veiled if hero]
    return seat.faction or "".join(seat.table.library.heroes[one].faction for one in hidden[:1])


@rule(HERO_REVEALED, only=lambda seat, phase: not _is_declared(seat))
async def _declare(seat: Seat, phase: Phase) -> None:
    seat.table.notes["declared"].append(seat.number)
    seat.table.mode.check_victory(seat.table)


@rule(JUST_DIED, only=lambda seat, death: len(seat.table.order) == 1)
async def _declare_the_last(seat: Seat, death: Death) -> None:
    last = seat.table.order[0]
    if not _is_declared(last):
        await reveal_heroes(last, [hero for hero in last.veiled if hero])


class _WithAPartner(AnyOf):
    __slots__ = ("_lone",)

    def __init__(self, offer: Sequence[Hero]) -> None:
        super().__init__()
        counts = Counter(hero.faction for hero in offer)
        self._lone = [hero.id for hero in offer if counts[hero.faction] < 2]

    def item_bar(self, chosen: tuple[Any, ...], item: Any) -> Phrase | None:
        return phrase("why.no_partner") if item in self._lone else None


async def _draft_pairs(table: Table, pool: list[str]) -> None:
    """Both from one offer (N4, N5). Whoever named a hero is offered partners for it."""
    heroes = table.library.heroes
    asked = [seat for seat in table.seats if seat.number not in table.wanted_heroes]
    offers = dict(zip(asked, deal_offers(table, asked, pool), strict=True)) if asked else {}
    questions = [
        HeroQuestion(seat, phrase("ask.hero"), offer, _WithAPartner([heroes[one] for one in offer]))
        for seat, offer in offers.items()
    ]
    answers = await Ask(questions) if questions else {}
    mains = table.wanted_heroes | {number: one.items[0] for number, one in answers.items()}
    spare = [hero for hero in pool if all(hero not in offer for offer in offers.values())]
    table.rng.shuffle(spare)
    partners = {
        seat: _partners(table, heroes[mains[seat.number]], offers.get(seat), spare)
        for seat in table.seats
    }
    prompt = phrase("ask.second_hero")
    answers = await Ask([HeroQuestion(seat, prompt, offer) for seat, offer in partners.items()])
    cast(table, {one: [mains[one.number], answers[one.number].items[0]] for one in table.seats})


def _partners(table: Table, main: Hero, offer: list[str] | None, spare: list[str]) -> list[str]:
    heroes = table.library.heroes

    def fits(hero: str) -> bool:
        return heroes[hero].faction == main.faction and may_pair(table.values, main, heroes[hero])

    def replacement(otherwise: str) -> str:
        hero = next(filter(fits, spare), otherwise)
        if hero in spare:
            spare.remove(hero)
        return hero

    if offer is None:
        return [replacement(spare[0]), *filter(None, [replacement("")])]
    kin = [hero for hero in offer if heroes[hero].faction == main.faction and hero != main.id]
    return [hero if fits(hero) else replacement(hero) for hero in kin]


async def _choose_pairs_freely(table: Table, pool: list[str]) -> None:
    heroes, named = table.library.heroes, table.wanted_heroes
    asked = [seat for seat in table.seats if seat.number not in named]
    mains = {table.seat(number): hero for number, hero in named.items()}
    mains |= await pick_heroes(table, asked, pool, phrase("ask.hero"))
    cast(table, {seat: [mains[seat]] for seat in table.seats})

    def fits(seat: Seat, hero: str) -> bool:
        main, second = heroes[mains[seat]], heroes[hero]
        return main.faction == second.faction and may_pair(table.values, main, second)

    seconds = await pick_heroes(table, table.seats, pool, phrase("ask.second_hero"), fits)
    cast(table, {seat: [mains[seat], seconds[seat]] for seat in table.seats})


class Nations(HeroKillMode):
    id = "nations"
    sizes = range(4, 11)
    switches = (DUAL,)
    fixed: Mapping[str, Any] = {HIDDEN: True, NATIONS: True}
    fixes_factions = True

    def heroes_needed(self, values: Values) -> int:
        return int(values["players"]) * (_LEAST_OFFER_FOR_A_PAIR if values[DUAL] else 1)

    def vet(self, values: Values, entrants: Sequence[Entrant] = ()) -> None:
        if values["players"] not in self.sizes:
            raise refuse("bad.nations_seats", least=self.sizes[0])
        if values[DUAL] and values["hero_choices"] < _LEAST_OFFER_FOR_A_PAIR:
            raise refuse("bad.nations_offer", least=_LEAST_OFFER_FOR_A_PAIR)
        super().vet(values, entrants)

    def admits(self, values: Values, hero: Hero) -> bool:
        return hero.faction in POWERS and super().admits(values, hero)

    def rules(self, values: Values) -> Sequence[Rule[Any]]:
        return (*super().rules(values), _declare, _declare_the_last)

    async def set_up(self, table: Table) -> None:
        table.notes["declared"] = []
        pool = open_pool(table)
        if not table.values[DUAL]:
            await draft(table, table.seats, pool)
        else:
            await (_choose_pairs_freely if table.values["free_hero"] else _draft_pairs)(table, pool)
        deal_hands(table)

    def lay_out(self, table: Table, scene: Fields, seats: Sequence[Fields]) -> None:
        shown = [seat for seat in table.seats if seat.faction or not seat.veiled]
        table.notes["declared"] = [seat.number for seat in shown]

    def seat_state(self, seat: Seat) -> Mapping[str, Any]:
        return {"declared": _is_declared(seat)}

    def reveal_bar(self, seat: Seat) -> Phrase | None:
        faction = _true_faction(seat)
        kin = sum(one.faction == faction for one in seat.others if _is_declared(one))
        is_full = kin >= _MOST_DECLARED and not _is_declared(seat)
        return phrase("why.faction_full", faction=faction) if is_full else None

    def check_victory(self, table: Table) -> None:
        factions = {seat.faction for seat in table.order}
        if len(factions) <= 1 and all(map(_is_declared, table.order)):
            winners = [one for one in table.seats if _is_declared(one) and one.faction in factions]
            end_game(table, winners, "".join(factions) or "nobody")

    async def reward(self, killer: Seat, victim: Seat) -> None:
        if _is_declared(killer) and killer.faction == victim.faction:
            await discard(killer, killer.cards)
        else:
            await draw(killer, _BOUNTY)

    def side(self, seat: Seat) -> str:
        return _true_faction(seat) or super().side(seat)

    def goal(self, seat: Seat) -> Phrase:
        if not (faction := _true_faction(seat)):
            return phrase("nations.goal_unchosen")
        return phrase("nations.goal", faction=faction, declared=_is_declared(seat))

    def title(self, seat: Seat, viewer: int) -> Label | None:
        if _is_declared(seat) and seat.faction:
            return label(f"faction.{seat.faction}", seat.faction)
        if viewer == seat.number and seat.alive and (faction := _true_faction(seat)):
            return label("nations.secretly", "soft", faction=faction)
        return label("nations.undeclared", "faint")

    def banner(self, table: Table, viewer: int) -> Sequence[Label]:
        living = Counter(seat.faction if _is_declared(seat) else "" for seat in table.order)
        return [
            *(label("nations.count", one, faction=one, number=living[one]) for one in POWERS),
            label("nations.hidden", "soft", number=living[""]),
        ]

    def beliefs(self, table: Table, views: Mapping[int, View]) -> Mapping[int, Beliefs]:
        evidence = FactionEvidence(View(table, SPECTATOR), POWERS, _MOST_DECLARED)
        return {seat: FactionBeliefs(view, evidence) for seat, view in views.items()}
