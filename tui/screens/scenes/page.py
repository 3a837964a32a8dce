"""The list of scenes: the built-in ones, and then the player's own."""

from copy import deepcopy
from functools import partial
from typing import Any

import tomli_w

from shaguan.core.engine.phrase import phrase
from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.client import Client
from shaguan.tui.panes.browser import Leaf
from shaguan.tui.panes.entry import Entry
from shaguan.tui.panes.lore import BLANK
from shaguan.tui.panes.picker import Choice, Picker
from shaguan.tui.rect import Rect
from shaguan.tui.screens.gallery.stack import Stack
from shaguan.tui.screens.scenes import outline
from shaguan.tui.screens.scenes.editor import BLANK_SCENE, SceneEditor, can_edit
from shaguan.tui.screens.scenes.line_up import paint_line_up
from shaguan.tui.screens.scenes.outline import MINI, Scene
from shaguan.tui.screens.scenes.shelf import ShelfPage, tick
from shaguan.tui.words import Line, Span


class ScenesPage(ShelfPage):
    mode = MINI

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._own: list[tuple[p.SceneFile, Scene]] = []
        self._offered = ""
        self._saving: tuple[int, bool] | None = None
        """While the host judges a scene: its place among the player's own, and whether to play."""
        self._is_stale = False
        """A game may have added a position since the host last showed the player's own."""
        client.send(p.AskCareer(MINI))
        client.send(p.AskScenes())

    @property
    def _career(self) -> dict[str, Any]:
        return self.client.careers.get(MINI, {"scenes": {}, "won": [], "next": ""})

    def count(self) -> tuple[int, int]:
        return len(self._career["won"]), len(self._career["scenes"])

    def receive(self, message: p.ToClient) -> None:
        if isinstance(message, p.Scenes):
            self._own = [(file, outline.read(file.text)) for file in message.scenes]
            if self._saving:
                self._saved(*self._saving)
        elif isinstance(message, p.Refused):
            self._saving = None
        elif isinstance(message, p.RoomState):
            self._is_stale = True
        elif isinstance(message, p.Lobby) and self._is_stale:
            self._is_stale = False
            self.client.send(p.AskScenes())

    def _saved(self, place: int, play: bool) -> None:
        self._saving = self.overlay = None
        self.turn_to(len(self._career["scenes"]) + place)
        if play:
            self._go(p.PlayAlone(MINI, scene=self._own[place][0].text))

    def _go(self, *messages: p.ToHost) -> None:
        self._is_stale = True
        for message in messages:
            self.client.send(message)

    def act(self, key: str) -> None:
        if key == "n":
            self._edit(BLANK_SCENE, "")
        else:
            super().act("delete" if key == "backspace" else key)

    def hints(self) -> list[str]:
        *doing, back, language, help_key = super().hints()
        return [*doing, "new_scene", back, language, help_key]

    def leaves(self) -> list[Leaf]:
        words = self.words
        new = Leaf(
            [Span("+ " + words.text("scenes.new"), "gain")],
            self._how_to_make,
            {"enter": ("confirm", partial(self._edit, BLANK_SCENE, ""))},
        )
        own = [self._own_leaf(*one) for one in self._own]
        return [*(self._built_in(*one) for one in self._career["scenes"].items()), *own, new]

    def _built_in(self, number: str, scene: Scene) -> Leaf:
        words, title = self.words, self.words.text(f"setting.scene.{number}")
        room = (p.CreateRoom(MINI), p.SetOption("scene", number))
        clue = words.text(key) if words.has(key := f"scenes.clue_{number}") else ""
        return Leaf(
            [tick(number in self._career["won"]), Span(f"{number:>2} ", "faint"), Span(title)],
            partial(outline.outline, words, scene, title, clue=clue),
            {
                "enter": ("play_scene", partial(self._go, p.PlayAlone(MINI, {"scene": number}))),
                "r": ("scene_room", partial(self._go, *room)),
                "e": ("copy_scene", partial(self._edit, scene | {"title": title}, "")),
            },
        )

    def _own_leaf(self, file: p.SceneFile, scene: Scene) -> Leaf:
        edit = ("edit_scene", partial(self._edit, scene | {"title": file.name}, file.name))
        return Leaf(
            [Span("   · ", "faint"), Span(file.name, "person")],
            partial(outline.outline, self.words, scene, file.name),
            {
                "enter": ("play_scene", partial(self._go, p.PlayAlone(MINI, scene=file.text))),
                "r": ("scene_room", partial(self._go, p.CreateRoom(MINI, file.text))),
                **({"e": edit} if can_edit(scene) else {}),
                "delete": ("remove", partial(self._ask_to_delete, file.name)),
            },
        )

    def _how_to_make(self) -> list[Line]:
        words, address = self.words, self.client.welcome.address
        command = f"{address} scene < FILE" if address else "shaguan play --scene FILE"
        lines = [[Span(words.text("scenes.new"), "title")], BLANK, words.line("scenes.how_to_edit")]
        lines += [BLANK, words.line("scenes.how_to_save"), BLANK, words.line("scenes.how_to_load")]
        lines.append([Span(command, "card")])
        warning = [Span(text, ink or "warn") for text, ink in words.line("scenes.guest")]
        return lines + [BLANK, warning] * bool(self.client.profile.code)

    def _ask_to_delete(self, name: str) -> None:
        delete = partial(self.client.send, p.DeleteScene(name))
        choices = [
            Choice(phrase("scenes.keep"), lambda: None),
            Choice(phrase("scenes.delete", name=name), delete),
        ]
        self.overlay = Picker("scenes.really_delete", choices)

    def _edit(self, scene: Scene, replaces: str) -> None:
        def save(draft: Scene, play: bool) -> None:
            names = [file.name for file, _ in self._own]
            if not self._saving:
                self._saving = names.index(replaces) if replaces in names else len(names), play
                file = p.SceneFile(draft["title"], tomli_w.dumps(draft))
                self.client.send(p.SaveScene(file, replaces * (replaces in names)))

        def ask(entry: Entry) -> None:
            self.entry = entry

        self.overlay = stack = Stack()
        stack.open(SceneEditor(stack, self.client, deepcopy(scene), ask, save))

    def draw(self, canvas: Canvas) -> None:
        career = self._career
        if career["next"] != self._offered:
            self._offered = career["next"]
            self.turn_to(list(career["scenes"]).index(self._offered))
        super().draw(canvas)

    def draw_above(self, canvas: Canvas, area: Rect) -> Rect:
        scenes = [*self._career["scenes"].values(), *(scene for _, scene in self._own), {}]
        return paint_line_up(
            canvas, area, self.words, scenes[min(self.browser.focus, len(scenes) - 1)]
        )
