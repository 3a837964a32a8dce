"""The pages that open from the lobby's menu."""

from collections.abc import Callable
from functools import partial

from shaguan.net import protocol as p
from shaguan.tui.client import Client
from shaguan.tui.screens.campaign.page import CampaignPage
from shaguan.tui.screens.page import Page
from shaguan.tui.screens.records.page import RecordsPage
from shaguan.tui.screens.scenes.page import ScenesPage
from shaguan.tui.screens.scenes.tutorial import TutorialPage

ERRANDS: dict[str, Callable[[Client], Page]] = {
    "campaign": partial(CampaignPage, "campaign"),
    "scenes": ScenesPage,
    "tutorial": TutorialPage,
    "records": RecordsPage,
}
"""By the name of the menu's entry. A page leaves by taking itself off `client.errands`."""


def start_mode(client: Client, mode: str) -> None:
    """A mode with a page of its own begins there."""
    if mode in ERRANDS:
        client.errands.append(ERRANDS[mode](client))
    else:
        client.send(p.PlayAlone(mode))


def follow_game(client: Client, message: p.ToClient) -> None:
    """However a game of such a mode began, its page hears of the room and is the way on."""
    room = client.room
    if room and room.mode in ERRANDS and isinstance(message, p.GameView | p.RoomState):
        if isinstance(message, p.GameView) and message.seat and not client.errands:
            start_mode(client, room.mode)
        for page in client.errands:
            page.receive(room)
