"""What the screens of every game share: the view, the log, the open question and their keys."""

import time
from collections import deque
from collections.abc import Mapping
from dataclasses import replace

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.picks import Pick
from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import line_width, wrap
from shaguan.tui.client import Client, as_talk
from shaguan.tui.history import History
from shaguan.tui.nicknames import bot_name
from shaguan.tui.panes.bars import NARROW, countdown, paint_rows
from shaguan.tui.panes.bubbles import Bubbles
from shaguan.tui.panes.guide import GuidedLog
from shaguan.tui.panes.hint import paint_hint
from shaguan.tui.panes.log import FullLog
from shaguan.tui.panes.motion import Frame, Motion
from shaguan.tui.rect import Rect
from shaguan.tui.screens.decision import Countdown, Decision
from shaguan.tui.screens.page import Page
from shaguan.tui.screens.scenes.sequels import offer_to_save
from shaguan.tui.sound.score import Score
from shaguan.tui.words import Line, Span

_KEYS_KEPT = 16
_OPEN_A_PANEL = ("d", "i", "l", "t")
_KEEP_A_HINT = ("z", "ctrl+l")
"""So that it can be read in the other language."""
_LOG_KEPT = 10_000
_CLOCK_CELLS = 6


class GamePage(Page):
    def __init__(self, client: Client, start: p.GameView) -> None:
        super().__init__(client)
        self.seat = start.seat
        self.view = start.view
        self.history = History(_LOG_KEPT)
        for line in start.log:
            self.remember(line)
        self.channels = start.channels
        self.log = GuidedLog(self.history, client.send)
        self.motion = Motion()
        self.occupants: dict[int, p.Occupant] = {}
        self.waiting: p.Waiting | None = None
        self.countdown: Countdown | None = None
        self.decision: Decision | None = None
        self.winners: list[int] | None = None
        self.scores: p.Scores | None = None
        self.ended_at = 0.0
        self.dismissed = False
        """The player has seen the result and wants the room."""
        self.bubbles = Bubbles()
        self._score = Score(self.seat)
        self._leaving = False
        self._hint: p.Hint | None = None
        """The cursor follows it for as long as the player does."""
        self._shows_hint = False
        self._typed_ahead: deque[str] = deque(maxlen=_KEYS_KEPT)
        if self.seat and (way_back := client.way_back()):
            self.history.append(way_back)

    def remember(self, line: Phrase) -> None:
        self.history.append(line)

    def on_change(self) -> None:
        """The view has changed."""

    def on_event(self, event: Phrase) -> None:
        """The view has just been brought up to date with it."""

    def frames_for(self, event: Phrase) -> list[Frame]:
        """The motion that explains it, if any."""
        return []

    def on_menu(self, decision: Decision) -> None:
        """A question has opened, or moved on to its next menu."""

    def point_at(self, picks: list[Pick]) -> None:
        """Puts the cursor on the first of the picks that are left of a hint."""

    def play(self, key: str) -> None:
        raise NotImplementedError

    def occupant(self, seat: int) -> p.Occupant:
        return self.occupants.get(seat) or p.Occupant(seat, "")

    def is_bot(self, seat: int) -> bool:
        return seat in self.occupants and not self.occupants[seat].name

    def bot_name(self, seat: int) -> str:
        """Empty for a person's seat."""
        return bot_name(self.words, self.client.room, seat) if self.is_bot(seat) else ""

    @property
    def beckons(self) -> bool:
        return self._score.beckons

    @property
    def alone(self) -> bool:
        room = self.client.room
        return room is None or len(room.people) + len(room.watchers) == 1

    @property
    def coach_keys(self) -> list[str]:
        """Among the hints of an open question."""
        room = self.client.room
        return ["hint"] * (room is not None and len(room.people) == 1)

    @property
    def paused(self) -> bool:
        return self.client.room is not None and self.client.room.paused

    @property
    def is_playing(self) -> bool:
        return bool(self.seat) and self.winners is None

    def receive(self, message: p.ToClient) -> None:
        decision = self.decision
        if cue := self._score.cue_for(message):
            self.client.sound.play(cue)
        match message:
            case _ if self.log.takes(message):
                pass
            case p.Update():
                self._update(message)
            case p.Waiting():
                self.waiting = message if message.prompt else None
                self.countdown = Countdown(message.seconds) if message.seconds else None
            case p.Question():
                self.decision, self._hint = Decision(message, self.client.send), None
                self.on_menu(self.decision)
            case p.NextMenu() if decision and message.question == decision.question.number:
                decision.show(message.menu)
                self.on_menu(decision)
                if not self._follow_hint(decision):
                    self._hint = None
            case p.Hint() if decision and message.question == decision.question.number:
                self._hint, self._shows_hint, decision.pending = message, True, False
                if not self._follow_hint(decision):
                    decision.start_again()
            case p.Refused() if decision:
                decision.pending = False
            case p.Closed():
                self.decision = None
                # Keys meant for that question must not answer the next.
                while self._typed_ahead and self._typed_ahead[0] not in _OPEN_A_PANEL:
                    self._typed_ahead.popleft()
            case p.Occupants():
                self.occupants = {one.seat: one for one in message.seats}
            case p.Said() | p.Notice():
                self.remember(as_talk(message))
            case p.Scores():
                self.scores = message
            case p.GameEnded():
                self.winners, self.decision, self.overlay = message.winners, None, None
                self.ended_at = time.monotonic()
        while self._typed_ahead and not (self.decision and self.decision.pending):
            self.press(self._typed_ahead.popleft())

    def _follow_hint(self, decision: Decision) -> bool:
        made = decision.menu.picks
        if self._hint is None or self._hint.picks[: len(made)] != made:
            return False
        self.point_at(self._hint.picks[len(made) :])
        return True

    def _ask_coach(self) -> None:
        if self.decision:
            self.decision.pending = True
            self.client.send(p.AskHint(self.decision.question.number))
        else:
            self.client.show_toast(
                phrase("coach.not_asked" if self.coach_keys else "coach.not_alone")
            )

    def press(self, key: str) -> None:
        self._shows_hint = self._shows_hint and key in _KEEP_A_HINT
        self.motion.skip()
        super().press(key)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self.overlay:
            self.log.paint_guide(canvas, self.words)
        if self._hint and self._shows_hint and self.decision:
            paint_hint(canvas, self.words, self._hint.move, self._hint.why)

    def paint_bubbles(self, canvas: Canvas, seats: Mapping[int, Rect]) -> None:
        self.bubbles.paint(canvas, self.client.prefs.language, seats, asked=self.beckons)

    def _update(self, update: p.Update) -> None:
        update.apply_to(self.view)
        self.on_change()
        if update.channels is not None:
            self.channels = update.channels
        if not update.aside:
            self.waiting = self.countdown = None
        if update.event:
            room, moves = self.client.room, self.client.prefs["motion"] == "on"
            beat = p.PACES.get(room.values.get("pace", ""), 0) if room and moves else 0
            self.motion.start(self.frames_for(update.event) if beat else (), beat)
            self.remember(update.event)
            self.on_event(update.event)

    def intercept(self, key: str) -> bool:
        leaving, self._leaving = self._leaving, False
        if key == "a" and self.is_playing:
            mine = self.occupant(self.seat)
            self.occupants[self.seat] = replace(mine, autopilot=not mine.autopilot)
            self.client.send(p.SetAutopilot(not mine.autopilot))
        elif key == "q" and not self.overlay:
            if leaving or not self.is_playing:
                self.client.send(p.LeaveRoom())
            else:
                self._leaving = True
                self.client.show_toast(phrase("game.really_leave"))
        else:
            return False
        return True

    def skip_to_end(self, allowed: bool) -> None:
        if allowed:
            self.client.send(p.SkipToEnd())
        else:
            self.client.show_toast(phrase("game.skip_when"))

    def title(self) -> str:
        room = self.client.room
        code = room.code if room and not room.sealed and self.client.shared else ""
        return self.words.say("ui.title", mode=room.mode, code=code) if room else ""

    def act(self, key: str) -> None:
        if self.decision and self.decision.pending:
            self._typed_ahead.append(key)
        elif key == "t":
            self.start_talking(self.channels)
        elif key == "h" and self.is_playing:
            self._ask_coach()
        elif key == "b" and self.winners is None:
            self.client.send(p.SetPaused(not self.paused))
        elif key == "j" and not self.seat and self.client.room:
            self.client.send(p.JoinRoom(self.client.room.code))
        elif key == "w" and self.is_playing:
            offer_to_save(self)
        elif key == "l":
            self.overlay = FullLog(self.history)
        elif key in ("pageup", "pagedown"):
            self.log.scroll(1 if key == "pageup" else -1)
        elif key in ("p", "+", "=", "-"):
            self._change_pace(key)
        elif not self.log.reads_on(key):
            self.play(key)

    def _change_pace(self, key: str) -> None:
        """`p` goes round without `instant`, which would play a whole round unseen."""
        if self.client.room:
            paces = list(p.PACES)
            now = paces.index(self.client.room.values["pace"])
            faster = min(now + 1, len(paces) - 1)
            next_round = now + 1 if now + 2 < len(paces) else 0
            pace = paces[{"p": next_round, "-": max(now - 1, 0)}.get(key, faster)]
            self.client.send(p.SetOption("pace", pace))
            self.client.show_toast(phrase("game.pace", pace=pace))

    def next_change(self) -> float | None:
        left = self.countdown.left if self.countdown and not self.paused else 0
        tick = left and left % 1 + 0.01
        changes = tick, self.motion.next_change(), self.bubbles.next_change(), super().next_change()
        return min(filter(None, changes), default=None)

    def prompt_rows(self, across: int, idle: Line) -> list[Line]:
        if self.paused and self.client.room:
            deserted = all(one.away for one in self.occupants.values() if one.name)
            key = "game.deserted" if deserted else "game.paused"
            return wrap(self.words.line(key, name=self.client.room.owner), across - 2)
        return wrap(
            self._prompt_line(across < NARROW) or idle,
            across - 2 - _CLOCK_CELLS * bool(self.countdown),
            2,
        )

    def paint_prompt(self, canvas: Canvas, row: Rect, idle: Line) -> None:
        """A long one takes the rows above as well."""
        rows = self.prompt_rows(row.width, idle)
        self.footer, area = len(rows), row.below(1 - len(rows))
        canvas.clear(area, "lit" if self.paused else "bar" if self.decision else "prompt")
        paint_rows(
            canvas, area.inset(1), rows, "bright" if self.decision or self.paused else "soft"
        )
        if self.countdown and not self.paused:
            clock = countdown(self.words, self.countdown.left, self.countdown.total)
            fits = line_width(rows[-1]) + line_width(clock) < row.width - 2
            canvas.flush_right(row.inset(1), clock if fits else clock[-1:])

    def _prompt_line(self, narrow: bool) -> Line:
        words, decision, waiting = self.words, self.decision, self.waiting
        if decision:
            (key, args), menu = decision.prompt, decision.menu
            key += "_short" * (narrow and words.has(f"{key}_short"))
            about_me = args.get("target") == self.seat and words.has(f"{key}_me")
            line = [Span("▶ ", "title"), *words.line(f"{key}_me" if about_me else key, **args)]
            if menu.most > 1 and decision.count:
                of = f"/{menu.most}" if menu.most <= len(menu.entries) else ""
                line.append(Span(f"  ✓{decision.count}{of}", "gain"))
            return line
        if waiting is None or waiting.prompt is None:
            return []
        key = waiting.prompt.key.replace("ask.", "wait.", 1)
        args = {**waiting.prompt.args, "waiting": waiting.seats}
        return [Span("… "), *words.line(key if words.has(key) else "wait.any", **args)]
