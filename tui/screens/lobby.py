"""The front door: the menu, and the rooms that are open."""

from collections.abc import Callable
from functools import partial

from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import pad, wrap
from shaguan.tui.client import Client
from shaguan.tui.panes.art import paint_art
from shaguan.tui.panes.bars import paint_choice, paint_header
from shaguan.tui.panes.browser import window
from shaguan.tui.panes.entry import Entry
from shaguan.tui.rect import Rect
from shaguan.tui.screens.page import DIGITS, Page, step
from shaguan.tui.words import Span

_CODE_LENGTH = 8


class LobbyPage(Page):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._focus = 0
        self._room = ""
        """The code of the room in focus, so that the focus stays put as rooms come and go."""

    def hints(self) -> list[str]:
        rooms = ["rooms"] * bool(self.client.lobby.rooms)
        return ["choose", *rooms, "confirm", "language", "quit", "help"]

    def act(self, key: str) -> None:
        menu, codes = self._menu(), [room.code for room in self.client.lobby.rooms]
        self._room = self._room if self._room in codes else ""
        if key in ("left", "right", "tab"):
            self._room = "" if self._room or not codes else codes[0]
        elif key in ("up", "down") and self._room:
            self._room = codes[step(codes.index(self._room), key, len(codes))]
        elif key in ("up", "down"):
            self._focus = step(self._focus, key, len(menu))
        elif key == "enter" and self._room:
            self.client.send(p.JoinRoom(self._room))
        elif key == "enter":
            list(menu.values())[self._focus]()
        elif key in DIGITS and 0 < int(key) <= len(menu):
            self._focus, self._room = int(key) - 1, ""
            self.act("enter")

    def _menu(self) -> dict[str, Callable[[], None]]:
        client = self.client
        mode, shared = "".join(client.welcome.modes[:1]), bool(client.welcome.address)
        return {
            "play": partial(client.send, p.PlayAlone(mode)),
            "new_room" if shared else "custom": partial(client.send, p.CreateRoom(mode)),
            **({"join": self._ask_for_code} if shared else {}),
            "manual": self.open_help,
            "language": client.switch_language,
            "symbols": client.switch_symbols,
            "quit": partial(setattr, client, "quitting", True),
        }

    def _ask_for_code(self) -> None:
        self.entry = Entry("ui.code", _CODE_LENGTH, lambda code: self.client.send(p.JoinRoom(code)))

    def draw(self, canvas: Canvas) -> None:
        client, words = self.client, self.words
        shared = bool(client.welcome.address)
        who = words.say("lobby.who", name=client.welcome.name, number=client.lobby.people)
        paint_header(canvas, words, words.text("lobby.title"), [], who if shared else "")
        page = canvas.area.centred(78, 20)
        paint_art(canvas, page.top(7), "house", "seal")
        canvas.centre(page.row(8), words.line("lobby.motto"), "gold")
        below = page.below(10).top(9)
        menu_area, rooms_area = below.split(30, 1) if shared else (below.centred(34, 8), None)
        inside, menu = canvas.panel(menu_area, ""), list(self._menu())
        in_rooms = any(room.code == self._room for room in client.lobby.rooms)
        for row, name in enumerate(menu):
            label = [Span(f"{row + 1} ", "faint"), *words.line(f"menu.{name}")]
            paint_choice(canvas, inside.row(row), label, row == self._focus and not in_rooms)
        if rooms_area:
            self._draw_rooms(canvas, canvas.panel(rooms_area, words.text("lobby.rooms")))
        about = words.line("menu_about.room" if in_rooms else f"menu_about.{menu[self._focus]}")
        canvas.centre(page.row(-1), self.toast_line() or about, "soft")

    def _draw_rooms(self, canvas: Canvas, area: Rect) -> None:
        words, rooms = self.words, self.client.lobby.rooms
        if not rooms:
            for row, line in enumerate(wrap(words.line("lobby.no_rooms"), area.width)):
                canvas.centre(area.row(2 + row), line, "faint")
        focus = next((n for n, room in enumerate(rooms) if room.code == self._room), None)
        for row, place in enumerate(window(focus or 0, len(rooms), area.height)):
            room = rooms[place]
            label = [
                Span(f"{room.code} ", "title"),
                Span(pad(room.owner, 12), "person"),
                Span(f" {pad(words.name('mode', room.mode), 9)}{room.people}/{room.seats:<3}"),
                Span(
                    *(
                        (words.text("lobby.playing"), "faint")
                        if room.playing
                        else (words.text("lobby.open"), "gain")
                    )
                ),
            ]
            paint_choice(canvas, area.row(row), label, place == focus)
