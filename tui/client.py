"""What a client knows outside any game, and its way of speaking to the host."""

import time
from collections import deque

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.net import protocol as p
from shaguan.net.link import Link
from shaguan.tui.prefs import Prefs
from shaguan.tui.words import Words

_TOAST_SECONDS = 4.0
_TALK_KEPT = 200


class Client:
    def __init__(self, link: Link, prefs: Prefs, opening: p.ToHost | None) -> None:
        self.link = link
        self.prefs = prefs
        self.words = Words(prefs.language)
        self.welcome = p.Welcome(p.VERSION, "", [], "")
        self.lobby = p.Lobby([], 0)
        self.room: p.RoomState | None = None
        self.talk: deque[Phrase] = deque(maxlen=_TALK_KEPT)
        self.starting = False
        """A game has been asked for, so the room that comes first need not be shown."""
        self.quitting = False
        self._toast: tuple[Phrase, float] | None = None
        link.send(p.Hello())
        if opening:
            self.send(opening)

    def send(self, message: p.ToHost) -> None:
        self.starting = self.starting or isinstance(message, p.PlayAlone)
        self.link.send(message)

    def receive(self, message: p.ToClient) -> None:
        match message:
            case p.Welcome():
                self.welcome = message
            case p.Lobby():
                self.lobby, self.room = message, None
                self.talk.clear()
            case p.RoomState():
                self.room = message
            case p.GameView():
                self.starting = False
            case p.Said() | p.Notice():
                self.talk.append(as_talk(message))
            case p.Refused():
                self.starting = False
                self.show_toast(message.why)

    @property
    def owns_room(self) -> bool:
        return self.room is not None and self.room.people[0] == self.welcome.name

    @property
    def toast(self) -> Phrase | None:
        return self._toast[0] if self._toast and self.toast_seconds() else None

    def toast_seconds(self) -> float:
        return max(self._toast[1] - time.monotonic(), 0) if self._toast else 0

    def show_toast(self, text: Phrase | None) -> None:
        self._toast = (text, time.monotonic() + _TOAST_SECONDS) if text else None

    def switch_language(self) -> None:
        self.prefs.language = "en" if self.prefs.language == "zh" else "zh"
        self.words = Words(self.prefs.language)
        self.prefs.save()

    def switch_symbols(self) -> None:
        self.prefs.plain_symbols = not self.prefs.plain_symbols
        self.prefs.save()


def as_talk(message: p.Said | p.Notice) -> Phrase:
    if isinstance(message, p.Notice):
        return message.phrase
    return phrase("talk.said", name=message.name, seat=message.seat, text=message.text)
