"""The lobby: the ways into a game."""

from collections.abc import Callable
from functools import cached_property, partial

from shaguan.net import protocol as p
from shaguan.tui.lines import lore
from shaguan.tui.lines.errands import ERRANDS
from shaguan.tui.lines.menu import Blank, Choice, Menu
from shaguan.tui.lines.place import Place
from shaguan.tui.lines.records import RecordBook

_MAFIA = "mafia"


class Lobby(Place):
    @cached_property
    def _record(self) -> RecordBook:
        return RecordBook(self)

    def arrive(self) -> None:
        client, room, self.dialogue.onward = self.client, self.dialogue.onward, None
        if room:
            ERRANDS[room.mode](self, room.values)
        elif client.shared:
            self.note("lines.in_lobby", number=client.lobby.online, **vars(client.profile))

    def receive(self, message: p.ToClient) -> None:
        super().receive(message)
        self._record.receive(message)
        if isinstance(message, p.NeedsPassword):
            join = partial(self._join, message.code, message.watch)
            self.dialogue.ask(Blank(self.words.text("ui.room_password"), join, secret=True))

    def prompt(self) -> Menu:
        client, words, dialogue = self.client, self.words, self.dialogue
        modes, kept, commands = client.welcome.modes, client.lobby.kept_seat, self.commands()
        first = "".join(modes[:1])
        company: dict[str, Callable[[], object]] = {
            "quick": partial(self._enter, p.QuickStart()),
            "rooms": partial(dialogue.open, self._rooms),
            "join": partial(dialogue.ask, Blank(words.text("ui.code"), self._by_code)),
        }
        ways: dict[str, Callable[[], object]] = {
            **({"resume": partial(self._join, kept)} if kept else {}),
            "play": partial(self._play, first),
            **({_MAFIA: partial(self._play, _MAFIA)} if _MAFIA in modes else {}),
            "modes": partial(dialogue.open, lambda: lore.modes(self.words, modes, self._play)),
            "new_room" if client.shared else "custom": partial(self._enter, p.CreateRoom(first)),
            **(company if client.shared else {}),
            **{name: partial(self._play, name) for name in ERRANDS},
            "records": self._record.open,
            "gallery": partial(self.describe, ""),
            "manual": commands["rules"].run,
            **({"account": commands["settings"].run} if client.shared else {}),
            "language": self.switch_language,
        }
        choices = [
            Choice(words.text(f"menu.{name}"), act, about=partial(self._about, name))
            for name, act in ways.items()
        ]
        leave = Choice(words.text("menu.quit"), self.quit, 0)
        return Menu([words.text("lobby.title")], [*choices, leave])

    def _about(self, name: str) -> list[str]:
        return [self.words.text(f"menu_about.{name}")]

    def _enter(self, message: p.ToHost) -> None:
        self.dialogue.request(message, p.RoomState)

    def _play(self, mode: str) -> None:
        if mode in ERRANDS:
            ERRANDS[mode](self, {})
        else:
            self._enter(p.PlayAlone(mode))

    def _join(self, code: str, watch: bool = False, password: str = "") -> None:
        self._enter(p.JoinRoom(code, watch, password))

    def _rooms(self) -> Menu:
        words, rooms = self.words, self.client.lobby.rooms
        choices = [
            Choice(words.say("lines.room_line", **vars(room)), partial(self._by_code, room.code))
            for room in rooms
        ]
        return Menu([words.text("lobby.rooms" if rooms else "lobby.no_rooms")], choices)

    def _by_code(self, code: str) -> None:
        def ways() -> Menu:
            sit = Choice(self.words.text("room.sit"), partial(self._join, code))
            watch = Choice(self.words.text("lines.watch"), partial(self._join, code, True))
            return Menu([self.words.say("room.code", code=code.upper())], [sit, watch])

        self.dialogue.open(ways)
