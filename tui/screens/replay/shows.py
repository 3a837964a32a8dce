"""Each game's own page, as a replay shows it."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from shaguan.core.engine.camera import OPEN
from shaguan.core.engine.events import SPECTATOR
from shaguan.core.engine.phrase import Phrase
from shaguan.core.hero_kill.shapes import seat_key
from shaguan.core.replay.replay import Replay
from shaguan.net import protocol as p
from shaguan.net.link import Link
from shaguan.tui.canvas import Canvas
from shaguan.tui.client import Client
from shaguan.tui.panes.layout import lay_out
from shaguan.tui.screens.game import GamePage
from shaguan.tui.screens.hero_kill.page import HeroKillPage
from shaguan.tui.screens.mafia.page import MafiaPage
from shaguan.tui.screens.replay.hands import AllHands, paint_hands
from shaguan.tui.words import Words


class _ReplayWords(Words):
    """A page's advice to its player, or to its spectator, makes no sense here."""

    is_open = False

    def template(self, key: str, wording: int) -> str:
        if key.startswith("mafia.tip."):
            key = "replay.other_views"
        elif key == "ui.watching" and self.is_open:
            key = "replay.open_note"
        return super().template(key, wording)


class Show(GamePage):
    has_nicknames = True
    is_open = False
    _words: _ReplayWords | None = None
    panels: Sequence[str] = ()
    """Keys that open something to read."""
    panel_hints: Sequence[str] = ()

    @staticmethod
    def view_of(replay: Replay, frame: int, viewer: int) -> dict[str, Any]:
        return replay.view(frame, viewer)

    @property
    def words(self) -> Words:
        usual = super().words
        if self._words is None or self._words.language != usual.language:
            self._words = _ReplayWords(
                usual.language, lambda seat: usual.line("ui.named", seat=seat)[0]
            )
            self._words.is_open = self.is_open
        return self._words

    def set_pace(self, pace: str) -> None:
        """For its motion."""
        if self.client.room:
            self.client.room.values["pace"] = pace

    @property
    def is_playing(self) -> bool:
        return False

    def leading_seat(self) -> int:
        """From which to play on, for a view that is no seat's."""
        raise NotImplementedError

    def title(self) -> str:
        room = self.client.room
        return self.words.say("replay.title", mode=room.mode, id=room.code) if room else ""


class HeroKillShow(Show, HeroKillPage):
    has_nicknames = False
    """They follow from the room's code, which a replay must not give away."""
    panels = ("i", "d", "l", "h")
    panel_hints = ("inspect", "replay_hands", "log", "discards")

    @staticmethod
    def view_of(replay: Replay, frame: int, viewer: int) -> dict[str, Any]:
        """With everything open, each seat looks as it did to its own player."""
        view = replay.view(frame, viewer)
        own = {seat: replay.view(frame, seat) for seat in replay.seats if viewer in (OPEN, seat)}
        if viewer == OPEN:
            view |= {seat_key(seat): seen[seat_key(seat)] for seat, seen in own.items()}
        return view | {"hands": {seat: seen["hand"] for seat, seen in own.items()}}

    def leading_seat(self) -> int:
        return self.table.shape["turn"]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.is_open and not self.view["dealing"]:
            layout = lay_out(canvas.area.width, canvas.area.height, len(self.view["ring"]))
            paint_hands(canvas, layout.hand, self.words, self.table, self.view["hands"])

    def play(self, key: str) -> None:
        if key == "h":
            self.overlay = AllHands(self.table, self.view["hands"])
        else:
            super().play(key)


class MafiaShow(Show, MafiaPage):
    panels = ("i", "v", "l")
    panel_hints = ("votes", "inspect", "log")

    def leading_seat(self) -> int:
        return next((seat for seat in self.town.seats if seat not in self.town.deaths), 1)


SHOWS: dict[str, type[Show]] = {"hero_kill": HeroKillShow, "mafia": MafiaShow}


def put_on(
    client: Client, replay: Replay, replay_id: str, frame: int, viewer: int, log: list[Phrase]
) -> Show:
    """The page gets a client of its own, in a room of its own, whose messages go nowhere."""
    heading, kind = replay.heading, SHOWS[replay.heading.game]
    apart = copy(client)
    apart.link, apart.profile = Link(), p.Profile("", 0, False, "", "", [], {})
    apart.room = p.RoomState(
        replay_id, heading.mode, "", [], [], [], {}, [], "", True, False, False
    )
    apart.room.values["nicknames"] = kind.has_nicknames
    view = kind.view_of(replay, frame, viewer)
    show = kind(apart, p.GameView(heading.game, max(viewer, SPECTATOR), view, log, []))
    show.is_open = viewer == OPEN
    names = dict(heading.names)
    show.receive(p.Occupants([p.Occupant(seat, names.get(seat, "")) for seat in replay.seats]))
    return show
