"""The modes that begin at a menu of their own, and come back to it after each game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from shaguan.net import protocol as p
from shaguan.tui.lines import lore
from shaguan.tui.lines.campaign import Campaign
from shaguan.tui.lines.menu import Choice, Menu
from shaguan.tui.lines.place import Place


@dataclass(frozen=True, kw_only=True)
class _Course:
    """A mode that is a list of games."""

    mode: str
    option: str
    brings_career: p.ToHost
    parts: str
    done: str
    """This and `parts` are keys of the career."""
    name_key: str

    def __call__(self, place: Place, last: Mapping[str, Any]) -> None:
        place.dialogue.open(partial(self._menu, place))
        place.dialogue.request(self.brings_career, p.Career)

    def _menu(self, place: Place) -> Menu:
        words, mode, choices = place.words, self.mode, []
        career = place.client.careers.get(mode, {})
        for part in career.get(self.parts, ()):
            done = words.text("lines.done") * (part in career[self.done])
            label = words.listed([words.text(self.name_key.format(part)), done])
            play = p.PlayAlone(mode, {self.option: part})
            choices.append(Choice(label, partial(place.dialogue.request, play, p.RoomState)))
        return Menu(lore.mode(words, mode)[:1], choices)


ERRANDS: dict[str, Callable[[Place, Mapping[str, Any]], object]] = {
    "tutorial": _Course(
        mode="tutorial",
        option="lesson",
        brings_career=p.AskScenes(),
        parts="lessons",
        done="done",
        name_key="lesson.{}.name",
    ),
    "campaign": Campaign,
    "scenes": _Course(
        mode="scenes",
        option="scene",
        brings_career=p.AskCareer("scenes"),
        parts="scenes",
        done="won",
        name_key="setting.scene.{}",
    ),
}
"""Each is also given the options of the game that it comes back from."""
