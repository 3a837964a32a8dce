"""The viewer: a game's own page, with the controls of a player where its question would be."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from shaguan.core.engine.camera import OPEN
from shaguan.core.engine.events import SPECTATOR
from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.files import BadFileError
from shaguan.core.replay.reading import open_replay
from shaguan.core.replay.replay import Replay
from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import line_width
from shaguan.tui.client import Client
from shaguan.tui.panes.bars import paint_notice
from shaguan.tui.panes.browser import Browser
from shaguan.tui.panes.entry import Entry
from shaguan.tui.panes.lore import manual, topics
from shaguan.tui.panes.picker import Choice, Picker
from shaguan.tui.rect import Rect
from shaguan.tui.screens.page import DIGITS, Page
from shaguan.tui.screens.replay.playhead import Playhead
from shaguan.tui.screens.replay.shows import SHOWS, Show, put_on
from shaguan.tui.words import Line, Span, Words, plain

log = logging.getLogger(__name__)

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
_SAVED = ("replay.scene_kept", "replay.scene_written")
_MANY_TURNS = 5
_LONGEST_CATCHING_UP = 0.25
"""In seconds. After a longer stall it goes on from where it was."""


def watch(client: Client, sent: p.ReplayFile, under: Page) -> Page:
    """The viewer, over the page that asked for it; or that page, if the file is unsound."""
    under = under.under if isinstance(under, ReplayPage) else under
    try:
        replay = open_replay(sent.file)
    except BadFileError as error:
        client.show_toast(error.why)
        return under
    if replay.heading.game not in SHOWS:
        client.show_toast(phrase("replay.unknown_game"))
        return under
    return ReplayPage(client, replay, sent.id, under)


class ReplayPage(Page):
    def __init__(self, client: Client, replay: Replay, replay_id: str, under: Page) -> None:
        super().__init__(client)
        self.under = under
        self.closed = False
        self.head = Playhead(replay, client.profile.muted)
        self._id = replay_id
        self._show: Show | None = None
        """None after a jump, until it is next needed."""
        self._speed = SPEEDS.index(1)
        self._stepped_at: float | None = time.monotonic()
        """None while it is paused."""
        self._is_unsound = False

    @property
    def show(self) -> Show:
        if self._show is None:
            head = self.head
            self._show = put_on(
                self.client, head.replay, self._id, head.frame, head.viewer, head.log()
            )
        return self._show

    @property
    def words(self) -> Words:
        return self._show.words if self._show else self.client.words

    @property
    def playing(self) -> bool:
        return self._stepped_at is not None

    def receive(self, message: p.ToClient) -> None:
        if isinstance(message, p.Notice) and message.phrase.key in _SAVED:
            self.client.show_toast(message.phrase)
        else:
            self.under.receive(message)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Only a game's page knows what its views must hold, and a file may hold anything."""
        try:
            yield
        except Exception:
            log.exception("a replay could not be shown")
            self._is_unsound, self._stepped_at, self._show, self.overlay = True, None, None, None

    def paint(self, canvas: Canvas) -> None:
        if not self._is_unsound:
            with self._guarded():
                self._play_on()
                super().paint(canvas)
        if self._is_unsound:
            canvas.clear(canvas.area)
            canvas.parts.clear()
            canvas.spots.clear()
            super().paint(canvas)

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area
        if self._is_unsound:
            canvas.centre(area.row(area.height // 2), self.words.line("replay.unsound"), "warn")
        else:
            self.show.draw(canvas)
            canvas.spots.clear()
            if note := self.toast_line() or self._ending():
                paint_notice(canvas, area.row(-3), note, "bright")
        self._paint_controls(canvas, area.row(-2))

    def _ending(self) -> Line:
        heading = self.head.replay.heading
        ending = self.words.line("replay.the_end", seats=heading.winners, cut=heading.cut)
        return ending if self.head.at_end else []

    def _paint_controls(self, canvas: Canvas, row: Rect) -> None:
        head, words = self.head, self.words
        canvas.clear(row, "prompt")
        state = [Span("▶ " if self.playing else "║ ", "gain" if self.playing else "title")]
        state.append(Span(f"{SPEEDS[self._speed]:g}x ", "bright"))
        start = canvas.write(row.inset(1), state)
        canvas.spot(Rect(row.x, row.y, start - row.x, 1), " ")
        turn = words.line("replay.turn", number=head.turn, total=len(head.replay.turns))
        whose = [Span("  "), *self._name_view(head.viewer)]
        tail = [*turn, *whose] if line_width([*turn, *whose]) < row.width - 16 else whose
        end = canvas.flush_right(row.inset(1), tail, "soft")
        canvas.spot(Rect(end, row.y, row.right - end, 1), "enter")
        if (length := end - start - 2) > 1:
            done = round((length - 1) * head.frame / max(head.last, 1))
            track = [Span("━" * done + "●", "gold"), Span("─" * (length - 1 - done), "border")]
            canvas.write(Rect(start, row.y, length, 1), track)
            for cell in range(length):
                seek = partial(head.go_to, round(cell * head.last / (length - 1)))
                canvas.spot(Rect(start + cell, row.y, 1, 1), partial(self._move, seek))

    def _name_view(self, viewer: int) -> Line:
        if viewer > SPECTATOR:
            return self._show.words.line("ui.named", seat=viewer) if self._show else []
        return [
            Span(self.words.text("replay.open" if viewer == OPEN else "replay.public"), "title")
        ]

    def hints(self) -> list[str]:
        run = "replay_pause" if self.playing else "replay_play"
        moves = [run, "replay_step", "replay_turn", "replay_view", "back", "replay_speed"]
        return [*moves, *SHOWS[self.head.replay.heading.game].panel_hints, "replay_scene", "help"]

    def open_help(self, start: int = 0) -> None:
        self.overlay = Browser(
            "ui.help",
            lambda: [*topics(self.words, "replay_help"), *manual(self.words, self.open_gallery)],
            start,
        )

    def _seconds(self) -> float:
        return self.head.beats * p.PACES["normal"] / SPEEDS[self._speed]

    def _play_on(self) -> None:
        now = time.monotonic()
        if self.overlay and self.playing:
            self._stepped_at = now
        while self._stepped_at is not None and (due := self._stepped_at + self._seconds()) <= now:
            self._step()
            self._stepped_at = None if self.head.at_end else max(due, now - _LONGEST_CATCHING_UP)

    def next_change(self) -> float | None:
        waits = [super().next_change(), self._show.next_change() if self._show else None]
        if self._stepped_at is not None and not self.overlay:
            waits.append(max(self._stepped_at + self._seconds() - time.monotonic(), 0.001))
        return min(filter(None, waits), default=None)

    def _step(self) -> None:
        """The page is told what it would have been told at the table."""
        head, show = self.head, self.show
        if head.at_end:
            return
        head.forward()
        view = show.view_of(head.replay, head.frame, head.viewer)
        said, speed = head.said, SPEEDS[self._speed]
        show.set_pace("normal" if speed <= 1 else "fast" if speed <= 2 else "instant")
        show.receive(p.Update(None if said else head.event, view, {}))
        if said:
            show.receive(said)

    def _move(self, move: Callable[[], None]) -> None:
        move()
        self._show, self._is_unsound = None, False
        if self.playing:
            self._stepped_at = None if self.head.at_end else time.monotonic()

    def _look_from(self, viewer: int) -> None:
        self._move(partial(setattr, self.head, "viewer", viewer))

    def press(self, key: str) -> None:
        with self._guarded():
            super().press(key)

    def act(self, key: str) -> None:
        head = self.head
        turns = {"up": -1, "down": 1, "pageup": -_MANY_TURNS, "pagedown": _MANY_TURNS}
        viewers = [*head.replay.seats, SPECTATOR, OPEN]
        if key in ("escape", "q"):
            self.closed, self.client.quitting = True, not self.client.name
        elif key in (" ", "b"):
            self._toggle()
        elif key in ("left", "right"):
            self._stepped_at = None
            self._step() if key == "right" and not self._is_unsound else self._step_afresh(key)
        elif key in turns:
            self._move(partial(head.jump, turns[key]))
        elif key in ("home", "end"):
            self._move(partial(head.go_to, head.last * (key == "end")))
        elif key in ("+", "=", "-", "p"):
            self._change_speed(key)
        elif key in ("tab", "shift+tab"):
            by = 1 if key == "tab" else -1
            self._look_from(viewers[(viewers.index(head.viewer) + by) % len(viewers)])
        elif key in DIGITS and (int(key) or OPEN) in viewers:
            self._look_from(int(key) or OPEN)
        elif key == "enter":
            self.overlay = Picker("replay.whose_view", [self._choice(one) for one in viewers])
        elif key == "s":
            self._stepped_at = None
            self.entry = Entry("replay.scene_name", p.LONGEST_SCENE_NAME, self._save_scene)
        elif key in self.show.panels:
            self.show.act(key)
            self.overlay, self.show.overlay = self.show.overlay, None

    def _save_scene(self, name: str) -> None:
        seat = self.show.seat or self.show.leading_seat()
        self.client.send(p.SaveReplayScene(self._id, self.head.frame, seat, name))

    def _step_afresh(self, key: str) -> None:
        self._move(self.head.back if key == "left" else self.head.forward)

    def _choice(self, viewer: int) -> Choice:
        label = Phrase("replay.view", {"name": plain(self._name_view(viewer))})
        return Choice(label, partial(self._look_from, viewer))

    def _toggle(self) -> None:
        if self.head.at_end:
            self._move(partial(self.head.go_to, 0))
        self._stepped_at = None if self.playing or self._is_unsound else time.monotonic()

    def _change_speed(self, key: str) -> None:
        wanted = self._speed + (-1 if key == "-" else 1)
        self._speed = wanted % len(SPEEDS) if key == "p" else max(min(wanted, len(SPEEDS) - 1), 0)
