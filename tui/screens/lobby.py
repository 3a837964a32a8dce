"""The lobby: the menu and, on a shared host, its rooms, its people and their talk."""

from collections.abc import Callable
from functools import partial

from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import pad, wrap
from shaguan.tui.client import Client
from shaguan.tui.panes.art import paint_art
from shaguan.tui.panes.bars import (
    above_foot,
    is_narrow,
    paint_edge_keys,
    paint_foot,
    paint_header,
    paint_rule,
)
from shaguan.tui.panes.entry import Entry
from shaguan.tui.panes.lists import paint_choice, paint_list, paint_overflow, window
from shaguan.tui.panes.log import Log
from shaguan.tui.panes.lore import house_page
from shaguan.tui.panes.modes import ModePicker
from shaguan.tui.rect import Rect
from shaguan.tui.screens.errands import ERRANDS, start_mode
from shaguan.tui.screens.page import DIGITS, Page, step
from shaguan.tui.screens.panels import LONGEST_SECRET
from shaguan.tui.words import Line, Span

_CODE_LENGTH = 8
_LEFT_COLUMNS = 37
_MAFIA = "mafia"
_ART_ROWS = 9
_FEWEST_ROWS = 5
"""The sign over the door gives way to leave the menu this many."""
_LETTERS = {"gallery": "g", "account": "o", "settings": "o", "quit": " "}
_HINTS = {"gallery": "gallery", "account": "settings", "settings": "settings", "quit": "quit"}
"""The keys of entries that may lie below the menu's fold."""


