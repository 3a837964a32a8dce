"""Where one player's sounds go, as far as their settings and their machine allow."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from shaguan.core.spelling import printable
from shaguan.tui.prefs import Prefs

if TYPE_CHECKING:
    from shaguan.tui.sound.loudspeaker import Loudspeaker

_BELL = "\a"
_KEEP_TITLE = "\x1b[22;2t"
_SET_TITLE = "\x1b]2;{}\x1b\\"
# A terminal that cannot keep a title falls back on its own when given an empty one.
_RESTORE_TITLE = _SET_TITLE.format("") + "\x1b[23;2t"


class Output:
    def __init__(self, prefs: Prefs) -> None:
        self.loudspeaker: Loudspeaker | None = None
        """Only where the app runs on the player's machine."""
        self.write: Callable[[str], None] = lambda codes: None
        """To the terminal, if it takes control codes."""
        self._prefs = prefs
        self._title = ""

    @property
    def can_play(self) -> bool:
        return self.loudspeaker is not None and self.loudspeaker.can_play

    @property
    def can_speak(self) -> bool:
        return self.loudspeaker is not None and self.loudspeaker.can_speak(self._prefs.language)

    def play(self, cue: str) -> None:
        if self._prefs["sound"] == "off":
            return
        if self.loudspeaker and self.loudspeaker.can_play:
            self.loudspeaker.play(f"death_{self._prefs['death_sound']}" if cue == "death" else cue)
        elif cue == "turn":
            self.write(_BELL)

    def speak(self, text: str, *, female: bool) -> None:
        if self.loudspeaker and self._prefs["voices"] == "spoken":
            self.loudspeaker.speak(text, self._prefs.language, female=female)

    def show_title(self, title: str) -> None:
        """An empty one gives the window its own back."""
        title = printable(title) if self._prefs["window_title"] == "on" else ""
        if title != self._title:
            keep = _KEEP_TITLE * (not self._title)
            self.write(keep + _SET_TITLE.format(title) if title else _RESTORE_TITLE)
            self._title = title
