"""One seat of the scene that is being made."""

from functools import partial

from shaguan.tui.client import Client
from shaguan.tui.screens.gallery.finder import Action, choose_one
from shaguan.tui.screens.gallery.form import Field, dial
from shaguan.tui.screens.gallery.index import Item, index
from shaguan.tui.screens.gallery.stack import Stack
from shaguan.tui.screens.scenes.outline import (
    CHOOSE,
    MINI,
    Scene,
    hero_span,
    mode_of,
    most_hp,
    role_span,
)
from shaguan.tui.screens.scenes.sheet import Sheet, put
from shaguan.tui.words import Line, Span

ROLES = ("lord", "loyalist", "rebel", "renegade")
_FACTIONS = ("", "ruler", "minister", "commoner", "soul")
_MOST_HP, _MOST_DEALT, _MOST_ADDED = 12, 10, 4


class SeatEditor(Sheet):
    title = "scene_field.seat_title"

    def __init__(self, stack: Stack, client: Client, scene: Scene, seat: Scene) -> None:
        super().__init__(stack, client, scene)
        self._seat = seat

    def fields(self) -> list[Field]:
        words, seat = self.client.words, self._seat

        def number(unset: str, value: int) -> Line:
            return [Span(str(value), "card") if value else Span(self.label(unset), "soft")]

        def faction(value: str) -> Line:
            return [Span(words.name("faction", value), value)] if value else number("as_hero", 0)

        hp = range(min(most_hp(words, seat) or _MOST_HP, _MOST_HP) + 1)
        return [
            self.dial_field(seat, "role", ROLES, lambda role: [role_span(words, seat)]),
            self._hero_field("hero"),
            self._hero_field("second"),
            self.dial_field(seat, "max_hp", range(_MOST_HP + 1), partial(number, "as_hero")),
            self.dial_field(seat, "hp", hp, partial(number, "full")),
            self.dial_field(seat, "deal", range(_MOST_DEALT + 1), partial(number, "none")),
            *(self.cards_field(seat, area) for area in ("hand", "equipment", "delayed")),
            self._skills_field(),
            self.dial_field(seat, "faction", _FACTIONS, faction),
            self.switch_field(seat, "chained"),
            self.switch_field(seat, "face_down"),
        ]

    def _hero_field(self, key: str) -> Field:
        words, hero = self.client.words, self._seat.get(key, "")
        ways = [*dict.fromkeys(["", *[CHOOSE] * (mode_of(self.scene) == MINI), hero])]
        actions = {
            "enter": Action("choose_hero", partial(self._choose_hero, key)),
            **dial(ways, hero, partial(self._cast, key)),
        }
        shown = hero_span(words, hero) if hero or key == "hero" else Span("-", "faint")
        return Field(self.label(key), [shown], actions)

    def _choose_hero(self, key: str) -> None:
        other = self._seat.get("second" if key == "hero" else "hero")
        free = tuple(item for item in index().heroes if item.id != other)
        shelves = {"heroes": lambda: free}
        choose_one(self.stack, "scene_field.hero", shelves, lambda item: self._cast(key, item.id))

    def _cast(self, key: str, hero: str) -> None:
        """What was written of the heroes before goes with them, and there is no lone second."""
        seat = self._seat
        put(seat, key, hero)
        for stale in ("spare", "hidden", "lost_skills"):
            seat.pop(stale, None)
        if "second" in seat and "hero" not in seat:
            seat["hero"] = seat.pop("second")

    def _skills_field(self) -> Field:
        words, skills = self.client.words, self._seat.get("skills", [])
        actions = {}
        if len(skills) < _MOST_ADDED:
            actions["enter"] = Action("choose_skill", self._choose_skill)
        if skills:
            actions["delete"] = Action("remove", partial(put, self._seat, "skills", skills[:-1]))
        shown = words.line("scenes.extra_skills", skills=skills) if skills else [Span("-", "faint")]
        return Field(self.label("skills"), shown, actions)

    def _choose_skill(self) -> None:
        fact, skills = self.client.words.fact, self._seat.get("skills", [])

        def add(item: Item) -> None:
            self._seat["skills"] = [*skills, item.id]

        free = tuple(
            one
            for one in index().skills
            if one.id not in skills and fact(f"skill.{one.id}.kind") != "lord"
        )
        choose_one(self.stack, "editor.choose", {"skills": lambda: free}, add)

    def advice(self) -> Line:
        return self.client.words.line("scene_about.seat")
