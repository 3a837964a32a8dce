"""Making or changing a scene. The host judges it, and keeps it."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial

from shaguan.core.engine.phrase import phrase
from shaguan.net import protocol as p
from shaguan.tui.client import Client
from shaguan.tui.panes.entry import Entry
from shaguan.tui.screens.gallery.finder import Action
from shaguan.tui.screens.gallery.form import Field, dial
from shaguan.tui.screens.gallery.stack import Stack
from shaguan.tui.screens.scenes.outline import (
    CHOOSE,
    LIMITS,
    MINI,
    Scene,
    heroes_line,
    mode_of,
    role_span,
)
from shaguan.tui.screens.scenes.seat_editor import SeatEditor
from shaguan.tui.screens.scenes.sheet import Sheet
from shaguan.tui.words import Line, Span

_FEWEST_SEATS, _MOST_SEATS = 2, 10
_NEW_SEAT: Scene = {"hero": CHOOSE, "role": "rebel", "deal": 4}
BLANK_SCENE: Scene = {
    "format": 1,
    "title": "",
    "mode": MINI,
    "phase": "start",
    "game_start": True,
    "seat": [_NEW_SEAT, _NEW_SEAT | {"role": "lord"}],
}
_BY_SEAT_NUMBER = ("ring", "step", "expect")


def can_edit(scene: Scene) -> bool:
    """Other modes have seats and rules that these fields do not describe."""
    return mode_of(scene) in (MINI, "identity") and all("role" in one for one in scene["seat"])


class SceneEditor(Sheet):
    title = "scene_field.editor"

    def __init__(
        self,
        stack: Stack,
        client: Client,
        scene: Scene,
        ask: Callable[[Entry], None],
        save: Callable[[Scene, bool], None],
    ) -> None:
        """`save` is also told whether the player wants a game of it."""
        super().__init__(stack, client, scene)
        self._ask, self._on_save = ask, save
        self._original = deepcopy(scene)
        self._leaving = False

    def fields(self) -> list[Field]:
        scene, words = self.scene, self.client.words
        seats = range(1, len(scene["seat"]) + 1)

        def seat(number: int) -> Line:
            return [Span(words.name("role", f"place_{number}"), "card")]

        title = Span(scene["title"], "bright") if scene["title"] else Span("-", "faint")
        first, *rest = map(self._seat_field, seats)
        return [
            Field(self.label("title"), [title], {"enter": Action("change_it", self._ask_title)}),
            first._replace(gap=True),
            *rest,
            *[self.button("add_seat", self._add_seat, "gain")] * (len(seats) < _MOST_SEATS),
            self.dial_field(scene, "player", seats, seat)._replace(gap=True),
            self.dial_field(scene, "turn", seats, seat),
            self.cards_field(scene, "pile"),
            *[self._limit_field()] * (mode_of(scene) == MINI),
            self.switch_field(scene, "shuffle_seats"),
            self.button("save", partial(self._save, False))._replace(gap=True),
            self.button("save_and_play", partial(self._save, True)),
        ]

    def _ask_title(self, then: Callable[[], None] = lambda: None) -> None:
        def take(title: str) -> None:
            self.scene["title"] = title
            then()

        entry = Entry("scene_field.title", p.LONGEST_SCENE_NAME, take)
        entry.insert(self.scene["title"])
        self._ask(entry)

    def _seat_field(self, number: int) -> Field:
        words, seats = self.client.words, self.scene["seat"]
        seat = seats[number - 1]
        actions = {"enter": Action("change_it", partial(self._open_seat, seat))}
        if len(seats) > _FEWEST_SEATS:
            actions["delete"] = Action("remove", partial(self._remove_seat, number))
        shown = [Span(f"{number} ", "faint"), role_span(words, seat), Span(" ")]
        return Field("", shown + heroes_line(words, seat), actions)

    def _open_seat(self, seat: Scene) -> None:
        self.stack.open(SeatEditor(self.stack, self.client, self.scene, seat))

    def _add_seat(self) -> None:
        seat = dict(_NEW_SEAT)
        if mode_of(self.scene) != MINI:
            del seat["hero"]
        if not self.scene.get("deck", True):
            del seat["deal"]
        self.scene["seat"].append(seat)
        self._forget_numbers()
        self._open_seat(seat)

    def _remove_seat(self, number: int) -> None:
        scene = self.scene
        del scene["seat"][number - 1]
        self._forget_numbers()
        for key in ("player", "turn"):
            now = scene.get(key, 1)
            scene[key] = 1 if now == number else now - (now > number)
        for seat in scene["seat"]:
            seat.pop("tags", None)

    def _forget_numbers(self) -> None:
        for key in _BY_SEAT_NUMBER:
            self.scene.pop(key, None)

    def _limit_field(self) -> Field:
        scene, words = self.scene, self.client.words
        sides = dict.fromkeys(one["role"].replace("loyalist", "lord") for one in scene["seat"])
        ways = [("", ""), *((limit, side) for limit in LIMITS for side in sides)]
        now = next(((limit, scene[limit]) for limit in LIMITS if limit in scene), ways[0])

        def change(way: tuple[str, str]) -> None:
            for limit in LIMITS:
                scene.pop(limit, None)
            scene.update([way] if way[0] else [])

        said = words.say(f"scene_field.{now[0] or 'none'}", side=now[1])
        return Field(self.label("limit"), [Span(said, "card")], dial(ways, now, change))

    def _save(self, play: bool) -> None:
        if self.scene["title"]:
            self._on_save(self.scene, play)
        else:
            self._ask_title(partial(self._save, play))

    def press(self, key: str) -> bool:
        leaving, self._leaving = self._leaving, False
        if key == "escape" and not leaving and self.scene != self._original:
            self._leaving = True
            self.client.show_toast(phrase("editor.really_leave"))
            return True
        return super().press(key)

    def advice(self) -> Line:
        return self.client.words.line("scene_about.editor")
