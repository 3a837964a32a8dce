"""The campaign's page: which view is up, and what it asks of the host."""

from collections.abc import Callable
from functools import partial
from typing import Any

from shaguan.core.engine.phrase import phrase
from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.client import Client
from shaguan.tui.panes.bars import above_foot, is_narrow, paint_foot, paint_header
from shaguan.tui.panes.picker import Choice, Picker
from shaguan.tui.screens.campaign.gate import Gate
from shaguan.tui.screens.campaign.maker import Maker
from shaguan.tui.screens.campaign.road import Road
from shaguan.tui.screens.campaign.stalls import School, Shop
from shaguan.tui.screens.campaign.view import Facts, View
from shaguan.tui.screens.page import Page
from shaguan.tui.words import Line, Span

_TABS = ("road", "school", "shop")
_KEPT_OPTIONS = ("bots", "pace", "time_limit", "decks")
"""What the last stage was played with, the next is too."""


class CampaignPage(Page):
    def __init__(self, mode: str, client: Client) -> None:
        super().__init__(client)
        self.mode = self.fight = mode
        """The fight of the campaign proper has the name of the mode."""
        self.options: dict[str, Any] = {"bots": "normal", "time_limit": False}
        self._gate = Gate(self)
        self._camp: list[View] = []
        self._view: View = self._gate
        client.careers.pop(mode, None)
        client.send(p.AskCareer(mode))

    @property
    def career(self) -> Facts:
        return self.client.careers.get(self.mode, {})

    @property
    def disciple(self) -> Facts:
        """The character for the fight in hand. With none, its `master` is empty."""
        disciple: Facts = self.career["fights"][self.fight]
        return disciple

    @property
    def view(self) -> View:
        is_deserted = self._view in self._camp and not self.disciple["master"]
        return self._gate if is_deserted else self._view

    def open_camp(self, fight: str) -> None:
        self.fight, self._camp = fight, [Road(self), School(self), Shop(self)]
        self._view = self._camp[0]

    def open_maker(self, fight: str) -> None:
        self.fight, self._view = fight, Maker(self)

    def change(self, deed: str, what: str = "", fight: str = "") -> None:
        wanted = {"fight": fight or self.fight, "do": deed} | ({"what": what} if what else {})
        self.client.send(p.ChangeCareer(self.mode, wanted))

    def confirm(self, title: str, *choices: tuple[str, Callable[[], None]]) -> None:
        self.overlay = Picker(title, [Choice(phrase(label), take) for label, take in choices])

    def march(self) -> None:
        start = p.PlayAlone(self.mode, {**self.options, "fight": self.fight})
        if self.client.lobby.kept_seat:
            self._ask_about_kept_game(start)
        else:
            self.client.send(start)

    def _ask_about_kept_game(self, giving_up: p.ToHost) -> None:
        send, back = self.client.send, p.JoinRoom(self.client.lobby.kept_seat)
        ways = {
            "camp.kept_return": partial(send, back),
            "camp.kept_give_up": partial(send, giving_up),
        }
        self.confirm("camp.kept", *ways.items())

    def receive(self, message: p.ToClient) -> None:
        if isinstance(message, p.RoomState) and message.mode == self.mode:
            self.options = {key: message.values[key] for key in _KEPT_OPTIONS}
            self.open_camp(message.values["fight"])
        elif isinstance(message, p.Refused) and message.why.key == "host.career_in_use":
            self._ask_about_kept_game(p.LeaveRoom())
        chosen = self._view.chosen if isinstance(self._view, Maker) else ""
        if isinstance(message, p.Career) and chosen and chosen == self.disciple["master"]:
            self.open_camp(self.fight)

    def hints(self) -> list[str]:
        if not self.career:
            return ["back"]
        hints = self.view.hints()
        if self.view in self._camp:  # Ahead of the hints that a narrow screen can do without.
            hints.insert(1, f"camp_after_{_TABS[self._camp.index(self.view)]}")
        return [*hints, "back", "help"]

    def act(self, key: str) -> None:
        view = self.view if self.career else self._gate
        if key in ("escape", "q") and view is self._gate:
            self.client.errands.remove(self)
        elif key in ("escape", "q"):
            self._view = self._gate
        elif view in self._camp and key in ("tab", "shift+tab"):
            by = 1 if key == "tab" else -1
            self._view = self._camp[(self._camp.index(view) + by) % len(self._camp)]
        elif view in self._camp and key in ("1", "2", "3"):
            self._view = self._camp[int(key) - 1]
        elif self.career:
            view.act(key)

    def open_help(self, start: int = 0) -> None:
        self.overlay = self._gate.manual()

    def draw(self, canvas: Canvas) -> None:
        words, title = self.words, self.words.name("mode", self.mode)
        if self.career and self.view in self._camp:
            purse = [words.say(f"camp.{key}", **self.disciple) for key in ("purse", "purse_short")]
            paint_header(canvas, words, title, self._tabs(is_narrow(canvas.area)), *purse)
        else:
            paint_header(canvas, words, title, [], "")
        body, foot = above_foot(canvas.area)
        if self.career:
            self.view.draw(canvas, body)
        if not self.overlay:
            line = self.toast_line() or (self.view.foot() if self.career else [])
            paint_foot(canvas, foot, line, centred=True)

    def _tabs(self, narrow: bool) -> Line:
        line: Line = []
        for number, (tab, view) in enumerate(zip(_TABS, self._camp, strict=True), 1):
            name = "legend" if tab == "road" and self.fight != self.mode else tab
            label = f"{number} " * (not narrow) + self.words.text(f"camp_tab.{name}")
            is_up = view is self._view
            line.append(Span(f"[{label}]" if is_up else f" {label} ", "title" if is_up else "soft"))
        return line
