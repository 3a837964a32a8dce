"""The gallery itself: its lists, and what Enter does in each."""

from collections.abc import Callable, Sequence
from functools import partial

from shaguan.core.engine.phrase import phrase
from shaguan.net import protocol as p
from shaguan.tui.client import Client
from shaguan.tui.panes.lore import HeroFacts
from shaguan.tui.panes.picker import Choice, Picker
from shaguan.tui.screens.gallery.editor import BLANK_DESIGN, MOST_HEROES, Editor, facts_of_design
from shaguan.tui.screens.gallery.finder import Action, Finder, Shelf
from shaguan.tui.screens.gallery.index import Item, index
from shaguan.tui.screens.gallery.practice import Practice
from shaguan.tui.screens.gallery.reading import NEW_HERO
from shaguan.tui.screens.gallery.stack import Stack


class Gallery(Stack):
    """For reading only."""

    def __init__(self) -> None:
        super().__init__()
        ranked = index().ranked()
        shelves = {**self.shelves(), "ratings": lambda: ranked}
        self.finder = Finder(self, "gallery.title", shelves, self._action)
        self.open(self.finder)

    def shelves(self) -> dict[str, Shelf]:
        everything = index()
        return {
            "heroes": lambda: everything.heroes,
            "skills": lambda: everything.skills,
            "cards": lambda: everything.cards,
        }

    def hero_action(self, item: Item) -> Action | None:
        return None

    def _action(self, item: Item) -> Action | None:
        if item.kind == "skill" and (holders := index().holders[item.id]):
            return Action("holders", partial(self._show_holders, holders))
        return self.hero_action(item)

    def _show_holders(self, holders: tuple[Item, ...]) -> None:
        self.open(Finder(self, "gallery.title", {"holders": lambda: holders}, self._action))


class DraftGallery(Gallery):
    """In hero choice, where Enter takes a hero that is on offer."""

    def __init__(self, offered: Sequence[str], take: Callable[[str], None]) -> None:
        self._offered, self._take = index().heroes_among(offered), take
        super().__init__()

    def shelves(self) -> dict[str, Shelf]:
        return {"offered": lambda: self._offered, **super().shelves()}

    def hero_action(self, item: Item) -> Action | None:
        def take() -> None:
            self.close_all()
            self._take(item.id)

        on_offer = item.hero and any(item.id == one.id for one in self._offered)
        return Action("take_hero", take) if on_offer else None


class LobbyGallery(Gallery):
    """In the lobby, where a game can start from it and one's own heroes are kept."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._designs: list[p.HeroDesign] = []
        self._own: tuple[Item, ...] = (NEW_HERO,)
        super().__init__()

    def shelves(self) -> dict[str, Shelf]:
        return {**super().shelves(), "own": self._own_heroes}

    def _own_heroes(self) -> tuple[Item, ...]:
        if (designs := self._client.profile.heroes) != self._designs:
            items = (index().hero_item(facts_of_design(one), {}) for one in designs)
            self._designs, self._own = designs, (NEW_HERO, *items)
        return self._own

    def hero_action(self, item: Item) -> Action | None:
        if item is NEW_HERO:
            return Action("confirm", self._make)
        if item.hero is None:
            return None
        if item in self._own:
            design = self._designs[self._own.index(item) - 1]
            return Action("own_hero", partial(self._ask_what_to_do, design))
        return Action("practise", partial(self._practise, item.hero))

    def _practise(self, hero: HeroFacts) -> None:
        self.open(Practice(self, self._client, hero))

    def _make(self) -> None:
        if len(self._designs) < MOST_HEROES:
            self._edit(BLANK_DESIGN)
        else:
            self._client.show_toast(phrase("design.too_many", most=MOST_HEROES))

    def _edit(self, design: p.HeroDesign) -> None:
        self.open(Editor(self, self._client, design, self._saved))

    def _saved(self, hero: HeroFacts, play: bool) -> None:
        self.finder.show("own", hero.id)
        if play:
            self._practise(hero)

    def _ask_what_to_do(self, design: p.HeroDesign) -> None:
        choices = [
            Choice(phrase("editor.play"), partial(self._practise, facts_of_design(design))),
            Choice(phrase("editor.change"), partial(self._edit, design)),
            Choice(phrase("editor.delete"), partial(self._ask_before_deleting, design.name)),
        ]
        self.open(Picker("shelf.own", choices))

    def _ask_before_deleting(self, name: str) -> None:
        delete = partial(self._client.send, p.DeleteHero(name))
        choices = [
            Choice(phrase("editor.keep"), lambda: None),
            Choice(phrase("editor.delete_for_good", name=name), delete),
        ]
        self.open(Picker("editor.delete", choices))
