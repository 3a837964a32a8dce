"""A mode of Hero Kill as rooms see it: its options, and dealing or restoring a table."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from shaguan.core.engine.events import events_in
from shaguan.core.engine.game import Bot, Entrant, Game, Mode
from shaguan.core.engine.hints import Coach
from shaguan.core.engine.phrase import refuse
from shaguan.core.engine.seating import seat_entrants
from shaguan.core.engine.settings import Setting, Values
from shaguan.core.engine.stage import Stage
from shaguan.core.files import Fields, quote
from shaguan.core.hero_kill import position, told
from shaguan.core.hero_kill.bots.coach import HeroKillCoach
from shaguan.core.hero_kill.bots.levels import LEVELS, seat_bots
from shaguan.core.hero_kill.card import Card
from shaguan.core.hero_kill.card_rule import CardRule
from shaguan.core.hero_kill.designs import designed, with_designs
from shaguan.core.hero_kill.effects import Rule
from shaguan.core.hero_kill.framework import veils
from shaguan.core.hero_kill.framework.display import Display
from shaguan.core.hero_kill.framework.hooks import Hooks
from shaguan.core.hero_kill.framework.options import DUAL, HIDDEN, common_settings
from shaguan.core.hero_kill.framework.pairs import is_never_paired
from shaguan.core.hero_kill.framework.scenery import Scenery
from shaguan.core.hero_kill.game import HeroKill
from shaguan.core.hero_kill.library import Hero, Library
from shaguan.core.hero_kill.scenes.stage import HeroKillStage
from shaguan.core.hero_kill.scenes.writing import as_scene
from shaguan.core.hero_kill.table import Table
from shaguan.core.spelling import nearest


class HeroKillMode(Hooks, Display, Scenery, Mode):
    """One object serves every game, so a mode keeps its state in marks and `table.notes`."""

    game = "hero_kill"
    bot_levels = LEVELS
    event_types = events_in(told)
    stand_in_seconds = 10.0

    all_roles: Sequence[str] = ()
    sizes: Sequence[int] = range(2, 11)
    """Numbers of seats. The default is 8, or the nearest to it."""
    switches: Sequence[str] = ()
    """Which of `dual`, `hidden` and `nations` may be turned on. A subclass says so again."""
    fixed: Mapping[str, Any] = MappingProxyType({})
    """Common options that the mode settles itself."""
    card_rules: Mapping[str, CardRule] = MappingProxyType({})
    """Cards that work differently here, by id."""
    takes_named_heroes = True

    def __init__(self, library: Library) -> None:
        self.library = library.with_rules(self.card_rules) if self.card_rules else library

    def options(self) -> Sequence[Setting]:
        """The mode's own."""
        return ()

    def settings(self) -> Sequence[Setting]:
        players = Setting("players", min(self.sizes, key=lambda size: abs(size - 8)), self.sizes)
        switches = vars(type(self)).get("switches", ())
        return (players, *self.options(), *common_settings(self.library, switches, self.fixed))

    def rules(self, values: Values) -> Sequence[Rule[Any]]:
        """What the mode does in windows. A subclass adds its own after these."""
        return veils.RULES if values[HIDDEN] else ()

    def playing(self, values: Values) -> HeroKillMode:
        """The mode that runs a game with these options, where one of them replaces the rules."""
        return self

    def roles(self, values: Values) -> Sequence[str]:
        return ()

    def heroes_needed(self, values: Values) -> int:
        return int(values["players"]) * (1 + bool(values[DUAL]))

    def vet(self, values: Values, entrants: Sequence[Entrant] = ()) -> None:
        heroes, needed = len(self.hero_pool(values)), self.heroes_needed(values)
        if heroes < needed:
            raise refuse("bad.few_heroes", heroes=str(heroes), needed=needed)
        for entrant in entrants:
            if entrant.character or entrant.design:
                self._vet_hero(values, entrant)

    def _vet_hero(self, values: Values, entrant: Entrant) -> None:
        name, heroes = entrant.character, self.library.heroes
        if not (entrant.design or name in heroes):
            raise refuse("bad.name", what="hero", value=quote(name), near=nearest(name, heroes))
        if not self.takes_named_heroes:
            raise refuse("bad.no_named_heroes", mode=self.id)
        hero = designed(self.library, name, entrant.design) if entrant.design else heroes[name]
        if not self.admits(values, hero):
            raise refuse("bad.hero_not_here", hero=name)

    def admits(self, values: Values, hero: Hero) -> bool:
        """Whether the hero may play here at all, even when named."""
        return not is_never_paired(values, hero) and (not values[HIDDEN] or veils.can_hide(hero))

    def hero_pool(self, values: Values) -> list[str]:
        packs, banned = values["packs"], values["banned"]
        heroes = self.library.heroes.values()
        allowed = (hero for hero in heroes if hero.offered and hero.pack in packs)
        return [hero.id for hero in allowed if hero.id not in banned and self.admits(values, hero)]

    def deck(self, values: Values) -> list[Card]:
        """Before the shuffle (C8). Each card is in it once."""
        decks = dict.fromkeys(("standard", *values["decks"]))
        return [card for deck in decks for card in self.library.decks[deck]]

    def roles_dealt(self, values: Values) -> Sequence[str]:
        """By seat."""
        return [""] * int(values["players"])

    def seat_players(self, table: Table, entrants: Sequence[Entrant]) -> None:
        """Sets `table.seating`, after moving any roles. Wishes count if `roles` offers them."""
        offered = self.roles(table.values)
        wishes = [one.role if one.role in offered else "?" for one in entrants]
        table.seating = seat_entrants(wishes, [seat.role for seat in table.seats], table.rng)

    def deal(self, values: Values, entrants: Sequence[Entrant], seed: int) -> Game:
        self.vet(values, entrants)
        mode = self.playing(values)
        table = mode.new_table(values, mode.roles_dealt(values), seed)
        mode.seat_players(table, entrants)
        mode.cast_as_wished(table, entrants)
        return table

    def new_table(self, values: Values, roles: Sequence[str], seed: int) -> HeroKill:
        """Empty seats and a shuffled pile."""
        table = HeroKill(self.library, self, values, roles, seed)
        table.pile = self.deck(values)
        table.rng.shuffle(table.pile)
        table.card_total = len(table.pile)
        return table

    def cast_as_wished(self, table: Table, entrants: Sequence[Entrant]) -> None:
        """Once they are seated. Of two who name one hero, the later is left to the draft."""
        designs = {one.character: one.design for one in entrants if one.design}
        table.library = with_designs(table.library, designs)
        for entrant, number in zip(entrants, table.seating, strict=True):
            if entrant.character and entrant.character not in table.wanted_heroes.values():
                table.wanted_heroes[number] = entrant.character

    def restore(self, checkpoint: Mapping[str, Any]) -> Game:
        roles = [seat["role"] for seat in checkpoint["seats"]]
        values, library = checkpoint["values"], self.library
        if DUAL not in values:  # Saved before the switches were options.
            values = {one.id: one.default for one in self.settings()} | values
        if missing := {*values["packs"], *values["decks"]} - {*library.packs, *library.decks}:
            raise LookupError(missing)
        library = with_designs(library, checkpoint.get("designs", {}))
        table = HeroKill(library, self.playing(values), values, roles, 0)
        position.load(table, checkpoint)
        return table

    def guess_secrets(self, table: Table, viewer: int, rng: random.Random) -> None:
        """On a bot's copy of the table: replaces what the mode keeps from that seat, by lot."""
        veils.guess_veiled(table, viewer, rng)

    def conclude(self, table: Table) -> None:
        """The outcome is settled, and the table has yet to be told."""
        for seat in table.seats:
            veils.unveil(seat)

    def stage(self, scene: Fields) -> Stage:
        return HeroKillStage(self, scene)

    def as_scene(self, game: Game) -> dict[str, Any]:
        assert isinstance(game, Table)
        return as_scene(game)

    def bots(self, game: Game, levels: Mapping[int, str], seed: int) -> dict[int, Bot]:
        assert isinstance(game, Table)
        return seat_bots(game, levels, seed)

    def coach(self, game: Game, seat: int) -> Coach:
        assert isinstance(game, Table)
        return HeroKillCoach(game, seat)
