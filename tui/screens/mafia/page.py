"""The Mafia page: the ring, the talk and the keys."""

from collections.abc import Sequence
from functools import partial

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.picks import Pick
from shaguan.core.mafia.shapes import DEAD, I_AM, REASON
from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.client import Client
from shaguan.tui.panes.browser import Browser
from shaguan.tui.panes.entry import Entry
from shaguan.tui.panes.lore import topics
from shaguan.tui.panes.motion import Frame, fall, flight, rest
from shaguan.tui.panes.picker import Picker
from shaguan.tui.screens.decision import DECLINE, Decision
from shaguan.tui.screens.game import GamePage
from shaguan.tui.screens.mafia import menus
from shaguan.tui.screens.mafia.board import paint_board
from shaguan.tui.screens.mafia.ledger import Ledger, seat_leaves
from shaguan.tui.screens.mafia.mouth import Mouth
from shaguan.tui.screens.mafia.pointer import Pointer
from shaguan.tui.screens.mafia.results import Results
from shaguan.tui.screens.mafia.town import Town
from shaguan.tui.screens.page import DIGITS
from shaguan.tui.words import Words

_LONGEST_NOTE = 60
_FIRST_IDEOGRAPH = "\u2e80"


class MafiaPage(GamePage):
    def __init__(self, client: Client, start: p.GameView) -> None:
        self.ending = ""
        super().__init__(client, start)
        self.town = Town(self.view, self.occupant)
        self.town.room = client.room
        self.notes = dict(start.notes)
        self.pointer = Pointer(self.town.seats, self.seat)
        self.results = Results(self)
        self._draft = ""
        self._occasion: tuple[object, ...] = ()

    @property
    def words(self) -> Words:
        return self.town.words(self.client.prefs.language)

    @property
    def _can_skip(self) -> bool:
        return self.is_playing and self.alone and (DEAD in self.channels or self.town.judges)

    def remember(self, line: Phrase) -> None:
        """Sixteen votes would push the speeches off the screen, so the ring shows them instead."""
        if line.key == "log.decided":
            self.ending = line.args["ending"]
        if line.key == "talk.said" and line.args["seat"]:
            line = Phrase("talk.seated", line.args)
        if line.key != "log.voted" or line.args["automatic"]:
            super().remember(line)

    def receive(self, message: p.ToClient) -> None:
        if isinstance(message, p.Closed) and isinstance(self.overlay, Picker):
            self.overlay = None
        super().receive(message)

    def on_change(self) -> None:
        self.town.refresh()

    def on_event(self, event: Phrase) -> None:
        if event.key in ("log.night_fell", "log.day_broke"):
            self.pointer.seat = 0

    def frames_for(self, event: Phrase) -> list[Frame]:
        args = event.args
        if event.key == "log.named":
            aim = phrase("mafia.points", seat=args["seat"])
            return [*flight(aim, args["seat"], [args["target"]])[1:], rest]
        if event.key in ("log.mourned", "log.executed"):
            return fall(args.get("dead") or [args["seat"]])
        return []

    def on_menu(self, decision: Decision) -> None:
        """After an aside the same question is put again, and the focus stays where it was."""
        view, form = self.view, decision.question.form
        occasion = (form, view["day"], view["step"], view["ballot"])
        if occasion == self._occasion:
            return
        self._occasion, self.log.scrolled = occasion, 0
        named = self.town.last_named_by(self.seat)
        is_up = form == "vote" and named and named.target in self.pointer.allowed(decision)
        self.pointer.seat = named.target if named and is_up else 0
        if form == "reveal":
            self.overlay = menus.reveals(decision)

    def point_at(self, picks: list[Pick]) -> None:
        kind, value = picks[0]
        if kind in ("seat", "decline"):
            self.pointer.seat = int(value or 0)
        elif self.decision and self.decision.question.form == "reveal":
            self.overlay = menus.reveals(self.decision, picks[0])
        elif self.decision and kind == "option":
            self.overlay = menus.claims(self.decision, self.town, picks[:2])

    def draw(self, canvas: Canvas) -> None:
        if isinstance(self.entry, Mouth):
            self.entry.follow(self.channels)
        paint_board(self, canvas)

    def open_help(self, start: int = 0) -> None:
        self.overlay = Browser("ui.help", lambda: topics(self.words, "mafia_help"), start)

    def hints(self) -> list[str]:
        upright = self.pointer.upright
        return ["choose" if upright and hint == "seat" else hint for hint in self._hints()]

    def _hints(self) -> list[str]:
        talk = ["talk"] if self.channels else ["draft"] * self._may_draft
        if self.winners is not None:
            return self.results.hints()
        if self.paused:
            return [*["go_on"] * self.client.owns_room, "votes", *talk, "people", "help"]
        if not self.seat:
            return ["seat", "inspect", "votes", *talk, "log", "sit", "stop_watching", "help"]
        reading = ["votes", "note", "inspect", "log"]
        if self.occupant(self.seat).autopilot:
            return ["take_over", *["skip"] * self._can_skip, *talk, "pace", *reading, "help"]
        if self.decision:
            answering = self._answering_hints(self.decision, talk)
            return [*answering, *self.coach_keys, *reading, "help"]
        first = ["officiate"] * self.town.judges + ["skip"] * self._can_skip
        return [*first, *talk, "seat", *reading, "pace", "autopilot", "help"]

    def _answering_hints(self, decision: Decision, talk: list[str]) -> list[str]:
        form, may_decline = decision.question.form, decision.allows(DECLINE)
        if decision.menu.picks:
            return ["seat", "confirm", "back"]
        if form == "speech":
            ends = self.pointer.would_end(decision)
            enter = ["end_speech"] if ends else ["name", *["say_nothing"] * may_decline]
            return ["talk", "seat", *enter, "claim", "reason"]
        if form == "night":
            return ["seat", "pick", *["nobody"] * may_decline, *talk]
        return ["seat", "vote"] if form == "vote" else ["confirm"]

    @property
    def _may_draft(self) -> bool:
        return not (self.town.dark or self.town.judges)

    def start_talking(self, channels: Sequence[str] = ("",)) -> None:
        channel = channels[0] if channels else "" if self._may_draft else None
        self.entry = Mouth(self.client, channel)
        if channel == "":
            self.entry.insert(self._draft)

    def press(self, key: str) -> None:
        # Nobody types Chinese for a command.
        if len(key) == 1 and key >= _FIRST_IDEOGRAPH and key != "？":
            self._start_typing()
        if isinstance(mouth := self.entry, Mouth):
            mouth.follow(self.channels)
        super().press(key)
        if isinstance(mouth, Mouth) and mouth.channel == "":
            self._draft = mouth.draft

    def paste(self, text: str) -> None:
        self._start_typing()
        super().paste(text)

    def _start_typing(self) -> None:
        if not self.entry:
            self.overlay = None
            self.start_talking(self.channels)

    def play(self, key: str) -> None:
        town, decision, pointer = self.town, self.decision, self.pointer
        if key == "v":
            self.overlay = Ledger(town)
        elif key == "i":
            start = (pointer.seat or self.view["floor"] or 1) - 1
            self.overlay = Browser(
                "ui.seats", lambda: seat_leaves(town, self.words, self.notes), start
            )
        elif self.winners is not None:
            self.results.press(key)
        elif key == "k":
            self.skip_to_end(self._can_skip)
        elif key in ("left", "right", "up", "down", "tab"):
            pointer.move(key, decision)
        elif key in DIGITS:
            pointer.type_digit(int(key))
        else:
            self.client.show_toast(self._act_on_focus(key))

    def click(self, seat: int) -> None:
        """The first click only moves the focus: a vote cannot be taken back."""
        if seat == self.pointer.seat:
            self.press("enter" if seat in self.pointer.allowed(self.decision) else "i")
        self.pointer.seat = seat

    def _act_on_focus(self, key: str) -> Phrase | None:
        decision, pointer = self.decision, self.pointer
        if key == "n" and self.seat:
            return self._edit_note(pointer.seat)
        if key in ("c", "r"):
            return self._open_menu(I_AM if key == "c" else REASON)
        if key in ("escape", "backspace"):
            return pointer.back(decision) if key == "escape" or not decision else None
        if key == "enter" and self.town.judges:
            orders = menus.orders(self.client.send, pointer.seat)
            self.overlay = menus.reveals(decision) if decision else orders
        elif key == "enter" and decision:
            return pointer.confirm(decision)
        return None

    def _open_menu(self, option: str) -> Phrase | None:
        decision, named = self.decision, self.town.last_named_by(self.seat)
        entry = decision.entries.get(Pick("option", option)) if decision else None
        if decision is None or entry is None or entry.why_not:
            return entry.why_not if entry else phrase("mafia.floor_first")
        about = self.pointer.seat or (named.target if named else 0)
        if option != REASON:
            self.overlay = menus.claims(decision, self.town)
        elif any(item["about"] == about for item in decision.question.items):
            self.overlay = menus.reasons(decision, about, self.seat)
        else:
            return phrase("mafia.reason_how")
        return None

    def _edit_note(self, seat: int) -> Phrase | None:
        if not seat:
            return phrase("mafia.seat_first")
        longest = min(_LONGEST_NOTE, self.client.welcome.chat_length)
        self.entry = Entry("mafia.note", longest, partial(self._keep_note, seat))
        self.entry.takes_nothing = True
        self.entry.insert(self.notes.get(seat, ""))
        return None

    def _keep_note(self, seat: int, text: str) -> None:
        self.notes = {one: note for one, note in (self.notes | {seat: text}).items() if note}
        self.client.send(p.Note(seat, text))
