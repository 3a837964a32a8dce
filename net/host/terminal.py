"""The terminal at the far end of a plain ssh connection, as the host hands it to an app."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from shaguan.core.engine.phrase import Phrase
from shaguan.net.link import Link, Opening

MAX_COLUMNS, MAX_ROWS = 320, 100


def _ignore(*_: object) -> None:
    pass


@dataclass
class Terminal:
    term: str
    locale: str
    size: tuple[int, int]
    write: Callable[[bytes], None]
    on_input: Callable[[bytes], None] = _ignore
    on_resize: Callable[[], None] = _ignore
    early_input: bytes = b""
    """What was typed before the app was ready."""
    wants_lines: bool = False
    wants_echo: bool = True
    """An editor's shell, for one, shows what is typed by itself."""

    def __post_init__(self) -> None:
        self.on_input = self._keep

    def _keep(self, data: bytes) -> None:
        self.early_input += data


def clamp(columns: int, rows: int) -> tuple[int, int]:
    """Some clients say 0x0."""
    return min(columns or 80, MAX_COLUMNS), min(rows or 24, MAX_ROWS)


class AppRunner(Protocol):
    async def __call__(self, terminal: Terminal, link: Link, opening: Opening) -> int:
        """Runs an app and returns its exit status."""

    def in_words(self, said: Phrase) -> str:
        """In every language, a line each, for a command that runs no app."""
