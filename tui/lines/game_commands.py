"""The commands of every game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from shaguan.net import protocol as p
from shaguan.tui.lines.menu import Blank, Choice, Menu
from shaguan.tui.lines.place import Command, number_in

if TYPE_CHECKING:
    from shaguan.tui.lines.game import Game


def game_commands(game: Game) -> dict[str, Command]:
    client, dialogue = game.client, game.dialogue
    own = {
        "table": Command(lambda: game.say(*game.table())),
        "seat": Command(partial(_describe_seat, game), takes_text=True),
        "log": Command(partial(_read_log, game), takes_text=True),
        "say": Command(game.talk, takes_text=True),
        "team": Command(partial(_talk_aside, game), takes_text=True),
    }
    if game.is_playing:
        own |= {
            "hint": Command(partial(_ask_coach, game)),
            "follow": Command(partial(_follow_hint, game)),
            "auto": Command(partial(_switch_autopilot, game)),
            "skip": Command(partial(_skip, game)),
        }
    elif game.winners is None and client.room:
        own["sit"] = Command(partial(client.send, p.JoinRoom(client.room.code)))
    if game.winners is None and client.owns_room:
        own["pace"] = Command(partial(dialogue.open, partial(_paces, game)))
        own["pause"] = Command(partial(client.send, p.SetPaused(not game.paused)))
    return own | {"leave": Command(partial(_leave_room, game))}


def _describe_seat(game: Game, typed: str) -> None:
    seat = number_in(typed) if typed else game.seat
    if seat is not None and seat in game.seats:
        game.say(*game.about_seat(seat))
    else:
        game.note("lines.which_seat", most=len(game.seats))


def _read_log(game: Game, typed: str) -> None:
    game.read_log(number_in(typed))


def _talk_aside(game: Game, text: str) -> None:
    """A command of its own, so that a secret typed too slowly never reaches the table."""
    channel = next(filter(None, game.channels), "")
    if not channel:
        game.note("lines.no_team")
    elif text:
        game.client.send(p.Say(text, channel))
    else:
        game.dialogue.ask(Blank(game.words.text("lines.say_what"), partial(_talk_aside, game)))


def _ask_coach(game: Game) -> None:
    if game.asking:
        game.dialogue.request(p.AskHint(game.asking.question.number), p.Hint, brief=True)
    else:
        game.note("coach.not_asked")


def _follow_hint(game: Game) -> None:
    if game.asking and game.asking.hint:
        game.asking.answer(game.asking.hint.picks)
    else:
        game.note("lines.no_hint")


def _switch_autopilot(game: Game) -> None:
    if game.asking:
        game.asking.pending = True
    game.client.send(p.SetAutopilot(not game.occupant(game.seat).autopilot))


def _skip(game: Game) -> None:
    if game.can_skip:
        game.client.send(p.SkipToEnd())
    else:
        game.note("game.skip_when")


def _paces(game: Game) -> Menu:
    def set_pace(pace: str) -> None:
        game.client.send(p.SetOption("pace", pace))
        game.note("game.pace", pace=pace)
        game.dialogue.close()

    words = game.words
    paces = [Choice(words.name("value", pace), partial(set_pace, pace)) for pace in p.PACES]
    return Menu([words.text("setting.pace.brief")], paces)


def _leave_room(game: Game) -> None:
    def sure() -> Menu:
        yes = Choice(game.words.text("lines.give_up_seat"), partial(_give_up_seat, game))
        return Menu([game.words.text("game.really_leave")], [yes])

    if game.is_playing:
        game.dialogue.open(sure)
    else:
        _give_up_seat(game)


def _give_up_seat(game: Game) -> None:
    game.dialogue.request(p.LeaveRoom(), p.Lobby)
