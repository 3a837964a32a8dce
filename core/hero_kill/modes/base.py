"""What the modes of Hero Kill share, and what each must settle for itself."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from shaguan.core.engine.events import events_in
from shaguan.core.engine.game import Bot, Entrant, Game, Mode
from shaguan.core.engine.phrase import refuse
from shaguan.core.engine.settings import CLOCK, NO_LIMIT, Setting, Values, switch
from shaguan.core.engine.stage import Stage
from shaguan.core.files import Fields, quote
from shaguan.core.hero_kill import position, told
from shaguan.core.hero_kill.bots.levels import LEVELS, seat_bots
from shaguan.core.hero_kill.bots.mind import Beliefs
from shaguan.core.hero_kill.designs import designed, with_designs
from shaguan.core.hero_kill.game import HeroKill
from shaguan.core.hero_kill.library import Library
from shaguan.core.hero_kill.scenes.stage import HeroKillStage
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.view import View
from shaguan.core.spelling import nearest

_DEFAULT_PACKS = ("standard", "dragon", "tiger", "vermilion")


class HeroKillMode(Mode):
    game = "hero_kill"
    bot_levels = LEVELS
    event_types = events_in(told)
    stand_in_seconds = 10.0
    all_roles: Sequence[str] = ()

    def __init__(self, library: Library) -> None:
        self.library = library

    def settings(self) -> Sequence[Setting]:
        library = self.library
        packs = [pack for pack in library.packs if pack in (*_DEFAULT_PACKS, *library.diy)]
        offered = [hero.id for hero in library.heroes.values() if hero.offered]
        return (
            Setting("hero_choices", 5, range(3, 11)),
            switch("free_hero"),
            Setting("reshuffles", 6, (*range(1, 21), NO_LIMIT)),
            CLOCK,
            Setting("packs", packs, library.packs, several=True),
            Setting("decks", ["standard"], list(library.decks), several=True),
            Setting("banned", [], offered, several=True),
        )

    def vet(self, values: Values, entrants: Sequence[Entrant] = ()) -> None:
        heroes = len(self.hero_pool(values))
        if heroes < values["players"]:
            raise refuse("bad.few_heroes", heroes=str(heroes), players=values["players"])
        for entrant in entrants:
            if entrant.design:
                designed(self.library, entrant.character, entrant.design)
            elif entrant.character and entrant.character not in self.library.heroes:
                near = nearest(entrant.character, self.library.heroes)
                raise refuse("bad.name", what="hero", value=quote(entrant.character), near=near)

    def hero_pool(self, values: Values) -> list[str]:
        packs, banned = values["packs"], values["banned"]
        heroes = self.library.heroes.values()
        allowed = (hero for hero in heroes if hero.offered and hero.pack in packs)
        return [hero.id for hero in allowed if hero.id not in banned]

    def new_table(self, values: Values, roles: Sequence[str], seed: int) -> HeroKill:
        """Empty seats and a shuffled pile (C8)."""
        table = HeroKill(self.library, self, values, roles, seed)
        for deck in dict.fromkeys(("standard", *values["decks"])):
            table.pile += self.library.decks[deck]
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
        if missing := {*values["packs"], *values["decks"]} - {*library.packs, *library.decks}:
            raise LookupError(missing)
        table = HeroKill(
            with_designs(library, checkpoint.get("designs", {})), self, values, roles, 0
        )
        position.load(table, checkpoint)
        return table

    def stage(self, scene: Fields) -> Stage:
        return HeroKillStage(self, scene)

    def bots(self, game: Game, levels: Mapping[int, str], seed: int) -> dict[int, Bot]:
        assert isinstance(game, Table)
        return seat_bots(game, levels, seed)

    @abstractmethod
    async def set_up(self, table: Table) -> None:
        """Heroes and opening hands."""

    @abstractmethod
    def invest(self, seat: Seat) -> int:
        """Gives a seat what its role brings, except HP. Returns the extra max HP it is due."""

    @abstractmethod
    def is_lord(self, seat: Seat) -> bool:
        """Whether lord skills work for it."""

    @abstractmethod
    def vet_scene(self, table: Table) -> None:
        """Raises BadFileError if the roles of a scene make no game."""

    @abstractmethod
    def check_victory(self, table: Table) -> None:
        """Ends the game if a death has decided it."""

    @abstractmethod
    async def reward(self, killer: Seat, victim: Seat) -> None: ...

    @abstractmethod
    def first_side(self, table: Table) -> set[int]: ...

    @abstractmethod
    def beliefs(self, table: Table, views: Mapping[int, View]) -> Mapping[int, Beliefs]:
        """How the bot behind each view tells friend from foe."""
