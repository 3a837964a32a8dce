"""A terminal as a teletype: echo and line editing, and output that is only ever added to."""

import asyncio
from collections.abc import Callable

from shaguan.core.spelling import printable
from shaguan.tui.cells import width

LONGEST_LINE = 2020
"""The longest talk that a host can allow, and a command before it."""
DUMB_TERMINALS = ("dumb", "unknown")
QUIT_KEYS = "\x03\x04\x11"
_PROMPT = "> "
_HOLD_SECONDS, _MOST_HELD = 5.0, 100


class Console:
    def __init__(self, write: Callable[[bytes], None], *, echo: bool = True) -> None:
        """Without `echo` the terminal shows what is typed by itself, as an editor's shell does."""
        self.secret = False
        """The next line is not to be shown."""
        self.typed = ""
        self._write = write
        self._echoes = echo
        self._hidden = False
        self._escape = ""
        self._after_return = False
        self._mid_row = False
        self._unsaid: list[str] = []
        self._echo: list[str] = []
        self._holding: asyncio.TimerHandle | None = None

    def key(self, char: str) -> str | None:
        """The line, if this ends it. One that ran past the limit comes back one too long."""
        after_return, self._after_return = self._after_return, char == "\r"
        if self._in_escape(char) or (after_return and char in "\n\0"):
            return None
        self._hidden = self.secret or (self._hidden and bool(self.typed))
        if char in "\r\n":
            line, self.typed, self._mid_row = self.typed, "", False
            self._echo.append("\r\n" * self._echoes)
            return line
        if char in "\b\x7f":
            self._keep(self.typed[:-1])
        elif char == "\x15":
            self._keep("")
        elif char == "\x17":
            self._keep(self.typed[: self.typed.rstrip().rfind(" ") + 1])
        elif len(self.typed) <= LONGEST_LINE and (char := printable(char)):
            self.typed += char
            self._show(char)
        return None

    def _in_escape(self, char: str) -> bool:
        """Arrows and function keys mean nothing here, and must not become text."""
        state, self._escape = self._escape, ""
        if char == "\x1b" or (state == "\x1b" and char in "[O"):
            self._escape = char
        elif state in ("", "\x1b") or char < " ":
            return False
        elif state == "[" and char < "@":
            self._escape = state
        return True

    def _keep(self, start: str) -> None:
        self._show("\b \b" * sum(map(width, self.typed[len(start) :])))
        self.typed = start

    def _show(self, text: str) -> None:
        if text and self._echoes and not self._hidden:
            self._echo.append(text)
            self._mid_row = True

    def say(self, *lines: str) -> None:
        self._unsaid += filter(None, (printable(line).strip() for line in lines))

    def flush(self, *, prompt: bool = False, urgent: bool = False) -> None:
        """News waits a while for a line that is being typed, which it would cut in two."""
        text, self._echo = "".join(self._echo), []
        if self.typed and not (prompt or urgent) and 0 < len(self._unsaid) < _MOST_HELD:
            self._holding = self._holding or asyncio.get_running_loop().call_later(
                _HOLD_SECONDS, lambda: self.flush(urgent=True)
            )
        elif self._unsaid or prompt:
            self._stop_holding()
            rows = [""] * self._mid_row + self._unsaid
            so_far = self.typed * (self._echoes and not self._hidden)
            self._unsaid, self._mid_row = [], prompt or bool(self.typed)
            text += "".join(f"{row}\r\n" for row in rows) + (_PROMPT + so_far) * self._mid_row
        if text:
            self._write(text.encode(errors="replace"))

    def _stop_holding(self) -> None:
        if self._holding:
            self._holding.cancel()
        self._holding = None

    def close(self) -> None:
        self.typed = ""
        self.flush()
        self._stop_holding()
        self._write(b"\r\n" * self._mid_row)
