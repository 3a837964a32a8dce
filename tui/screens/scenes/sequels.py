"""What a game's page offers because of scenes: to save the position, and the next to play."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import phrase
from shaguan.net import protocol as p
from shaguan.tui.client import Client
from shaguan.tui.panes.entry import Entry
from shaguan.tui.panes.picker import Choice, Picker

if TYPE_CHECKING:
    from shaguan.tui.screens.game import GamePage

Ways = dict[str, Callable[[], None]]
"""By their names under `results`."""


def offer_to_save(page: GamePage) -> None:
    client = page.client

    def ask_for_name() -> None:
        page.entry = Entry(
            "scenes.name_it", p.LONGEST_SCENE_NAME, lambda name: client.send(p.SavePosition(name))
        )

    if not page.alone:
        client.show_toast(phrase("scenes.not_alone"))
    elif not page.decision:
        client.show_toast(phrase("scenes.not_asked"))
    else:
        choices = [
            Choice(phrase("scenes.save_yes"), ask_for_name),
            Choice(phrase("scenes.save_no"), lambda: None),
        ]
        page.overlay = Picker("scenes.save_position", choices)


def with_sequel(page: GamePage, ways: Ways) -> Ways:
    if not (sequel := _sequel(page)):
        return ways
    return sequel | {"to_list" if name == "onward" else name: ways[name] for name in ways}


def _sequel(page: GamePage) -> Ways:
    """A lesson leads on even if it was lost."""
    client, room = page.client, page.client.room
    if room is None or room.mode not in client.careers or not (page.alone and page.seat):
        return {}
    career = client.careers[room.mode]
    if "lesson" in room.values:
        later = career["lessons"][career["lessons"].index(room.values["lesson"]) + 1 :]
        if not later:
            return {"real_game": partial(_move_on, client, p.PlayAlone(client.welcome.modes[0]))}
        lesson = p.PlayAlone(room.mode, {"lesson": later[0]}, pace=room.values["pace"])
        return {"next_lesson": partial(_move_on, client, lesson)}
    if "scene" not in room.values or page.seat not in (page.winners or ()):
        return {}
    following = str(int(room.values["scene"]) + 1)
    if following not in career["scenes"]:
        return {}
    return {"next_scene": partial(_play_scene, client, following)}


def _move_on(client: Client, game: p.PlayAlone) -> None:
    if game.mode not in client.careers:
        client.errands.clear()
    client.send(p.LeaveRoom())
    client.send(game)


def _play_scene(client: Client, number: str) -> None:
    client.send(p.SetOption("scene", number))
    client.send(p.Start())
