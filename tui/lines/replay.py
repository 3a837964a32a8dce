"""A replay, read out a turn at a time."""

import logging
from collections.abc import Callable
from functools import partial

from shaguan.core.engine.camera import OPEN
from shaguan.core.engine.events import SPECTATOR
from shaguan.core.replay.replay import Replay
from shaguan.net import protocol as p
from shaguan.tui.lines.game import Game
from shaguan.tui.lines.menu import Choice, Menu
from shaguan.tui.lines.place import Command, Place
from shaguan.tui.screens.replay.playhead import Playhead
from shaguan.tui.screens.replay.shows import SHOWS

log = logging.getLogger(__name__)


class Replaying(Place):
    def __init__(self, under: Place, replay: Replay, kind: type[Game]) -> None:
        super().__init__(under.dialogue)
        self.under = under
        self.closed = False
        self._kind = kind
        self._head = Playhead(replay, self.client.profile.muted)

    def receive(self, message: p.ToClient) -> None:
        self.under.receive(message)

    def commands(self) -> dict[str, Command]:
        own = {
            "table": Command(partial(self._guarded, self._read_table)),
            "leave": Command(self._close),
        }
        return own | super().commands()

    def prompt(self) -> Menu:
        words, head = self.words, self._head
        steps: dict[str, Callable[[], None]] = {
            "next": self._read_on,
            "previous": self._read_previous,
            "table": self._read_table,
            "view": partial(self.dialogue.open, self._views),
            "start": partial(self._go_to, 0),
            "end": partial(self._go_to, head.last),
        }
        choices = [
            Choice(words.text(f"lines.replay.{name}"), partial(self._guarded, step))
            for name, step in steps.items()
        ]
        title = words.say("replay.title", mode=head.replay.heading.mode)
        return Menu([title], [*choices, Choice(words.text("lines.replay.close"), self._close, 0)])

    def _guarded(self, step: Callable[[], None]) -> None:
        """Only a game knows what its views must hold, and a file may hold anything."""
        try:
            step()
        except Exception:
            log.exception("a replay could not be read out")
            self.note("replay.unsound")

    def _game(self) -> Game:
        head, heading = self._head, self._head.replay.heading
        view = SHOWS[heading.game].view_of(head.replay, head.frame, head.viewer)
        start = p.GameView(heading.game, max(head.viewer, SPECTATOR), view, [], [])
        game = self._kind(self.dialogue, start)
        game.occupants = {seat: p.Occupant(seat, name) for seat, name in heading.names}
        return game

    def _read_on(self) -> None:
        head, heading = self._head, self._head.replay.heading
        later = (frame for frame in head.replay.turns if frame > head.frame + 1)
        stop, lines = next(later, head.last + 1), []
        while not head.at_end:
            head.forward()
            if head.frame >= stop:
                head.back()
                head.frame = stop - 1
                break
            lines.append(head.said.as_phrase() if head.said else head.event)
        game = self._game()
        self.say(*(game.told(line) for line in lines if line))
        if head.at_end:
            self.say(game.words.say("replay.the_end", seats=heading.winners, cut=heading.cut))

    def _read_previous(self) -> None:
        head = self._head
        head.jump(-2)
        head.go_to(head.frame - 1)
        self._read_on()

    def _go_to(self, frame: int) -> None:
        self._head.go_to(frame)
        self._read_on()

    def _read_table(self) -> None:
        self.say(*self._game().table())

    def _views(self) -> Menu:
        def look_from(viewer: int) -> None:
            self._head.viewer = viewer
            self.dialogue.close()

        words = self.words
        names = {seat: words.say("ui.seat", number=seat) for seat in self._head.replay.seats}
        names |= {OPEN: words.text("replay.open"), SPECTATOR: words.text("replay.public")}
        choices = [
            Choice(name, partial(look_from, viewer), viewer if viewer > SPECTATOR else None)
            for viewer, name in names.items()
        ]
        return Menu([words.text("replay.whose_view")], choices)

    def _close(self) -> None:
        self.closed, self.client.quitting = True, not self.client.name
