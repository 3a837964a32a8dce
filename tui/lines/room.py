"""A room before its game: who is here, and the settings."""

from functools import partial
from typing import Any

from shaguan.core.engine.settings import spell
from shaguan.net import protocol as p
from shaguan.tui.lines import lore
from shaguan.tui.lines.menu import Blank, Choice, Menu
from shaguan.tui.lines.place import Command, Place

_WISH, _POST = "wish", "post"
_LISTED_KINDS = {"packs": "pack", "decks": "deck", "banned": "hero", "mode": "mode", _WISH: "role"}


def _values(room: p.RoomState) -> dict[str, Any]:
    return room.values | {_WISH: room.wish, _POST: room.referee}


class Room(Place):
    _known: p.RoomState

    @property
    def room(self) -> p.RoomState:
        assert self.client.room is not None
        return self.client.room

    @property
    def _open_to_others(self) -> bool:
        return self.client.shared and not self.room.sealed

    def arrive(self) -> None:
        self._known = self.room

    def receive(self, message: p.ToClient) -> None:
        super().receive(message)
        if not isinstance(message, p.RoomState):
            return
        before, self._known = self._known, message
        old, new = _values(before), _values(message)
        changed = [one for one in self._settings() if old.get(one.id) != new[one.id]]
        for setting in changed[: 1 if before.mode != message.mode else None]:
            self.say(self._stated(setting))
        if before.locked != message.locked:
            self.note("lines.room_locked", locked=message.locked)
        if self._standing(before) != self._standing(message):
            self.dialogue.move_on()

    def _standing(self, room: p.RoomState) -> tuple[str, bool]:
        """What decides the choices."""
        return room.owner, self.client.name in room.watchers

    def commands(self) -> dict[str, Command]:
        return super().commands() | {"leave": Command(self._leave)}

    def _leave(self) -> None:
        self.dialogue.request(p.LeaveRoom(), p.Lobby)

    def prompt(self) -> Menu:
        room, words, dialogue = self.room, self.words, self.dialogue
        heading = [words.say("ui.title", mode=room.mode, code=room.code * self._open_to_others)]
        if self.client.shared:
            heading.append(words.headed(words.text("people.title"), *room.people))
        if room.watchers:
            heading.append(words.say("room.watchers", names=words.listed(room.watchers)))
        if self._open_to_others:
            command = self.client.welcome.address.replace("ssh ", "ssh -t ", 1)
            heading.append(words.say("room.invite", command=f"{command} join {room.code}"))
        choices = []
        if self.client.owns_room:
            label = words.say("room.start", number=room.capacity - len(room.people))
            choices.append(Choice(label, partial(dialogue.request, p.Start(), p.GameView)))
        elif self.client.name in room.watchers:
            sit = partial(dialogue.request, p.JoinRoom(room.code), p.RoomState)
            choices.append(Choice(words.text("room.sit"), sit))
        else:
            heading.append(words.say("room.wait", name=room.owner))
        label = words.text("results.settings" if self.client.owns_room else "lines.read_settings")
        choices.append(Choice(label, partial(dialogue.open, self._settings_menu)))
        if self.client.owns_room and self._open_to_others:
            blank = Blank(
                words.text("ui.set_room_password"),
                lambda typed: dialogue.request(p.SetRoomPassword(typed), p.RoomState),
                secret=True,
                takes_nothing=True,
            )
            choices.append(Choice(words.text("lines.lock_room"), partial(dialogue.ask, blank)))
        return Menu(heading, [*choices, Choice(words.text("results.leave"), self._leave, 0)])

    def _settings(self) -> list[p.SettingInfo]:
        room, found = self.room, []
        for setting in room.settings:
            found.append(setting)
            if setting.id == room.post:
                found.append(p.SettingInfo(_POST, ["", *room.people], False))
        if room.roles and self.client.name not in room.watchers:
            found.append(p.SettingInfo(_WISH, ["", *room.roles], False))
        return found

    def _settings_menu(self) -> Menu:
        mine = [one for one in self._settings() if self.client.owns_room or one.id == _WISH]
        choices = [
            Choice(
                self._stated(one),
                partial(self.dialogue.open, partial(self._values_menu, one)),
                about=partial(self._about, one.id),
            )
            for one in mine
        ]
        fixed = [self._stated(one) for one in self._settings() if one not in mine]
        return Menu(fixed or [self.words.text("results.settings")], choices)

    def _title(self, name: str) -> str:
        who = f"setting.{self.room.post}.who"
        is_worded = name == _POST and self.words.has(who)
        return self.words.text(who if is_worded else f"setting.{name}.name")

    def _about(self, name: str) -> list[str]:
        words, brief = self.words, f"setting.{name}.brief"
        own = f"{brief}_{self.room.mode}"
        return [words.headed(self._title(name), words.say(own if words.has(own) else brief))]

    def _stated(self, setting: p.SettingInfo) -> str:
        value = _values(self.room)[setting.id]
        names = [self._name(setting.id, one) for one in (value if setting.several else [value])]
        return self.words.headed(self._title(setting.id), *names or [self.words.text("lines.none")])

    def _name(self, name: str, value: Any) -> str:
        words = self.words
        if name == _POST:
            return str(value or words.text("value.by_lot"))
        if name == _WISH and not value:
            return words.text("value.any")
        if words.has(own := f"setting.{name}.{value}"):
            return words.text(own)
        return words.name(_LISTED_KINDS.get(name, "value"), spell(value))

    def _values_menu(self, setting: p.SettingInfo) -> Menu:
        words, name = self.words, setting.id
        if name == "mode":
            return lore.modes(words, setting.allowed, partial(self._set, name))
        choices = []
        for value in setting.allowed:
            label = self._name(name, value)
            if setting.several:
                chosen = value in self.room.values.get(name, ())
                label = words.say("lines.ticked", name=label, chosen=chosen)
                choices.append(Choice(label, partial(self._toggle, name, value)))
            elif type(value) is int:
                label = words.headed(self._title(name), label)
                choices.append(Choice(label, partial(self._set, name, value), value))
            else:
                choices.append(Choice(label, partial(self._set, name, value)))
        return Menu(self._about(name), choices)

    def _set(self, name: str, value: Any) -> None:
        own = {_WISH: p.WishRole(value), _POST: p.Appoint(value)}
        self.dialogue.close()
        self.dialogue.request(own.get(name) or p.SetOption(name, value), p.RoomState)

    def _toggle(self, name: str, value: str) -> None:
        chosen = self.room.values.get(name, [])
        now = [one for one in chosen if one != value] if value in chosen else [*chosen, value]
        self.dialogue.request(p.SetOption(name, now), p.RoomState, brief=True)
