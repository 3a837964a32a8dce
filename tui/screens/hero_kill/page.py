"""The Hero Kill page: the choice of hero, the table, and the result."""

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.picks import Pick
from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import wrap
from shaguan.tui.client import Client
from shaguan.tui.panes.arrange import Arrangement
from shaguan.tui.panes.bars import above_notice, paint_header, paint_notice
from shaguan.tui.panes.browser import Browser, Leaf
from shaguan.tui.panes.layout import lay_out
from shaguan.tui.panes.lore import manual
from shaguan.tui.panes.modes import mode_lines
from shaguan.tui.panes.motion import Frame
from shaguan.tui.screens.decision import DECLINE, DONE, Decision
from shaguan.tui.screens.game import GamePage
from shaguan.tui.screens.hero_kill.board import Board, banner
from shaguan.tui.screens.hero_kill.cursor import Cursor
from shaguan.tui.screens.hero_kill.draft import Draft
from shaguan.tui.screens.hero_kill.inspect import (
    hero_leaves,
    label_leaves,
    seat_leaves,
    skill_leaves,
)
from shaguan.tui.screens.hero_kill.moves import frames_for
from shaguan.tui.screens.hero_kill.results import Results
from shaguan.tui.screens.hero_kill.spots import Spots, Zone
from shaguan.tui.screens.hero_kill.table import TableView
from shaguan.tui.screens.hero_kill.voices import Voices
from shaguan.tui.screens.page import DIGITS
from shaguan.tui.words import Line, Span, Words

_RECENT = 12
"""Enough events to show someone who has just come what is aimed at whom."""
_NO_KEY = ""
"""Does only what every key does, such as putting a hint away."""
_ARROWS = ("left", "right", "up", "down")


