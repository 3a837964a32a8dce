"""The modes that begin at a menu of their own, and come back to it after each game."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from shaguan.net import protocol as p
from shaguan.tui.lines.campaign import Campaign
from shaguan.tui.lines.menu import Choice, Menu
from shaguan.tui.lines.place import Place


def _course(mode: str, option: str, parts: str, done: str, name: str, place: Place) -> None:
    """A mode that is a list of games. `parts` and `done` are keys of its career."""

    def menu() -> Menu:
        words, career = place.words, place.client.careers.get(mode, {})
        choices = []
        for part in career.get(parts, ()):
            label = [
                words.text(name.format(part)),
                words.text("lines.done") * (part in career[done]),
            ]
            play = partial(place.dialogue.request, p.PlayAlone(mode, {option: part}), p.RoomState)
            choices.append(Choice(words.listed(label), play))
        return Menu(
            [words.headed(words.name("mode", mode), words.text(f"mode.{mode}.brief"))], choices
        )

    place.dialogue.open(menu)
    place.dialogue.request(p.AskCareer(mode), p.Career)


ERRANDS: dict[str, Callable[[Place, Mapping[str, Any]], object]] = {
    "campaign": Campaign,
    "scenes": lambda place, _: _course(
        "scenes", "scene", "scenes", "won", "setting.scene.{}", place
    ),
}
"""Each is also given the options of the game that it comes back from."""
