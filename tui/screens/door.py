"""The door: a name that is taken, or a host that wants its password."""

from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import wrap
from shaguan.tui.client import Client
from shaguan.tui.panes.art import paint_art
from shaguan.tui.panes.bars import paint_header, paint_rows
from shaguan.tui.panes.entry import Entry
from shaguan.tui.panes.lists import paint_choice
from shaguan.tui.screens.page import Page, step
from shaguan.tui.screens.panels import LONGEST_NAME, LONGEST_SECRET

_ART_ROWS = 8
_WAYS = {"host_password": ["host_password"], "name": ["name"], "proof": ["name", "proof"]}


class DoorPage(Page):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._focus = 0

    @property
    def _challenge(self) -> p.Challenge:
        assert self.client.challenge is not None
        return self.client.challenge

    @property
    def _ways(self) -> list[str]:
        return _WAYS.get(self._challenge.wants, ["name"])

    def hints(self) -> list[str]:
        return ["choose", "confirm", "language", "quit"]

    def receive(self, message: p.ToClient) -> None:
        if isinstance(message, p.Challenge):
            self._focus = min(self._focus, len(self._ways) - 1)
            self._ask()

    def press(self, key: str) -> None:
        if key in ("up", "down", "tab"):
            self._focus = step(self._focus, key, len(self._ways))
            self._ask()
        else:
            super().press(key)

    def act(self, key: str) -> None:
        if key == "enter":
            self._ask()

    def _ask(self) -> None:
        way, name, send = self._ways[self._focus], self._challenge.name, self.client.send
        if way == "name":
            self.entry = Entry("ui.new_name", LONGEST_NAME, lambda typed: send(p.Enter(typed)))
        else:
            label = "ui.secret" if way == "proof" else "ui.password"
            self.entry = Entry(
                label, LONGEST_SECRET, lambda typed: send(p.Enter(name, typed)), secret=True
            )

    def draw(self, canvas: Canvas) -> None:
        words = self.words
        paint_header(canvas, words, "", [], "")
        # The line to type in may put its label on the row above.
        page = canvas.area.inset(0, 1).top(canvas.area.height - 3).centred(70, 19)
        room = page.width - 4
        why = wrap(self.toast_line() or words.phrase(self._challenge.why), room)
        ways = [wrap(words.line(f"door.way.{way}"), room - 2) for way in self._ways]
        how = wrap(words.line("door.how"), page.width - 2)
        tall = len(why) + sum(map(len, ways)) + 3
        if page.height >= _ART_ROWS + tall + len(how):
            paint_art(canvas, page.top(_ART_ROWS - 1), "house", "seal")
            page = page.below(_ART_ROWS)
        page = page.centred(page.width, tall + len(how) + 1)
        inside = canvas.panel(page.top(tall), "")
        paint_rows(canvas, inside, why, "bright")
        rows = [(place, line) for place, way in enumerate(ways) for line in way]
        for row, (place, line) in enumerate(rows, len(why) + 1):
            focused = place == self._focus and line is ways[place][0]
            paint_choice(canvas, inside.row(row), line, focused)
            canvas.tint(inside.row(row), "lit" if place == self._focus else "panel")
        for row, line in enumerate(how, -len(how)):
            canvas.centre(page.row(row), line, "soft")
