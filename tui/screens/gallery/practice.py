"""Setting up a game with one hero against chosen others."""

from functools import partial

from shaguan.net import protocol as p
from shaguan.tui.client import Client
from shaguan.tui.panes.lore import HeroFacts, facts_of
from shaguan.tui.screens.gallery.finder import Action, choose_one
from shaguan.tui.screens.gallery.form import Field, Form, dial
from shaguan.tui.screens.gallery.index import Item, index
from shaguan.tui.screens.gallery.stack import Stack
from shaguan.tui.words import Line, Span

MOST_OPPONENTS = 9
_FIRST_OPPONENT = 2
"""Its place among the fields."""


class Practice(Form):
    title = "practice.title"

    def __init__(self, stack: Stack, client: Client, hero: HeroFacts) -> None:
        super().__init__()
        self._stack, self._client, self._hero = stack, client, hero
        self._opponents = [""]
        """An empty one is left to the bot's own choice."""

    def fields(self) -> list[Field]:
        words, count = self._client.words, len(self._opponents)
        start = [Span(words.say("practice.start", hero=self._hero.id), "title")]
        counts = dial(range(1, MOST_OPPONENTS + 1), count, self._resize)
        return [
            Field("", start, {"enter": Action("start", self._start)}),
            Field(words.text("practice.opponents"), [Span(str(count), "card")], counts, gap=True),
            *map(self._opponent_field, range(count)),
        ]

    def _opponent_field(self, place: int) -> Field:
        words, hero = self._client.words, self._opponents[place]
        actions = {"enter": Action("choose_hero", partial(self._choose, place))}
        value = Span(words.text("practice.anyone"), "soft")
        if hero:
            actions["delete"] = Action("remove", partial(self._opponents.__setitem__, place, ""))
            value = Span(words.name("hero", hero), "hero")
        return Field(f"  {place + 1}", [value], actions)

    def _resize(self, count: int) -> None:
        self._opponents = [*self._opponents, *[""] * count][:count]

    def _choose(self, place: int) -> None:
        def take(item: Item) -> None:
            self._opponents[place] = item.id

        # No hero sits at a table twice.
        taken = {self._hero.id, *self._opponents} - {self._opponents[place]}
        free = tuple(item for item in index().heroes if item.id not in taken)
        choose_one(self._stack, "practice.choose", {"heroes": lambda: free}, take)

    def _start(self) -> None:
        mode = self._client.welcome.modes[0]
        self._client.send(p.PlayAlone(mode, hero=self._hero.id, opponents=self._opponents[:]))

    def subject(self) -> HeroFacts:
        words, place = self._client.words, self.focus - _FIRST_OPPONENT
        opponent = self._opponents[place] if place >= 0 else ""
        return facts_of(words, opponent) if opponent else self._hero

    def advice(self) -> Line:
        words = self._client.words
        if self._client.lobby.kept_seat:
            return [Span(words.text("menu_about.resume"), "warn")]
        return words.line("practice.about")
