"""Going on line by line from where the full screen was, on the same connection."""

from shaguan.net import protocol as p
from shaguan.tui.screens.game import GamePage
from shaguan.tui.screens.mafia.page import MafiaPage
from shaguan.tui.screens.page import Page
from shaguan.tui.screens.replay.page import ReplayPage

_LOG_HANDED_OVER = 200


def messages_behind(page: Page) -> list[p.ToClient]:
    """What the host would send to someone who came to this page now."""
    if isinstance(page, ReplayPage):
        return messages_behind(page.under)
    if not isinstance(page, GamePage):
        return [page.client.challenge] if page.client.challenge else []
    game, notes = "hero_kill", []
    if isinstance(page, MafiaPage):
        game, notes = "mafia", list(page.notes.items())
    log = page.history.last(_LOG_HANDED_OVER)
    known: list[p.ToClient] = [
        p.GameView(game, page.seat, page.view, log, page.channels, notes),
        p.Occupants(list(page.occupants.values())),
    ]
    if page.decision:
        known.append(page.decision.question)
    if page.waiting:
        left = page.countdown.left if page.countdown else 0
        known.append(p.Waiting(page.waiting.prompt, page.waiting.seats, left))
    known += filter(None, [page.scores])
    return known if page.winners is None else [*known, p.GameEnded(page.winners)]