class HeroKillPage(GamePage):
    def __init__(self, client: Client, start: p.GameView) -> None:
        super().__init__(client, start)
        self.table = TableView(self.view)
        for event in start.log[-_RECENT:]:
            if event.key.startswith("log."):
                self.table.note(event)
        self.cursor = Cursor()
        self.arrangement: Arrangement | None = None
        self.heard = 0
        """How many messages have come."""
        self._listed = False
        self._draft = Draft(self)
        self._results = Results(self)
        self._voices = Voices(self)

    @property
    def words(self) -> Words:
        return self.table.words(self.client.prefs.language)

    @property
    def _can_skip(self) -> bool:
        return self.is_playing and self.alone and not self.table.mine["alive"]

    @property
    def _is_drafting(self) -> bool:
        """Any other question before the deal is answered as it would be at the table."""
        other_question = self.decision and self.decision.question.form != "hero"
        return self.table.shape["dealing"] and not other_question

    def open_help(self, start: int = 0) -> None:
        def this_game() -> Leaf:
            words, room = self.words, self.client.room
            # A narrow header has no room for these.
            where = [
                Span(f"{self.title()} · {words.say('ui.progress', **self.table.shape)}", "soft")
            ]
            body = [
                self.table.goal(words),
                where,
                [],
                *(mode_lines(words, room.mode) if room else ()),
            ]
            return Leaf([Span(words.text("ui.this_game"), "title")], lambda: body)

        self.overlay = Browser(
            "ui.help", lambda: [this_game(), *manual(self.words, self.open_gallery)], start
        )

    def _spots(self) -> Spots:
        spots = Spots(
            self.table, self.decision, self.words, self.client.prefs["sort"], self._listed
        )
        self.cursor.keep_within(spots)
        return spots

    def receive(self, message: p.ToClient) -> None:
        self.heard += 1
        if isinstance(message, p.Closed):
            self.arrangement, self.cursor.shown = None, False
        super().receive(message)

    def on_event(self, event: Phrase) -> None:
        self.table.note(event)
        self._voices.hear(event)

    def frames_for(self, event: Phrase) -> list[Frame]:
        return frames_for(event, self.table.latest)

    def on_menu(self, decision: Decision) -> None:
        self.log.scrolled = 0
        if decision.question.form == "play":
            self.table.targets = []
        if decision.question.form == "arrange":
            self.arrangement = Arrangement([item["card"] for item in decision.question.items])
        elif decision.question.form != "hero":
            self.cursor.settle(self._spots(), decision)

    def point_at(self, picks: list[Pick]) -> None:
        if self.arrangement:
            self.arrangement.take_up(picks)
        elif self._is_drafting:
            self._draft.point_at(picks[0])
        else:
            self.cursor.go_to(self._spots(), picks[0])

    def _paint_header(self, canvas: Canvas) -> None:
        words, shape = self.words, self.table.shape
        progress = "" if shape["dealing"] else words.say("ui.progress", **shape)
        short = "" if shape["dealing"] else words.say("ui.progress_short", **shape)
        paint_header(canvas, words, self.title(), banner(self), progress, short)

    def draw(self, canvas: Canvas) -> None:
        shape = self.table.shape
        self._listed = lay_out(canvas.area.width, canvas.area.height, len(shape["ring"])).listed
        living = [self.table.seat(number)["alive"] for number in shape["ring"]]
        header = (
            self.words,
            shape["dealing"],
            shape["round"],
            shape["pile"],
            living,
            shape["banner"],
        )
        canvas.part(canvas.area.row(0), header, lambda: self._paint_header(canvas))
        row = canvas.area.row(-2)
        if self.winners is not None:
            across = canvas.area.width
            told = wrap(self.toast_line(), across - 2), self.prompt_rows(across, self._idle_line())
            self._results.paint(canvas, above_notice(canvas.area, *told), self.winners)
        elif shape["dealing"]:
            self._draft.paint(canvas)
        self.paint_prompt(canvas, row, self._idle_line())
        if self.winners is None and not shape["dealing"]:
            Board(self, canvas, self._spots()).paint()
        elif toast := self.toast_line():
            canvas.clear(row.below(1 - self.footer))
            paint_notice(canvas, row, toast)
        if self.winners is None and shape["dealing"] and not self._is_drafting:
            buttons = canvas.area.row(-2 - self.footer)
            canvas.clear(buttons)
            Board(self, canvas, self._spots()).paint_buttons(buttons.inset(1))

    def _idle_line(self) -> Line:
        if self.winners is not None or self.table.shape["dealing"]:
            talk = [
                entry for entry in self.history.last(_RECENT) if not entry.key.startswith("log.")
            ]
            legend = self.words.line("results.legend") * (self.winners is not None)
            return self.words.phrase(talk[-1]) if talk else legend
        return self.words.line("ui.whose_turn", **self.table.shape)

    def hints(self) -> list[str]:
        decision = self.decision
        if self.winners is not None:
            return self._results.hints()
        if self.paused:
            return [*["go_on"] * self.client.owns_room, "look", "inspect", "talk", "people", "help"]
        if not self.seat:
            return ["look", "inspect", "talk", "log", "sit", "stop_watching", "help"]
        if self.occupant(self.seat).autopilot:
            return [
                "take_over",
                *["skip"] * self._can_skip,
                "pace",
                "inspect",
                "talk",
                "log",
                "help",
            ]
        if self._is_drafting:
            return self._draft.hints()
        if self.arrangement:
            return ["choose", "reorder", "other_end", "confirm", *self.coach_keys, "help"]
        guess = ["guess"] * (self.cursor.at(Zone.SEATS) is not None)
        if decision is None:
            first = ["skip"] if self._can_skip else []
            return [
                *first,
                "look",
                "inspect",
                *guess,
                "talk",
                "pace",
                "autopilot",
                "discards",
                "help",
            ]
        answering = [*self._answering_hints(decision), *self.coach_keys]
        return [*answering, "inspect", *guess, "sort", "talk", "help"]

    def _answering_hints(self, decision: Decision) -> list[str]:
        question, menu = decision.question, decision.menu
        hints = ["move", "pick" if menu.most > 1 and not decision.allows(DONE) else "confirm"]
        hints += ["tick"] * (menu.most > 1 and decision.count > 0)
        if menu.picks:
            return [*hints, "back"]
        if question.form == "play":
            return [*hints, "end", "skills"]
        hints += ["decline"] * decision.allows(DECLINE) + ["wave"] * question.can_wave
        return hints + ["hold"] * (question.can_hold and not decision.held)

    def play(self, key: str) -> None:
        if self.winners is not None:
            self._results.press(key)
        elif self._is_drafting:
            self._draft.press(key)
        elif key == "d":
            shape = self.table.shape
            self.overlay = Browser(
                "ui.discards", lambda: label_leaves(self.words, shape["discard"][::-1])
            )
        elif key == "s":
            self._sort_hand()
        elif key == "k":
            self.skip_to_end(self._can_skip)
        elif self.arrangement and self.decision:
            self.arrangement.press(key)
            if key == "enter":
                self.decision.take(*self.arrangement.picks())
        elif key in ("i", "g"):
            (self._inspect if key == "i" else self._guess)(self._spots())
        else:
            self.client.show_toast(self._steer(key, self._spots()))

    def _steer(self, key: str, spots: Spots) -> Phrase | None:
        cursor, decision = self.cursor, self.decision
        if decision and decision.question.can_hold and (key == " " or key in _ARROWS):
            decision.hold()
            if key == " " and not decision.menu.picks:
                return None
        if key in _ARROWS:
            cursor.move(spots, decision, key)
        elif key in DIGITS:
            return cursor.choose_numbered(spots, decision, int(key) or 10)
        elif decision is None:
            cursor.shown = cursor.shown and key != "escape"
        elif key == "enter" or (key == " " and decision.menu.most > 1):
            return cursor.confirm(spots, decision, toggle=key == " ")
        elif key in ("escape", "backspace"):
            return cursor.back(spots, decision)
        elif key == "tab":
            cursor.next_allowed(spots, decision)
        elif key == "n" and decision.question.can_wave:
            decision.wave()
        elif key == "e" and decision.question.form == "play":
            decision.end()
        return None

    def click(self, zone: Zone, index: int) -> None:
        """A button acts at once. A card or a seat takes a second click to send the answer."""
        cursor, spots, decision = self.cursor, self._spots(), self.decision
        if index >= len(spots.picks(zone)) or (decision and decision.pending):
            return
        again, pick = cursor.at(zone) == index, spots.picks(zone)[index]
        entry = decision.entries.get(pick) if decision and pick else None
        cursor.zone, cursor.index, cursor.shown = zone, index, True
        if decision:
            decision.hold()
        if entry is None:
            self.press("i" if again else _NO_KEY)
        elif entry.picked:
            self.press(" ")
        else:
            self.press("enter" if again or zone is Zone.BUTTONS or not entry.final else _NO_KEY)

    def _sort_hand(self) -> None:
        pick = self.cursor.pick(self._spots())
        self.client.cycle("sort")
        self.cursor.go_to(self._spots(), pick)
        self.client.show_toast(phrase(f"sort.{self.client.prefs['sort']}"))

    def _guess(self, spots: Spots) -> None:
        focus = self.cursor.at(Zone.SEATS)
        has_roles = self.table.shape["roles"]
        if focus is None or not has_roles or self.table.seat(spots.seats[focus])["role"]:
            self.client.show_toast(phrase("game.guess_how"))
        else:
            self.table.guess_next(spots.seats[focus])

    def _inspect(self, spots: Spots) -> None:
        cursor = self.cursor
        cards = spots.cards(cursor.zone) if cursor.shown else []
        skills = [button.skill for button in spots.buttons if button.skill]
        if cards and cards[cursor.index].label:
            labels = [f"{one.kind} {one.label.partition(' ')[2]}" for one in cards if one.label]
            start = sum(bool(one.label) for one in cards[: cursor.index])
            self.overlay = Browser("ui.cards", lambda: label_leaves(self.words, labels), start)
        elif cursor.at(Zone.BUTTONS) is not None and (skill := spots.buttons[cursor.index].skill):
            start = skills.index(skill)
            self.overlay = Browser("ui.skills", lambda: skill_leaves(self.words, skills), start)
        elif cursor.at(Zone.BUTTONS) is not None and (hero := spots.buttons[cursor.index].hero):
            heroes = [button.hero for button in spots.buttons if button.hero]
            start = heroes.index(hero)
            self.overlay = Browser("ui.heroes", lambda: hero_leaves(self.words, heroes), start)
        else:
            focus = cursor.at(Zone.SEATS)
            seat = self.table.shape["turn"] if focus is None else spots.seats[focus]
            self.overlay = Browser(
                "ui.seats", lambda: seat_leaves(self.words, self.table), seat - 1
            )
