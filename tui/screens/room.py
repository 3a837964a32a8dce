"""A room before its game: who is here, the settings, and talk."""

from collections import Counter
from functools import partial
from typing import Any

from shaguan.core.engine.settings import spell
from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import clip, pad, wrap
from shaguan.tui.client import Client
from shaguan.tui.panes.bars import (
    above_foot,
    fitted,
    is_narrow,
    paint_foot,
    paint_header,
    paint_rows,
    paint_rule,
)
from shaguan.tui.panes.browser import Browser, Leaf
from shaguan.tui.panes.entry import Entry
from shaguan.tui.panes.lists import paint_list
from shaguan.tui.panes.log import Log
from shaguan.tui.panes.modes import ModePicker
from shaguan.tui.rect import Rect
from shaguan.tui.screens.gallery.bans import ban_list
from shaguan.tui.screens.gallery.index import index
from shaguan.tui.screens.gallery.reading import hero_names
from shaguan.tui.screens.page import Page, step
from shaguan.tui.screens.panels import LONGEST_SECRET
from shaguan.tui.words import Line, Span

_START, _WISH, _PASSWORD, _REFEREE = "start", "wish", "password", "post"
_LISTED_KINDS = {"packs": "pack", "decks": "deck", "banned": "hero"}


class RoomPage(Page):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._focus = _START
        self._log = Log(client.talk)

    @property
    def room(self) -> p.RoomState:
        assert self.client.room is not None
        return self.client.room

    def hints(self) -> list[str]:
        doing = ["confirm" if self._watching else "start"] if self._focus == _START else ["change"]
        mine = self.client.owns_room or self._focus == (_START if self._watching else _WISH)
        return ["choose", *(doing if mine else []), "leave", "talk", "people", "language", "help"]

    @property
    def _watching(self) -> bool:
        return self.client.name in self.room.watchers

    @property
    def _open_to_others(self) -> bool:
        return self.client.shared and not self.room.sealed

    def _rows(self) -> dict[str, p.SettingInfo | None]:
        room = self.room
        rows: dict[str, p.SettingInfo | None] = {_START: None}
        if room.roles and not self._watching:
            rows[_WISH] = p.SettingInfo(_WISH, ["", *room.roles], False)
        for setting in room.settings:
            rows[setting.id] = setting
            if setting.id == room.post:
                rows[_REFEREE] = p.SettingInfo(_REFEREE, ["", *room.people], False)
        if self._open_to_others:
            rows[_PASSWORD] = p.SettingInfo(_PASSWORD, [], False)
        return rows

    def _value(self, setting_id: str) -> Any:
        room = self.room
        own = {_WISH: room.wish, _PASSWORD: room.locked, _REFEREE: room.referee}
        return (room.values | own)[setting_id]

    def act(self, key: str) -> None:
        rows = self._rows()
        names = list(rows)
        self._focus = self._focus if self._focus in rows else _START
        setting = rows[self._focus]
        if key in ("up", "down", "tab"):
            self._focus = names[step(names.index(self._focus), key, len(names))]
        elif key == "g":
            self.open_gallery()
        elif key == "t":
            self.start_talking()
        elif key in ("escape", "q"):
            self.client.send(p.LeaveRoom())
        elif key in ("pageup", "pagedown"):
            self._log.scroll(1 if key == "pageup" else -1)
        elif setting is None and key == "enter":
            self.client.send(p.JoinRoom(self.room.code) if self._watching else p.Start())
        elif setting and setting.id == "mode" and key == "enter":
            start = setting.allowed.index(self.room.mode)
            self.overlay = ModePicker(lambda: self.words, setting.allowed, self._set_mode, start)
        elif setting and key in ("left", "right", "enter", " "):
            self._change(setting, "left" if key == "left" else "right")

    def _set_mode(self, mode: str) -> None:
        self.client.send(p.SetOption("mode", mode))

    def _change(self, setting: p.SettingInfo, key: str) -> None:
        if setting.id == _PASSWORD:
            send = self.client.send
            self.entry = Entry(
                "ui.set_room_password",
                LONGEST_SECRET,
                lambda typed: send(p.SetRoomPassword(typed)),
                secret=True,
            )
            self.entry.takes_nothing = True
            return
        if setting.id == "banned":
            toggle = partial(self._toggle, setting.id) if self.client.owns_room else None
            self.overlay = ban_list(
                setting.allowed, lambda: self.room.values.get("banned", []), toggle
            )
            return
        if setting.several:
            self.overlay = Browser(f"setting.{setting.id}.name", partial(self._checklist, setting))
            return
        allowed = setting.allowed
        value = allowed[step(allowed.index(self._value(setting.id)), key, len(allowed))]
        own = {_WISH: p.WishRole(value), _REFEREE: p.Appoint(value)}
        self.client.send(own.get(setting.id) or p.SetOption(setting.id, value))

    def _toggle(self, setting_id: str, value: str) -> None:
        chosen = self.room.values.get(setting_id, [])
        others = [one for one in chosen if one != value]
        self.client.send(p.SetOption(setting_id, others if value in chosen else [*chosen, value]))

    def _checklist(self, setting: p.SettingInfo) -> list[Leaf]:
        kind = _LISTED_KINDS.get(setting.id, "")
        chosen = self.room.values.get(setting.id, [])

        def leaf(value: str) -> Leaf:
            label = [
                Span("✓ " if value in chosen else "  ", "gain"),
                Span(self._name(setting.id, value)),
            ]
            toggle = ("toggle", partial(self._toggle, setting.id, value))
            return Leaf(label, partial(self._contents, kind, value), {"enter": toggle})

        return [leaf(value) for value in setting.allowed]

    def _contents(self, kind: str, name: str) -> list[Line]:
        words = self.words
        if not kind:
            return [words.line(f"setting.{self._focus}.brief")]
        if kind == "pack":
            heroes = [hero.id for hero in index().heroes if name in hero.groups["pack"]]
            return [hero_names(words, heroes)]
        cards = Counter(label.partition(" ")[0] for label in words.fact(f"deck.{name}.cards", ()))
        return [
            [Span(f"{words.name('card', card)} {count}  ", "card") for card, count in cards.items()]
        ]

    def draw(self, canvas: Canvas) -> None:
        room, words, address = self.room, self.words, self.client.welcome.address
        shared = self._open_to_others
        code = words.say("room.code", code=room.code) if shared else ""
        paint_header(canvas, words, words.name("mode", room.mode), [], code)
        page, foot = above_foot(canvas.area)
        talk = (self._draw_stacked if is_narrow(page) else self._draw_side_by_side)(canvas, page)
        command = f"{address.replace('ssh ', 'ssh -t ', 1)} join {room.code}"
        invite = wrap(words.line("room.invite", command=command), talk.width) * shared
        paint_rows(canvas, talk, invite, "soft")
        self._log.paint(canvas, talk.below(min(len(invite), talk.height)), words)
        brief = f"setting.{self._focus}.brief"
        about = words.line(f"{brief}_{room.mode}" if words.has(f"{brief}_{room.mode}") else brief)
        if self._focus == _START and words.has(f"mode.{room.mode}.brief"):
            about = words.line(f"mode.{room.mode}.brief")
        if not self.overlay:
            paint_foot(canvas, foot, self.toast_line() or about, centred=page.width > 100)

    def _draw_side_by_side(self, canvas: Canvas, page: Rect) -> Rect:
        """Returns the place for the talk."""
        words, page = self.words, page.centred(100, 32)
        tall = min(page.height - 6, max(len(self._rows()) + 2, 17))
        seats_area, settings_area = page.top(tall).split(page.width * 2 // 5, 1)
        self._draw_seats(canvas, canvas.panel(seats_area, words.text("room.seats")))
        self._draw_settings(canvas, canvas.panel(settings_area, words.text("room.settings")))
        return canvas.panel(page.below(tall), words.text("room.talk"))

    def _draw_stacked(self, canvas: Canvas, page: Rect) -> Rect:
        room, words = self.room, self.words
        names = [
            Span(f"{'★' if name == room.owner else '●'}{name} ", self._ink(name))
            for name in room.people
        ]
        if bots := room.capacity - len(room.people):
            names.append(Span(f"○{words.say('room.bots', number=bots)} ", "faint"))
        if room.watchers:
            names.append(Span(words.say("room.watchers", names=", ".join(room.watchers)), "soft"))
        seats = fitted(names, page.width - 2, page.height // 5)
        paint_rows(canvas, page.inset(1), seats)
        page = page.below(len(seats))
        tall = min(len(self._rows()) + 2, page.height - (6 if self._open_to_others else 3))
        inside = canvas.panel(page.top(tall), words.text("room.settings"))
        self._draw_settings(canvas, inside.inset(-1))
        paint_rule(canvas, page.row(tall), words.text("room.talk"))
        return page.below(tall + 1).inset(1)

    def _ink(self, name: str) -> str:
        return "me" if name == self.client.name else "person"

    def _draw_seats(self, canvas: Canvas, area: Rect) -> None:
        room, words = self.room, self.words
        rows = area.height - 1
        crowded = room.capacity > rows
        columns = area.split(area.width // 2, 1) if crowded else (area,)
        for row in range(room.capacity):
            line = [Span(f"○ {words.text('room.bot_short' if crowded else 'room.bot')}", "faint")]
            if row < len(room.people):
                name = room.people[row]
                line = [Span("● ", "gain"), Span(name, self._ink(name))]
                owner = " ★" if crowded else f"  ★ {words.text('room.owner')}"
                line += [Span(owner, "gold")] * (name == room.owner)
            canvas.write(columns[row // rows].row(row % rows), line)
        if room.watchers:
            canvas.write(
                area.row(-1), words.line("room.watchers", names=", ".join(room.watchers)), "soft"
            )

    def _draw_settings(self, canvas: Canvas, area: Rect) -> None:
        rows = self._rows()
        names = list(rows)
        focus = names.index(self._focus) if self._focus in rows else 0
        paint_list(
            canvas,
            area,
            len(names),
            focus,
            lambda at: self._row_line(names[at], rows[names[at]], area.width, at == focus),
            lambda at: setattr(self, "_focus", names[at]),
        )

    def _row_line(
        self, name: str, setting: p.SettingInfo | None, across: int, focused: bool
    ) -> Line:
        room, words = self.room, self.words
        if setting is None:
            key = "room.start" if self.client.owns_room else "room.wait"
            key = "room.sit" if self._watching else key
            bots = room.capacity - len(room.people)
            return [Span(words.say(key, number=bots, name=room.owner), "title")]
        arrows = focused and (self.client.owns_room or name == _WISH)
        left, right = ("‹ ", " ›") if arrows else ("  ", "")
        who, titles = f"setting.{room.post}.who", min(across // 2 - 1, 20)
        is_worded = name == _REFEREE and words.has(who)
        return [
            Span(pad(words.text(who if is_worded else f"setting.{name}.name"), titles)),
            Span(left, "key"),
            Span(clip(self._spell(setting), across - titles - 7), "card"),
            Span(right, "key"),
        ]

    def _spell(self, setting: p.SettingInfo) -> str:
        value = self._value(setting.id)
        if setting.several:
            names = ", ".join(self._name(setting.id, one) for one in value)
            return f"({len(value)}) {names}" if len(value) > 2 else names or "-"
        if setting.id == "mode":
            return self.words.name("mode", value)
        if setting.id == _REFEREE:
            return str(value or self.words.text("value.by_lot"))
        if setting.id == _WISH:
            return self.words.name("role", value) if value else self.words.text("value.any")
        return (
            self._name(setting.id, value)
            if isinstance(value, str)
            else self.words.name("value", spell(value))
        )

    def _name(self, setting_id: str, value: str) -> str:
        """A mode may word the values of its own setting."""
        own = f"setting.{setting_id}.{value}"
        if self.words.has(own):
            return self.words.text(own)
        return self.words.name(_LISTED_KINDS.get(setting_id, "value"), value)
