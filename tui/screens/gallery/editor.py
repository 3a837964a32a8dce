"""Making or changing a hero of one's own. The host judges it, and keeps it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from shaguan.core.engine.phrase import phrase
from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import pad
from shaguan.tui.client import Client
from shaguan.tui.panes.entry import Entry
from shaguan.tui.panes.lore import HeroFacts, pips
from shaguan.tui.panes.overlay import Typist
from shaguan.tui.rect import Rect
from shaguan.tui.screens.gallery.dresser import Dresser
from shaguan.tui.screens.gallery.finder import Action, choose_one
from shaguan.tui.screens.gallery.form import LABEL_CELLS, Field, Form, dial
from shaguan.tui.screens.gallery.index import Item, index
from shaguan.tui.screens.gallery.stack import Stack
from shaguan.tui.words import Line, Span

FACTIONS, GENDERS = ("ruler", "minister", "commoner", "soul"), ("male", "female")
NAME_CELLS, MOST_HP, MOST_SKILLS, MOST_HEROES = 12, 8, 4, 20
BLANK_DESIGN = p.HeroDesign("", FACTIONS[0], GENDERS[0], 4, [])
_NAME, _FIRST_SKILL = 0, 4
"""Places among the fields."""


def facts_of_design(design: p.HeroDesign) -> HeroFacts:
    hero = p.OWN_HERO + design.name
    skills, portrait = tuple(design.skills), tuple(design.portrait.items())
    return HeroFacts(hero, design.faction, design.gender, design.hp, skills, portrait)


class Editor(Form, Typist):
    title = "editor.title"

    def __init__(
        self,
        stack: Stack,
        client: Client,
        design: p.HeroDesign,
        on_saved: Callable[[HeroFacts, bool], None],
    ) -> None:
        """`on_saved` is also told whether the player wants a game with the hero."""
        super().__init__()
        self._stack, self._client, self._on_saved = stack, client, on_saved
        self._original = self._parts = design
        self._name = Entry("editor.name", NAME_CELLS, lambda text: None, by_cells=True)
        self._name.insert(design.name)
        self._leaving = False

    @property
    def _design(self) -> p.HeroDesign:
        return replace(self._parts, name=self._name.text.strip())

    def paste(self, text: str) -> None:
        if self.focus == _NAME:
            self._name.insert(text)

    def fields(self) -> list[Field]:
        words, design = self._client.words, self._parts

        def setting(name: str, values: tuple[str, ...] | range, shown: Line) -> Field:
            def change(value: Any) -> None:
                self._parts = replace(self._parts, **{name: value})

            return Field(
                words.text(f"editor.{name}"), shown, dial(values, getattr(design, name), change)
            )

        def button(name: str, play: bool) -> Field:
            actions = {"enter": Action("confirm", partial(self._save, play))}
            return Field("", [Span(words.text(f"editor.{name}"), "title")], actions, not play)

        return [
            Field(words.text("editor.name"), [Span(self._name.text, "bright")], {}),
            setting(
                "faction", FACTIONS, [Span(words.name("faction", design.faction), design.faction)]
            ),
            setting("gender", GENDERS, [Span(words.name("gender", design.gender), "card")]),
            setting(
                "hp",
                range(1, MOST_HP + 1),
                [Span(f"{design.hp} ", "card"), *pips(design.hp, design.hp, MOST_HP)],
            ),
            *map(self._skill_field, range(min(len(design.skills) + 1, MOST_SKILLS))),
            self._portrait_field(),
            button("save", play=False),
            button("save_and_play", play=True),
        ]

    def _skill_field(self, place: int) -> Field:
        words, skills = self._client.words, self._parts.skills
        actions = {"enter": Action("choose_skill", partial(self._choose_skill, place))}
        value = Span(words.text("editor.add_skill"), "gain")
        if place < len(skills):
            actions["delete"] = Action("remove", partial(self._put_skill, place, None))
            value = Span(words.name("skill", skills[place]), "skill")
        return Field(words.say("editor.skill", number=place + 1), [value], actions, place == 0)

    def _portrait_field(self) -> Field:
        words, actions = self._client.words, {"enter": Action("dress", self._dress)}
        if chosen := self._parts.portrait:
            actions["delete"] = Action("remove", partial(self._put_portrait, {}))
        value = Span(words.text("dresser.chosen" if chosen else "dresser.stock"), "card")
        return Field(words.text("dresser.title"), [value], actions, gap=True)

    def _dress(self) -> None:
        stack, client = self._stack, self._client
        stack.open(Dresser(stack, lambda: client.words, self.subject(), self._put_portrait))

    def _put_portrait(self, portrait: dict[str, str]) -> None:
        self._parts = replace(self._parts, portrait=portrait)

    def _choose_skill(self, place: int) -> None:
        fact, skills = self._client.words.fact, self._parts.skills
        others = {*skills[:place], *skills[place + 1 :]}
        free = tuple(
            item
            for item in index().skills
            if item.id not in others and fact(f"skill.{item.id}.kind") != "lord"
            # A skill that is in no pack belongs to a mode.
            if fact(f"skill.{item.id}.pack")
        )
        take = partial(self._put_skill, place)
        choose_one(self._stack, "editor.choose", {"skills": lambda: free}, take)

    def _put_skill(self, place: int, skill: Item | None) -> None:
        skills = self._parts.skills[:]
        skills[place : place + 1] = [skill.id] if skill else []
        self._parts = replace(self._parts, skills=skills)
        self.focus += skill is not None

    def _save(self, play: bool) -> None:
        client, design = self._client, self._design
        names = [hero.name for hero in client.profile.heroes]
        place = names.index(self._original.name) if self._original.name in names else -1

        def saved() -> None:
            self._stack.close(self)
            # The host tidies the name, so the hero is found by its place.
            self._on_saved(facts_of_design(client.profile.heroes[place]), play)

        if not design.name:
            self.focus = _NAME
            client.show_toast(phrase("editor.needs_name"))
        elif not design.skills:
            self.focus = _FIRST_SKILL
            client.show_toast(phrase("editor.needs_skill"))
        else:
            client.change_profile(p.SaveHero(design, self._original.name), saved)

    def press(self, key: str) -> bool:
        leaving, self._leaving = self._leaving, False
        if key == "escape" and not leaving and self._design != self._original:
            self._leaving = True
            self._client.show_toast(phrase("editor.really_leave"))
            return True
        if self.focus == _NAME and key not in ("enter", "escape"):
            self._name.press(key)
        return super().press(key)

    def paint_field(self, canvas: Canvas, row: Rect, field: Field, focused: bool) -> None:
        if focused and self.focus == _NAME:
            canvas.put(row.x, row.y, "▶", "focus")
            self._name.paint(canvas, row.inset(1), pad(field.label, LABEL_CELLS + 1))
        else:
            super().paint_field(canvas, row, field, focused)

    def subject(self) -> HeroFacts:
        words, design = self._client.words, self._design
        design.name = design.name or words.text("editor.nameless")
        return facts_of_design(design)

    def advice(self) -> Line:
        key = "editor.about_name" if self.focus == _NAME else "editor.about_skills"
        return self._client.words.line(
            key, cells=NAME_CELLS, half=NAME_CELLS // 2, most=MOST_SKILLS
        )
