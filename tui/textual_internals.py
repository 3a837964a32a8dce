"""Every use of Textual's private API. tests/tui/test_textual_internals.py notices if it moves."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import textual.app
from rich.color import ColorSystem
from rich.console import Console
from textual import constants
from textual._compositor import CompositorUpdate
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

__all__ = ["BareScreen", "ContainedApp", "XTermParser", "laid_out_size", "show_patches"]


def _tame_textual() -> None:
    # Apps that share a process must not swap sys.stdout for each other.
    vars(textual.app).update(redirect_stdout=nullcontext, redirect_stderr=nullcontext)
    # Input methods go wrong under the Kitty keyboard protocol.
    vars(constants).update(DISABLE_KITTY_KEY=True)
    # These caches hold on to their first argument, and so to every app that has ever run.
    for owner, name in ((XTermParser, "_parse_extended_key"), (StylesCache, "get_inner_outer")):
        setattr(owner, name, getattr(owner, name).__wrapped__)


_tame_textual()


class ContainedApp(App[None]):
    """An app that takes nothing from the host's environment and shows no traceback."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.console._color_system = ColorSystem.TRUECOLOR

    def _get_default_css(self) -> list[Any]:
        # Nothing here is styled by CSS, and each app would parse and keep its own copy.
        return []

    def crashed(self, error: Exception) -> None:
        raise NotImplementedError

    def in_context(self) -> AbstractContextManager[None]:
        return self._context()

    @property
    def is_leaving(self) -> bool:
        return self._exit

    def write_control(self, sequence: str) -> None:
        """For the terminal itself, outside any frame."""
        if self._driver:
            self._driver.write(sequence)

    def _handle_exception(self, error: Exception) -> None:
        # Textual would print every local variable, hands included.
        self.crashed(error)


class BareScreen(Screen[None]):
    def _get_default_css(self) -> list[Any]:
        return []

    def _extend_compose(self, widgets: list[Widget]) -> None:
        """No tooltip and no rack of toasts."""


def laid_out_size(screen: Screen[Any]) -> Size:
    """During a resize, `screen.size` runs ahead of the size that rows are asked for in."""
    return screen._compositor.size


class _Patches(CompositorUpdate):
    def __init__(self, patches: Iterable[tuple[int, int, str]]) -> None:
        self.patches = patches

    def render_segments(self, console: Console) -> str:
        return "".join([f"\x1b[{y + 1};{x + 1}H{one}" for x, y, one in self.patches])

    def __rich__(self) -> str:
        return ""


def show_patches(screen: Screen[Any], patches: Iterable[tuple[int, int, str]]) -> None:
    """Sends each patch to its x and y now. `refresh` would wait for a timer and send whole rows."""
    screen.app._display(screen, _Patches(patches))
