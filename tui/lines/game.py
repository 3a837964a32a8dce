"""What every game shares: its events as they happen, the open question, and the result."""

from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.picks import Pick
from shaguan.net import protocol as p
from shaguan.tui.client import as_talk
from shaguan.tui.history import History
from shaguan.tui.lines import ending
from shaguan.tui.lines.aloud import Aloud
from shaguan.tui.lines.asking import Asking
from shaguan.tui.lines.clock import Clock
from shaguan.tui.lines.dialogue import Dialogue
from shaguan.tui.lines.game_commands import game_commands
from shaguan.tui.lines.menu import Choice, Menu
from shaguan.tui.lines.place import Command, Place
from shaguan.tui.words import Span

_LOG_KEPT, _RECENT = 200, 10


class Game(Place):
    def __init__(self, dialogue: Dialogue, start: p.GameView) -> None:
        super().__init__(dialogue)
        self.seat, self.view, self.channels = start.seat, start.view, start.channels
        self.history = History(_LOG_KEPT, start.log[-_LOG_KEPT:])
        self.occupants: dict[int, p.Occupant] = {}
        self.asking: Asking | None = None
        self.winners: list[int] | None = None
        self.scores: p.Scores | None = None
        self.dismissed = False
        self.paused = False
        self._clock = Clock(self)
        self._waiting: p.Waiting | None = None
        self._last_awaited: list[int] = []
        self._could_skip = False
        self._always_holds = False

    @property
    def words(self) -> Aloud:
        return Aloud(self.client.prefs.language, self.name_seat)

    def name_seat(self, seat: int) -> Span:
        raise NotImplementedError

    @property
    def seats(self) -> list[int]:
        raise NotImplementedError

    @property
    def is_out(self) -> bool:
        """Whether this player has nothing more to decide."""
        raise NotImplementedError

    def table(self) -> list[str]:
        raise NotImplementedError

    def about_seat(self, seat: int) -> list[str]:
        raise NotImplementedError

    def roll_line(self, seat: int) -> str:
        raise NotImplementedError

    def label(self, asking: Asking, pick: Pick) -> str:
        raise NotImplementedError

    def about(self, asking: Asking, pick: Pick) -> list[str]:
        is_seat = pick.kind == "seat"
        return self.about_seat(int(pick.value)) if is_seat else [self.label(asking, pick)]

    def heading(self, asking: Asking) -> list[str]:
        words, (key, args) = self.words, asking.prompt
        about_me = args.get("target") == self.seat and words.has(f"{key}_me")
        asked = words.say(f"{key}_me" if about_me else key, **args)
        if asking.question.can_hold and not asking.held:
            return [asked, words.text("lines.hold_it")]
        return [asked] if asking.menu.picks else [asked, self._clock.told]

    def footing(self, asking: Asking) -> list[str]:
        return []

    def extras(self, asking: Asking) -> list[Choice]:
        """Choices beside those that the host offers."""
        return []

    def on_change(self) -> None:
        """The view has changed."""

    def told(self, event: Phrase) -> str:
        return self.words.tell(event)

    def occupant(self, seat: int) -> p.Occupant:
        return self.occupants.get(seat) or p.Occupant(seat, "")

    @property
    def is_playing(self) -> bool:
        return bool(self.seat) and self.winners is None

    @property
    def can_skip(self) -> bool:
        room = self.client.room
        alone = room is None or len(room.people) + len(room.watchers) == 1
        return self.is_playing and alone and self.is_out

    def arrive(self) -> None:
        client, room = self.client, self.client.room
        if room:
            self.note(
                "ui.title", mode=room.mode, code=room.code * (client.shared and not room.sealed)
            )
            self._follow_room(room)
        self.note("lines.at_table" if self.seat else "lines.watching", seat=self.seat)
        if self.seat and (way_back := client.way_back()):
            self.say(self.words.tell(way_back))
        self.read_log()

    def leave(self) -> None:
        self._clock.stop()

    def receive(self, message: p.ToClient) -> None:
        asking = self.asking
        match message:
            case p.Update():
                self._update(message)
            case p.Said() | p.Notice():
                self._record(as_talk(message))
            case p.Waiting():
                self._wait(message)
            case p.Question():
                self._open(message)
            case p.NextMenu() if asking and message.question == asking.question.number:
                asking.show(message.menu)
            case p.Hint() if asking and message.question == asking.question.number:
                asking.hint, tell = message, self.words.tell
                self.note("lines.hint", move=tell(message.move), why=tell(message.why))
            case p.Closed() if asking:
                self._close(asking)
            case p.Occupants():
                was = self.occupant(self.seat).autopilot
                self.occupants = {one.seat: one for one in message.seats}
                if self.occupant(self.seat).autopilot != was:
                    self.note("lines.autopilot", on=not was)
            case p.RoomState():
                self._follow_room(message)
            case p.Scores():
                self.scores = message
            case p.GameEnded():
                self._end(message.winners)
            case p.Refused():
                if asking:
                    asking.pending = False
                super().receive(message)

    def _record(self, line: Phrase) -> None:
        self.history.append(line)
        self.say(self.told(line))

    def _update(self, update: p.Update) -> None:
        update.apply_to(self.view)
        self.on_change()
        if update.channels is not None:
            self.channels = update.channels
        if not update.aside:
            self._waiting = None
        if update.event:
            self._record(update.event)
        if self.can_skip and not self._could_skip:
            self._could_skip = True
            self.note("lines.may_skip")

    def _follow_room(self, room: p.RoomState) -> None:
        if room.paused != self.paused:
            self.paused = room.paused
            self.note("game.paused" if room.paused else "lines.going_on", name=room.owner)
            self._clock.stop()

    def _wait(self, waiting: p.Waiting) -> None:
        """Only a wait for other people is worth telling, and only once."""
        self._waiting = waiting if waiting.prompt else None
        if waiting.seats and waiting.seats != self._last_awaited:
            self._last_awaited = waiting.seats
            people = [one for one in map(self.occupant, waiting.seats) if one.name]
            if self.seat not in waiting.seats and not all(one.autopilot for one in people):
                self.say(self._awaited())
        if self.asking and waiting.prompt and not self.paused:
            self._clock.run(waiting.seconds)

    def _awaited(self) -> str:
        if not (self._waiting and self._waiting.prompt):
            return ""
        words, (key, args) = self.words, self._waiting.prompt
        key = key.replace("ask.", "wait.", 1)
        return words.say(
            key if words.has(key) else "wait.any", **{**args, "waiting": self._waiting.seats}
        )

    def _open(self, question: p.Question) -> None:
        asking = Asking(self, question)
        if question.can_hold and asking.only_declines:
            # The window lasts its time regardless, so this tells nobody anything.
            return
        self.asking = asking
        self.dialogue.move_on()
        self._clock.run(0 if self.paused else question.seconds)
        if self._always_holds:
            asking.hold()

    def _close(self, asking: Asking) -> None:
        self.asking = None
        self._clock.stop()
        self.dialogue.move_on(unanswered=not asking.pending)
        if not asking.pending:
            self.note("why.too_late")

    def _end(self, winners: list[int]) -> None:
        self.winners, self.asking = winners, None
        self.say(*ending.result(self, winners))
        self._clock.stop()
        self.dialogue.move_on()

    def on_typing(self) -> None:
        if self.asking:
            self.asking.hold()

    def prompt(self) -> Menu | None:
        if self.winners is None:
            return self.asking.choices() if self.asking else None
        return ending.what_next(self)

    def repeat(self) -> None:
        super().repeat()
        if not (self.asking or self.dialogue.opened) and self.winners is None:
            self.say(self.table()[0], self._awaited())
            if self.occupant(self.seat).autopilot:
                self.note("lines.autopilot", on=True)

    def back(self) -> None:
        if self.asking and self.asking.menu.picks and not self.dialogue.opened:
            self.asking.take_back()
        else:
            super().back()

    def commands(self) -> dict[str, Command]:
        return game_commands(self) | super().commands()

    def read_log(self, count: int | None = None) -> None:
        self.say(*map(self.told, self.history.last(count or _RECENT)))

    def switch_holding(self) -> None:
        self._always_holds = not self._always_holds
        self.note("lines.holding", on=self._always_holds)
