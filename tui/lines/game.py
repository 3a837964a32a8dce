"""What every game shares: its events as they happen, the open question, and the result."""

import asyncio
from functools import partial

from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.picks import Pick
from shaguan.net import protocol as p
from shaguan.tui.client import as_talk
from shaguan.tui.history import History
from shaguan.tui.lines.aloud import Aloud
from shaguan.tui.lines.asking import Asking
from shaguan.tui.lines.dialogue import Dialogue
from shaguan.tui.lines.menu import Blank, Choice, Menu
from shaguan.tui.lines.place import Command, Place, number_in
from shaguan.tui.screens.decision import Countdown
from shaguan.tui.words import Span

_LOG_KEPT, _RECENT = 200, 10
_WARNING_SECONDS = 10


class Game(Place):
    def __init__(self, dialogue: Dialogue, start: p.GameView) -> None:
        super().__init__(dialogue)
        self.seat, self.view, self.channels = start.seat, start.view, start.channels
        self.history = History(_LOG_KEPT, start.log[-_LOG_KEPT:])
        self.occupants: dict[int, p.Occupant] = {}
        self.asking: Asking | None = None
        self.winners: list[int] | None = None
        self.dismissed = False
        self._waiting: p.Waiting | None = None
        self._last_awaited: list[int] = []
        self._countdown: Countdown | None = None
        self._warning: asyncio.TimerHandle | None = None
        self._paused = False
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
        left = round(self._countdown.left) if self._countdown and not asking.menu.picks else 0
        if asking.question.can_hold and not asking.held:
            return [asked, words.text("lines.hold_it")]
        return [asked, *[words.say("lines.seconds", number=left)] * bool(left)]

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
    def _can_skip(self) -> bool:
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
        self._read_log("")

    def leave(self) -> None:
        self._count_down(0)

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
        self.view.update(update.changed)
        for key, tail in update.appended.items():
            self.view[key] = self.view[key] + tail
        self.on_change()
        if update.channels is not None:
            self.channels = update.channels
        if not update.aside:
            self._waiting = None
        if update.event:
            self._record(update.event)
        if self._can_skip and not self._could_skip:
            self._could_skip = True
            self.note("lines.may_skip")

    def _follow_room(self, room: p.RoomState) -> None:
        if room.paused != self._paused:
            self._paused = room.paused
            self.note("game.paused" if room.paused else "lines.going_on", name=room.owner)
            self._count_down(0)

    def _wait(self, waiting: p.Waiting) -> None:
        """Only a wait for other people is worth telling, and only once."""
        self._waiting = waiting if waiting.prompt else None
        if waiting.seats and waiting.seats != self._last_awaited:
            self._last_awaited = waiting.seats
            people = [one for one in map(self.occupant, waiting.seats) if one.name]
            if self.seat not in waiting.seats and not all(one.autopilot for one in people):
                self.say(self._awaited())
        if self.asking and waiting.prompt:
            self._count_down(waiting.seconds)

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
        self._count_down(question.seconds)
        if self._always_holds:
            asking.hold()

    def _close(self, asking: Asking) -> None:
        self.asking = None
        self._count_down(0)
        self.dialogue.move_on(unanswered=not asking.pending)
        if not asking.pending:
            self.note("why.too_late")

    def _count_down(self, seconds: float) -> None:
        if self._warning:
            self._warning.cancel()
        self._countdown = Countdown(seconds) if seconds and not self._paused else None
        if self._countdown and seconds > 2 * _WARNING_SECONDS:
            loop = asyncio.get_running_loop()
            self._warning = loop.call_later(seconds - _WARNING_SECONDS, self._warn)

    def _warn(self) -> None:
        self.note("lines.seconds", number=_WARNING_SECONDS)
        self.dialogue.console.flush(prompt=True)

    def _end(self, winners: list[int]) -> None:
        words, self.winners, self.asking = self.words, winners, None
        self._count_down(0)
        own = "won" if self.seat in winners else "lost"
        verdict = "drawn" if not winners else own if self.seat in self.seats else "over"
        self.say(words.headed(words.text("results.title"), words.text(f"results.{verdict}")))
        for seat in self.seats:
            self.say(
                words.listed([self.roll_line(seat), words.text("lines.won") * (seat in winners)])
            )
        self.dialogue.move_on()

    def on_typing(self) -> None:
        if self.asking:
            self.asking.hold()

    def prompt(self) -> Menu | None:
        if self.winners is None:
            return self.asking.choices() if self.asking else None
        words, owns = self.words, self.client.owns_room
        again = partial(self.dialogue.request, p.Start(), p.GameView)
        to_room = partial(setattr, self, "dismissed", True)
        choices = [
            *[Choice(words.text("results.again"), again)] * owns,
            Choice(words.text("results.settings" if owns else "results.wait_again"), to_room),
            Choice(words.text("results.leave"), self._give_up_seat, 0),
        ]
        if replay := self.client.last_replay:
            watch = partial(self.dialogue.request, p.AskReplay(replay), p.ReplayFile)
            choices.append(Choice(words.text("results.replay"), watch))
        return Menu([words.text("lines.what_next")], choices)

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
        client, dialogue = self.client, self.dialogue
        own = {
            "table": Command(lambda: self.say(*self.table())),
            "seat": Command(self._describe_seat, takes_text=True),
            "log": Command(self._read_log, takes_text=True),
            "say": Command(self.talk, takes_text=True),
            "team": Command(self._talk_aside, takes_text=True),
        }
        if self.is_playing:
            own |= {
                "hint": Command(self._ask_coach),
                "follow": Command(self._follow_hint),
                "auto": Command(self._switch_autopilot),
                "skip": Command(self._skip),
            }
        elif self.winners is None and client.room:
            own["sit"] = Command(partial(client.send, p.JoinRoom(client.room.code)))
        if self.winners is None and client.owns_room:
            own["pace"] = Command(partial(dialogue.open, self._paces))
            own["pause"] = Command(partial(client.send, p.SetPaused(not self._paused)))
        return own | {"leave": Command(self._leave_room)} | super().commands()

    def switch_holding(self) -> None:
        self._always_holds = not self._always_holds
        self.note("lines.holding", on=self._always_holds)

    def _describe_seat(self, typed: str) -> None:
        seat = number_in(typed) if typed else self.seat
        if seat is not None and seat in self.seats:
            self.say(*self.about_seat(seat))
        else:
            self.note("lines.which_seat", most=len(self.seats))

    def _read_log(self, typed: str) -> None:
        self.say(*map(self.told, self.history.last(number_in(typed) or _RECENT)))

    def _talk_aside(self, text: str) -> None:
        """A command of its own, so that a secret typed too slowly never reaches the table."""
        channel = next(filter(None, self.channels), "")
        if not channel:
            self.note("lines.no_team")
        elif text:
            self.client.send(p.Say(text, channel))
        else:
            self.dialogue.ask(Blank(self.words.text("lines.say_what"), self._talk_aside))

    def _ask_coach(self) -> None:
        if self.asking:
            self.dialogue.request(p.AskHint(self.asking.question.number), p.Hint, brief=True)
        else:
            self.note("coach.not_asked")

    def _follow_hint(self) -> None:
        if self.asking and self.asking.hint:
            self.asking.answer(self.asking.hint.picks)
        else:
            self.note("lines.no_hint")

    def _switch_autopilot(self) -> None:
        if self.asking:
            self.asking.pending = True
        self.client.send(p.SetAutopilot(not self.occupant(self.seat).autopilot))

    def _skip(self) -> None:
        if self._can_skip:
            self.client.send(p.SkipToEnd())
        else:
            self.note("game.skip_when")

    def _paces(self) -> Menu:
        def set_pace(pace: str) -> None:
            self.client.send(p.SetOption("pace", pace))
            self.note("game.pace", pace=pace)
            self.dialogue.close()

        words = self.words
        paces = [Choice(words.name("value", pace), partial(set_pace, pace)) for pace in p.PACES]
        return Menu([words.text("setting.pace.brief")], paces)

    def _leave_room(self) -> None:
        def sure() -> Menu:
            yes = Choice(self.words.text("lines.give_up_seat"), self._give_up_seat)
            return Menu([self.words.text("game.really_leave")], [yes])

        if self.is_playing:
            self.dialogue.open(sure)
        else:
            self._give_up_seat()

    def _give_up_seat(self) -> None:
        self.dialogue.request(p.LeaveRoom(), p.Lobby)