class LobbyPage(Page):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._focus = 0
        self._room = ""
        """The code of the room in focus, so that the focus stays put as rooms come and go."""
        self._log = Log(client.talk)

    @property
    def _in_rooms(self) -> bool:
        return any(room.code == self._room for room in self.client.lobby.rooms)

    def hints(self) -> list[str]:
        if not self.client.shared:
            return ["choose", "confirm", "language", "quit", "help"]
        doing = ["join", "watch"] if self._in_rooms else ["confirm"]
        rooms = ["rooms"] * bool(self.client.lobby.rooms)
        return ["choose", *doing, *rooms, "language", "talk", "people", "quit", "help"]

    def open_help(self, start: int = 0) -> None:
        super().open_help(house_page())

    def receive(self, message: p.ToClient) -> None:
        if isinstance(message, p.NeedsPassword):
            join = partial(p.JoinRoom, message.code, message.watch)
            self.entry = Entry(
                "ui.room_password",
                LONGEST_SECRET,
                lambda typed: self.client.send(join(typed)),
                secret=True,
            )

    def act(self, key: str) -> None:
        menu, codes = self._menu(), [room.code for room in self.client.lobby.rooms]
        self._room = self._room if self._in_rooms else ""
        self._focus = min(self._focus, len(menu) - 1)
        if key in ("left", "right", "tab"):
            self._room = "" if self._room or not codes else codes[0]
        elif key in ("up", "down") and self._room:
            self._room = codes[step(codes.index(self._room), key, len(codes))]
        elif key in ("up", "down"):
            self._focus = step(self._focus, key, len(menu))
        elif key in ("enter", "w") and self._room:
            self.client.send(p.JoinRoom(self._room, watch=key == "w"))
        elif key == "enter":
            list(menu.values())[self._focus]()
        elif key in DIGITS and (place := (int(key) - 1) % 10) < len(menu):
            self._take(place)
        elif key == "n":
            self._open("tutorial")
        elif key == "g":
            self.open_gallery()
        elif key == "t" and self.client.shared:
            self.start_talking()
        elif key in ("pageup", "pagedown"):
            self._log.scroll(1 if key == "pageup" else -1)

    def _take(self, place: int) -> None:
        self._focus, self._room = place, ""
        self.act("enter")

    def _menu(self) -> dict[str, Callable[[], None]]:
        client = self.client
        mode, kept = "".join(client.welcome.modes[:1]), client.lobby.kept_seat
        has_mafia = _MAFIA in client.welcome.modes
        company: dict[str, Callable[[], None]] = {
            "quick": partial(client.send, p.QuickStart()),
            "join": self._ask_for_code,
        }
        return {
            **({"resume": partial(client.send, p.JoinRoom(kept))} if kept else {}),
            "play": partial(client.send, p.PlayAlone(mode)),
            **({_MAFIA: partial(client.send, p.PlayAlone(_MAFIA))} if has_mafia else {}),
            "modes": self._pick_mode,
            "new_room" if client.shared else "custom": partial(client.send, p.CreateRoom(mode)),
            **(company if client.shared else {}),
            **{name: partial(self._open, name) for name in ERRANDS},
            "gallery": self.open_gallery,
            "account" if client.shared else "settings": self.open_own,
            "quit": partial(setattr, client, "quitting", True),
        }

    def _open(self, errand: str) -> None:
        self.client.errands.append(ERRANDS[errand](self.client))

    def _pick_mode(self) -> None:
        client = self.client
        self.overlay = ModePicker(
            lambda: self.words, client.welcome.modes, partial(start_mode, client)
        )

    def _ask_for_code(self) -> None:
        self.entry = Entry("ui.code", _CODE_LENGTH, lambda code: self.client.send(p.JoinRoom(code)))

    def draw(self, canvas: Canvas) -> None:
        client, words, menu = self.client, self.words, list(self._menu())
        who = words.say("lobby.who", **vars(client.profile)) if client.shared else ""
        short = words.say("lobby.who_short", **vars(client.profile)) if client.shared else ""
        paint_header(canvas, words, words.text("lobby.title"), [], who, short)
        page, foot = above_foot(canvas.area)
        page = page.centred(110, max(30, page.height * is_narrow(page)))
        foot = foot._replace(y=min(foot.y, page.bottom + 1))
        if client.shared and is_narrow(page):
            page = self._stack_company(canvas, page, len(menu))
        elif client.shared:
            page, company = page.split(_LEFT_COLUMNS, 1)
            self._draw_company(canvas, company)
        self._draw_front(canvas, page, menu)
        focus = min(self._focus, len(menu) - 1)
        about = words.line("menu_about.room" if self._in_rooms else f"menu_about.{menu[focus]}")
        if not self.overlay:
            paint_foot(canvas, foot, self.toast_line() or about, centred=True)

    def _draw_front(self, canvas: Canvas, area: Rect, menu: list[str]) -> None:
        words = self.words
        front = area.centred(_LEFT_COLUMNS + 1 - area.width % 2, max(21, _ART_ROWS + len(menu) + 2))
        invitation = front.row(0)
        is_new = self.client.profile.first_visit and "tutorial" not in self.client.careers
        if front.height >= _ART_ROWS + _FEWEST_ROWS + 2:
            paint_art(canvas, front.top(8), "house", "seal")
            invitation = front.row(8)
            canvas.centre(invitation, words.line("lobby.motto"), "gold")
            front = front.below(_ART_ROWS + (front.height > _ART_ROWS + len(menu) + 2))
        elif is_new:
            front = front.below(1)
        rows = min(len(menu), front.height - 2)
        inside = canvas.panel(front.top(rows + 2), "")
        focus = min(self._focus, len(menu) - 1)
        shown = window(focus, len(menu), rows)
        for row, place in enumerate(shown):
            key = _LETTERS.get(menu[place]) or (str((place + 1) % 10) if place < 10 else " ")
            label = [
                Span(canvas.keymap.shown(key) + " ", "faint"),
                *words.line(f"menu.{menu[place]}"),
            ]
            focused = place == focus and not self._in_rooms
            paint_choice(canvas, inside.row(row), label, focused, partial(self._take, place))
        paint_overflow(canvas, inside.inset(-1), shown, len(menu))
        if hidden := [_HINTS[name] for name in menu[shown.stop :] if name in _HINTS]:
            paint_edge_keys(canvas, inside.row(rows).inset(-1), words, hidden)
        if is_new:
            canvas.clear(invitation, "lit")
            canvas.centre(invitation, words.line("tutorial.invite"), "title")
            canvas.spot(invitation, "n")

    def _stack_company(self, canvas: Canvas, area: Rect, entries: int) -> Rect:
        """The rooms and the talk go under the menu. Returns the room that is left for it."""
        words, lobby = self.words, self.client.lobby
        tall = max(
            min(entries + 2, area.height - 7), min(area.height - 12, entries + 2 + _ART_ROWS)
        )
        tall = tall if tall >= _ART_ROWS + _FEWEST_ROWS + 5 else min(tall, entries + 2)
        rest = area.below(tall)
        rooms = rest.top(min(max(len(lobby.rooms), 1) + 1, rest.height // 2))
        paint_rule(canvas, rooms, words.text("lobby.rooms"))
        self._draw_rooms(canvas, rooms.below(1).inset(1))
        talk = rest.below(rooms.height)
        paint_rule(canvas, talk, words.say("lobby.talk", number=lobby.online))
        self._log.paint(canvas, talk.below(1).inset(1), words)
        return area.top(tall)

    def _draw_company(self, canvas: Canvas, area: Rect) -> None:
        words, lobby = self.words, self.client.lobby
        rooms = area.top(area.height * 2 // 5)
        people = area.below(rooms.height).top(area.height // 4)
        self._draw_rooms(canvas, canvas.panel(rooms, words.text("lobby.rooms")))
        inside = canvas.panel(people, words.say("lobby.people", number=lobby.online))
        names = [Span(f"{one.name}  ", "faint" if one.room else "hero") for one in lobby.people]
        for row, line in enumerate(wrap(names, inside.width)[: inside.height]):
            canvas.write(inside.row(row), line)
        talk = canvas.panel(area.below(rooms.height + people.height), words.text("room.talk"))
        self._log.paint(canvas, talk, words)

    def _draw_rooms(self, canvas: Canvas, area: Rect) -> None:
        words, rooms = self.words, self.client.lobby.rooms
        if not rooms and area.height < 3:
            canvas.centre(area, words.line("lobby.no_rooms_short"), "faint")
        elif not rooms:
            for row, line in enumerate(wrap(words.line("lobby.no_rooms"), area.width)):
                canvas.centre(area.row(1 + row), line, "faint")
        focus = next((n for n, room in enumerate(rooms) if room.code == self._room), None)
        paint_list(
            canvas,
            area,
            len(rooms),
            focus,
            lambda place: self._room_line(rooms[place], area.width),
            lambda place: setattr(self, "_room", rooms[place].code),
        )

    def _room_line(self, room: p.RoomLine, across: int) -> Line:
        words = self.words
        state = "locked" if room.locked else "playing" if room.playing else "open"
        owner = min(across - 31, 17)
        mode = pad(words.name("mode", room.mode), min(across - 22 - owner, 15))
        return [
            Span(f"{room.code} ", "title"),
            Span(pad(room.owner, owner), "person"),
            Span(f" {mode} {f'{room.people}/{room.seats}':<5}"),
            Span(words.text(f"lobby.{state}"), "gain" if state == "open" else "faint"),
        ]
