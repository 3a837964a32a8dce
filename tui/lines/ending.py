"""The result of any game, and the choice of what to do next."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from shaguan.net import protocol as p
from shaguan.tui.lines.errands import ERRANDS
from shaguan.tui.lines.menu import Choice, Menu
from shaguan.tui.lines.records import own_scores, seat_scores

if TYPE_CHECKING:
    from shaguan.tui.lines.game import Game


def result(game: Game, winners: list[int]) -> list[str]:
    words, own = game.words, "won" if game.seat in winners else "lost"
    verdict = "drawn" if not winners else own if game.seat in game.seats else "over"
    rows = [words.headed(words.text("results.title"), words.text(f"results.{verdict}"))]
    for seat in game.seats:
        won = words.text("lines.won") * (seat in winners)
        rows.append(
            words.listed([game.roll_line(seat), won, *seat_scores(words, game.scores, seat)])
        )
    return [*rows, *own_scores(words, game.scores)]


def _go_on(game: Game, room: p.RoomState) -> None:
    game.dialogue.onward = room
    game.dialogue.request(p.LeaveRoom(), p.Lobby)


def what_next(game: Game) -> Menu:
    words, owns, request = game.words, game.client.owns_room, game.dialogue.request
    to_room = partial(setattr, game, "dismissed", True)
    choices = [
        *[Choice(words.text("results.again"), partial(request, p.Start(), p.GameView))] * owns,
        Choice(words.text("results.settings" if owns else "results.wait_again"), to_room),
        Choice(words.text("results.leave"), partial(request, p.LeaveRoom(), p.Lobby), 0),
    ]
    room = game.client.room
    if room and room.mode in ERRANDS and owns:
        choices.insert(0, Choice(words.text("results.onward"), partial(_go_on, game, room)))
    if replay := game.client.last_replay:
        watch = partial(request, p.AskReplay(replay), p.ReplayFile)
        choices.append(Choice(words.text("results.replay"), watch))
    return Menu([words.text("lines.what_next")], choices)
