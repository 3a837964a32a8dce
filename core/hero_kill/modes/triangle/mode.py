"""The mode's options, its chase, and what it shows."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from shaguan.core.hero_kill.kit import (
    CardRule,
    Phrase,
    Player,
    Seat,
    Setting,
    Table,
    Values,
    die,
    end_game,
    phrase,
    switch,
)
from shaguan.core.hero_kill.mode_kit import (
    NO_DRAFT,
    NO_LIMIT,
    Fields,
    Hero,
    HeroKill,
    HeroKillMode,
    Label,
    Library,
    Rule,
    View,
    bad,
    bounded,
    deal_hands,
    known,
    label,
    narrate,
)
from shaguan.core.hero_kill.modes.triangle.advice import also_for_a_hero
from shaguan.core.hero_kill.modes.triangle.deck import (
    MixedPile,
    area,
    blank_notes,
    buried,
    discarded,
    fresh,
    noted,
    scatter,
)
from shaguan.core.hero_kill.modes.triangle.heroes import (
    bare,
    card_of,
    end_the_swaps,
    hero_card_facts,
    offer_first_hero,
    trim_the_area,
)
from shaguan.core.hero_kill.modes.triangle.tricks import HeroDismantle, HeroSnatch

_MOST_HERO_CARDS = 60
_IN_DANGER = 2


def prey_of(seat: Seat) -> Seat:
    ring = seat.table.ring
    return ring[(ring.index(seat) + 1) % len(ring)]


def hunter_of(seat: Seat) -> Seat:
    ring = seat.table.ring
    return ring[ring.index(seat) - 1]


def _steps(view: View, other: Player) -> int:
    """From the viewer, in the order of play: 1 to its prey."""
    numbers = [one.number for one in view.living]
    if other.number not in numbers or view.viewer not in numbers:
        return 0
    return (numbers.index(other.number) - numbers.index(view.viewer)) % len(numbers)


class Triangle(HeroKillMode):
    id = "triangle"
    sizes = (3,)
    fixed: Mapping[str, Any] = {**NO_DRAFT, "reshuffles": NO_LIMIT}
    card_rules: Mapping[str, CardRule] = {"dismantle": HeroDismantle(), "snatch": HeroSnatch()}
    takes_named_heroes = False
    pile = MixedPile()
    scene_keys = ("pile_heroes",)
    seat_keys = ("hero_area",)

    def __init__(self, library: Library) -> None:
        changed = {card: also_for_a_hero(library.card_advice[card]) for card in self.card_rules}
        super().__init__(replace(library, card_advice=library.card_advice | changed))

    def options(self) -> Sequence[Setting]:
        return (
            switch("snatch_hero"),
            Setting("hero_cards", 36, range(12, _MOST_HERO_CARDS + 1)),
            Setting("hand_limit", "max_hp", ("max_hp", "hp")),
        )

    def rules(self, values: Values) -> Sequence[Rule[Any]]:
        return (*super().rules(values), trim_the_area, end_the_swaps)

    def admits(self, values: Values, hero: Hero) -> bool:
        facts = hero_card_facts()
        return hero.pack not in facts["banned_packs"] and hero.id not in facts["banned"]

    def new_table(self, values: Values, roles: Sequence[str], seed: int) -> HeroKill:
        table = super().new_table(values, roles, seed)
        table.notes = blank_notes(len(roles))
        for seat in table.seats:
            bare(seat)
        return table

    async def set_up(self, table: Table) -> None:
        pool = self.hero_pool(table.values)
        heroes = table.rng.sample(pool, min(table.values["hero_cards"], len(pool)))
        buried(table)[:] = scatter(heroes, len(table.pile), table.rng)
        deal_hands(table)
        for seat in table.seats:
            await offer_first_hero(seat)

    def rule_skills(self, seat: Seat) -> Sequence[str]:
        return ("equip_hero", "swap_hero")

    def base_hand_limit(self, seat: Seat) -> int:
        by_max_hp = seat.table.values["hand_limit"] == "max_hp"
        return seat.max_hp if by_max_hp else super().base_hand_limit(seat)

    def check_victory(self, table: Table) -> None:
        for seat in table.seats:
            if not seat.alive:
                end_game(table, [hunter_of(seat)], "hunter")

    async def out_of_turns(self, table: Table) -> None:
        least = min(seat.hp for seat in table.seats)
        weakest = table.rng.choice([seat for seat in table.seats if seat.hp == least])
        narrate(table, phrase("triangle.weakest", seat=weakest.number))
        await die(weakest)

    def side(self, seat: Seat) -> str:
        return f"mover_{seat.number}"

    def regard(self, view: View, other: Player) -> float:
        """Its hunter gets no help until it is in danger, since help comes back as a Slash."""
        if _steps(view, other) == 1:
            return -1.5
        return 0.1 if other.hp > _IN_DANGER else 0.6 if other.hp == _IN_DANGER else 1.5

    def is_vital(self, view: View, player: Player) -> bool:
        return _steps(view, player) != 1

    def known(self, table: Table, viewer: int) -> Mapping[str, Any]:
        """`earned` counts the cards and skills that would go with its hero."""
        if not viewer:
            return {}
        seat = table.seat(viewer)
        gained = set(seat.skills) - set(seat.hero.skills)
        return {"earned": sum(map(len, seat.piles.values())) + 2 * len(gained)}

    def guess_secrets(self, table: Table, viewer: int, rng: random.Random) -> None:
        others = [seat for seat in table.seats if seat.number != viewer]
        seen = {*discarded(table), *map(card_of, table.seats)}
        seen.update(area(table.seat(viewer)) if viewer else ())
        count = len(buried(table)) + sum(len(area(seat)) for seat in others)
        pool = [hero for hero in self.hero_pool(table.values) if hero not in seen]
        if len(pool) < count:  # A scene may name heroes from any pack.
            pool = [hero for hero in table.library.heroes if hero not in seen]
        unseen = rng.sample(pool, count)
        for seat in others:
            area(seat)[:] = [unseen.pop() for _ in area(seat)]
            fresh(seat).clear()
        buried(table)[:] = scatter(unseen, len(table.pile), rng)

    def vet_scene(self, table: Table) -> None:
        if not all(seat.alive for seat in table.seats):
            raise bad("seat", "bad.first_death_ends")

    def lay_out(self, table: Table, scene: Fields, seats: Sequence[Fields]) -> None:
        named = [card_of(seat) for seat in table.seats]

        def hero_card(place: str, name: str) -> str:
            hero = known(place, "hero", name, table.library.heroes)
            if hero in named:
                raise bad(place, "bad.hero_card_twice", hero=hero)
            named.append(hero)
            return hero

        for seat, fields in zip(table.seats, seats, strict=True):
            names = fields.texts("hero_area", _MOST_HERO_CARDS)
            area(seat)[:] = [hero_card(fields.at("hero_area"), name) for name in names]
            noted(seat, "worn")[:] = filter(None, [card_of(seat)])
        cards = len(table.pile)
        places: list[list[Any]] = [
            [cards - bounded("pile_heroes", above, 0, cards), hero_card("pile_heroes", name)]
            for name, above in scene.table("pile_heroes").values.items()
        ]
        places.reverse()  # Of two at one depth, the first named is on top.
        buried(table)[:] = sorted(places, key=lambda place: place[0])

    def scene_state(self, table: Table) -> Mapping[str, Any]:
        return {
            "pile_heroes": {hero: len(table.pile) - under for under, hero in buried(table)[::-1]},
            "discarded_heroes": discarded(table)[:],
        }

    def seat_state(self, seat: Seat) -> Mapping[str, Any]:
        return {"hero_area": area(seat)[:]}

    def goal(self, seat: Seat) -> Phrase:
        return phrase("triangle.goal", prey=prey_of(seat).number, hunter=hunter_of(seat).number)

    def title(self, seat: Seat, viewer: int) -> Label | None:
        if hunter_of(seat).number == viewer:
            return label("triangle.prey", "loss")
        return label("triangle.hunter", "police") if prey_of(seat).number == viewer else None

    def badges(self, seat: Seat, viewer: int) -> Sequence[Label]:
        count = len(area(seat)) * (seat.number != viewer)
        return [label("triangle.area", "secret", number=count)] if count else ()

    def banner(self, table: Table, viewer: int) -> Sequence[Label]:
        chase = "→".join(str(seat.number) for seat in (*table.ring, table.ring[0]))
        return [label("triangle.chase", "gold", chase=chase)]

    def held_heroes(self, seat: Seat, viewer: int) -> Sequence[str]:
        return area(seat)[:] if seat.number == viewer else ()
