"""The pages that open from the lobby's menu."""

from collections.abc import Callable

from shaguan.net import protocol as p
from shaguan.tui.client import Client
from shaguan.tui.screens.page import Page
from shaguan.tui.screens.records.page import RecordsPage

ERRANDS: dict[str, Callable[[Client], Page]] = {"records": RecordsPage}
"""By the name of the menu's entry. A page leaves by taking itself off `client.errands`."""


def start_mode(client: Client, mode: str) -> None:
    """A mode with a page of its own begins there."""
    if mode in ERRANDS:
        client.errands.append(ERRANDS[mode](client))
    else:
        client.send(p.PlayAlone(mode))
