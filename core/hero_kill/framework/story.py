"""Modes with a fixed cast: public parts in random seats, starting equipment, and story events."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from shaguan.core.engine.game import Entrant
from shaguan.core.engine.phrase import phrase, refuse
from shaguan.core.engine.seating import seat_entrants
from shaguan.core.engine.settings import Setting, Values
from shaguan.core.files import Fields, known
from shaguan.core.hero_kill.bots.mind import Beliefs
from shaguan.core.hero_kill.bots.twists import Slanted, Twist, with_twists
from shaguan.core.hero_kill.card import Card, labels
from shaguan.core.hero_kill.framework.base import HeroKillMode
from shaguan.core.hero_kill.framework.display import label, narrate, tell_story
from shaguan.core.hero_kill.framework.draft import cast, deal_hands
from shaguan.core.hero_kill.framework.options import DUAL, NO_DRAFT
from shaguan.core.hero_kill.library import Hero, Library
from shaguan.core.hero_kill.modes.identity import Identity
from shaguan.core.hero_kill.player import Player
from shaguan.core.hero_kill.rules.moves import wear
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.shapes import Label
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.view import View

# A named horse takes the place of the first of these that the deck has.
_PLAIN_HORSES = {
    "red_hare": ("attack_horse HK",),
    "hualiu": ("defence_horse DK", "defence_horse C5"),
    "flying_lightning": ("defence_horse H5",),
}
_CORNERS_IF_ADDED = {"renwang_shield": "C2", "silver_lion": "CA"}
_OF_NO_USE = ("packs", "banned")


class Part(NamedTuple):
    hero: str
    role: str
    equipment: tuple[str, ...] = ()
    skill: str = ""


def player_of(table: Table, hero: str) -> Seat | None:
    """While that hero lives. A scene may lack any part."""
    return next((seat for seat in table.order if seat.hero.id == hero), None)


def sight_of(view: View, hero: str) -> Player | None:
    """The same, for a bot."""
    return next((one for one in view.living if one.hero.id == hero), None)


def has_happened(table: Table, event: str) -> bool:
    return event in table.notes.get("events", ())


def happen(table: Table, event: str) -> None:
    """Records an event and tells its story, unless it has happened already."""
    if not has_happened(table, event):
        table.notes.setdefault("events", []).append(event)
        tell_story(table, event)


class Story(HeroKillMode):
    """It opens with the story that has the mode's id."""

    fixed = NO_DRAFT
    parts: Sequence[Part] = ()
    """All that may be dealt, the lord first."""
    twists: Sequence[Twist] = ()

    def __init__(self, library: Library) -> None:
        super().__init__(with_twists(library, self.twists))

    def settings(self) -> Sequence[Setting]:
        """Packs and bans are accepted, but `dual` is never on, so no room lists them."""
        settings = super().settings()
        return [replace(one, needs=DUAL) if one.id in _OF_NO_USE else one for one in settings]

    def hero_pool(self, values: Values) -> list[str]:
        return [part.hero for part in self.parts]

    def admits(self, values: Values, hero: Hero) -> bool:
        return hero.id in self.hero_pool(values)

    def vet(self, values: Values, entrants: Sequence[Entrant] = ()) -> None:
        pool = self.hero_pool(values)
        for hero in (one.character for one in entrants):
            if hero in self.library.heroes and hero not in pool:
                raise refuse("bad.not_in_cast", hero=hero, allowed=", ".join(pool))
        super().vet(values, entrants)

    def deck(self, values: Values) -> list[Card]:
        deck = super().deck(values)
        for kind in (kind for part in self.parts for kind in part.equipment):
            if kind in _PLAIN_HORSES:
                held = labels(deck)
                plain = next(one for one in _PLAIN_HORSES[kind] if one in held)
                deck[held.index(plain)] = self.library.card(f"{kind} {plain.split()[1]}")
            elif all(card.id != kind for card in deck):
                deck.append(self.library.card(f"{kind} {_CORNERS_IF_ADDED[kind]}"))
        return deck

    def roles_dealt(self, values: Values) -> Sequence[str]:
        return [part.role for part in self.parts[: values["players"]]]

    @abstractmethod
    def parts_dealt(self, table: Table, wishes: Sequence[str]) -> Sequence[Part]:
        """One for each seat, the lord first, given the heroes that players have asked for."""

    def seat_players(self, table: Table, entrants: Sequence[Entrant]) -> None:
        offered = self.roles(table.values)
        wishes = [one.role if one.role in offered else one.character for one in entrants]
        lord, *others = self.parts_dealt(table, wishes)
        table.rng.shuffle(others)
        for seat, part in zip(table.seats, (lord, *others), strict=True):
            seat.role, seat.role_shown = part.role, True
            table.wanted_heroes[seat.number] = part.hero
        table.seating = seat_entrants(wishes, list(table.wanted_heroes.values()), table.rng)

    def cast_as_wished(self, table: Table, entrants: Sequence[Entrant]) -> None:
        """The wish for a hero has already settled where its player sits."""

    async def set_up(self, table: Table) -> None:
        cast(table, {seat: [table.wanted_heroes[seat.number]] for seat in table.seats})
        for seat in table.seats:
            self._equip(seat)
        deal_hands(table)
        tell_story(table, self.id)

    def _part(self, seat: Seat) -> Part:
        return next((one for one in self.parts if one.hero == seat.hero.id), Part("", ""))

    def _equip(self, seat: Seat) -> None:
        table = seat.table
        for kind in self._part(seat).equipment:
            card = table.rng.choice([card for card in table.pile if card.id == kind])
            table.pile.remove(card)
            wear(seat, card.face)
        if seat.worn:
            narrate(table, phrase("tale.equipped", seat=seat.number, cards=labels(seat.worn)))

    def invest(self, seat: Seat) -> int:
        seat.role_shown = True
        if (skill := self._part(seat).skill) and skill not in seat.skills:
            seat.skills.append(skill)
        return super().invest(seat)


class IdentityStory(Story, Identity):
    """The identity game with the whole cast at the table, and events that all can see."""

    events: Sequence[str] = ()
    scene_keys = ("events",)

    def options(self) -> Sequence[Setting]:
        return (Setting("parts", "random", ("random", "chosen")),)

    def roles(self, values: Values) -> Sequence[str]:
        return self.hero_pool(values) if values["parts"] == "chosen" else ()

    def parts_dealt(self, table: Table, wishes: Sequence[str]) -> Sequence[Part]:
        return self.parts

    def slant(self, view: View, other: Player) -> float | None:
        """A bot's attitude to another seat, where the story changes what the roles would say."""
        return None

    def beliefs(self, table: Table, views: Mapping[int, View]) -> Mapping[int, Beliefs]:
        usual = super().beliefs(table, views)
        return {seat: Slanted(usual[seat], view, self.slant) for seat, view in views.items()}

    def banner(self, table: Table, viewer: int) -> Sequence[Label]:
        return [
            label("tale.told", event=event)
            if has_happened(table, event)
            else label("tale.untold", "soft", event=event)
            for event in self.events
        ]

    def known(self, table: Table, viewer: int) -> Mapping[str, Any]:
        return self.scene_state(table)

    def lay_out(self, table: Table, scene: Fields, seats: Sequence[Fields]) -> None:
        named = scene.texts("events", len(self.events))
        table.notes["events"] = [known("events", "value", one, self.events) for one in named]

    def scene_state(self, table: Table) -> Mapping[str, Any]:
        return {"events": [event for event in self.events if has_happened(table, event)]}
