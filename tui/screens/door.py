"""The door: a name that is taken, or a host that wants its password."""

from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import wrap
from shaguan.tui.client import Client
from shaguan.tui.panes.art import paint_art
from shaguan.tui.panes.bars import paint_choice, paint_header
from shaguan.tui.panes.entry import Entry
from shaguan.tui.screens.page import Page, step
from shaguan.tui.screens.panels import LONGEST_NAME, LONGEST_SECRET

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
        page = canvas.area.centred(70, 19)
        paint_art(canvas, page.top(7), "house", "seal")
        inside = canvas.panel(page.below(8).top(9), "").below(1)
        for row, line in enumerate(
            wrap(self.toast_line() or words.phrase(self._challenge.why), inside.width)[:2]
        ):
            canvas.write(inside.row(row), line, "bright")
        for row, way in enumerate(self._ways):
            paint_choice(
                canvas, inside.row(3 + row), words.line(f"door.way.{way}"), row == self._focus
            )
        canvas.centre(page.row(-1), words.line("door.how"), "soft")
