"""What a client knows outside any game, and its way of speaking to the host."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.net import protocol as p
from shaguan.net.link import Link, Opening
from shaguan.tui.history import History
from shaguan.tui.keymap import Keymap
from shaguan.tui.prefs import Prefs
from shaguan.tui.sound.output import Output
from shaguan.tui.words import Words, learn

if TYPE_CHECKING:
    from shaguan.tui.screens.page import Page

_TOAST_SECONDS = 4.0
_TALK_KEPT = 100


class Client:
    def __init__(self, link: Link, prefs: Prefs, opening: Opening) -> None:
        self.link = link
        self.prefs = prefs
        self.words = Words(prefs.language)
        self.sound = Output(prefs)
        self.challenge: p.Challenge | None = None
        self.welcome = p.Welcome(p.VERSION, [], "", 0)
        self.profile = p.Profile("", 0, False, "", "", [], {})
        self.lobby = p.Lobby([], [], 0)
        self.room: p.RoomState | None = None
        self.careers: dict[str, dict[str, Any]] = {}
        """By mode, as the host last showed them."""
        self.last_replay = ""
        """The id of the replay of the game that has just ended."""
        self.errands: list[Page] = []
        """Pages opened from the lobby. The last stands in its place, and again after a game."""
        self.talk = History(_TALK_KEPT)
        self.starting = True
        """The page to show is not known yet, and those on the way to it need not flash by."""
        self.quitting = False
        self._request = opening.request
        self._awaiting_game = False
        self._on_profile: Callable[[], None] | None = None
        self._toast: tuple[Phrase, float] | None = None
        link.send(opening.hello)

    def send(self, message: p.ToHost) -> None:
        if isinstance(message, p.PlayAlone):
            self.starting = self._awaiting_game = True
        self.link.send(message)

    def change_profile(self, change: p.ToHost, then: Callable[[], None]) -> None:
        """`then` is called if the host agrees. Until it has answered, no other change is sent."""
        if self._on_profile is None:
            self._on_profile = then
            self.send(change)

    def receive(self, message: p.ToClient) -> None:
        match message:
            case p.Challenge():
                self.challenge, self.starting = message, False
            case p.Welcome():
                self.welcome, self.challenge = message, None
                if message.texts:
                    learn(message.texts)
                if self._request:
                    self.send(self._request)
            case p.Profile():
                if self.shared and not self.profile.name:
                    self.prefs.absorb(message.prefs)
                    self.words = Words(self.prefs.language)
                self.profile = message
                then, self._on_profile = self._on_profile, None
                if then:
                    then()
            case p.Career():
                self.careers[message.mode] = message.view
            case p.Lobby() | p.RoomState():
                self._arrive(message)
            case p.GameView():
                self.starting = self._awaiting_game = False
            case p.GameEnded():
                self.last_replay = message.replay
            case p.Said() | p.Notice():
                self.talk.append(as_talk(message))
            case p.Refused():
                self.starting = self._awaiting_game = False
                self._on_profile = None
                self.show_toast(message.why)

    def _arrive(self, place: p.Lobby | p.RoomState) -> None:
        room = place if isinstance(place, p.RoomState) else None
        if (room and room.code) != (self.room and self.room.code):
            self.talk.clear()
        if isinstance(place, p.Lobby):
            self.lobby = place
        self.room, self.starting = room, self._awaiting_game

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def shared(self) -> bool:
        """Whether other people can reach this host."""
        return bool(self.welcome.address)

    @property
    def owns_room(self) -> bool:
        return self.room is not None and self.room.owner == self.name

    @property
    def toast(self) -> Phrase | None:
        return self._toast[0] if self._toast and self.toast_seconds() else None

    def toast_seconds(self) -> float:
        return max(self._toast[1] - time.monotonic(), 0) if self._toast else 0

    def show_toast(self, text: Phrase | None) -> None:
        self._toast = (text, time.monotonic() + _TOAST_SECONDS) if text else None

    def cycle(self, pref: str) -> None:
        """Moves one of the player's settings on to its next value, and keeps it."""
        self.prefs.cycle(pref)
        self.words = Words(self.prefs.language)
        self._keep_prefs()

    def rebind(self, keymap: Keymap) -> None:
        self.prefs.rebind(keymap)
        self._keep_prefs()

    def _keep_prefs(self) -> None:
        if self.shared and self.name:
            self.send(p.SavePrefs(self.prefs.kept))

    def way_back(self) -> Phrase | None:
        """For a guest, who needs a code to return to a seat."""
        code = self.profile.code
        return phrase("account.way_back", code=code) if code and self.shared else None


def as_talk(message: p.Said | p.Notice) -> Phrase:
    return message.phrase if isinstance(message, p.Notice) else message.as_phrase()
