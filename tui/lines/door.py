"""The door: a name that is taken, or a host that wants its password."""

from functools import partial

from shaguan.net import protocol as p
from shaguan.tui.lines.menu import Blank, Choice, Menu, Prompt
from shaguan.tui.lines.place import Place


class Door(Place):
    def receive(self, message: p.ToClient) -> None:
        super().receive(message)
        if isinstance(message, p.Challenge):
            self.say(self.words.tell(message.why))

    def prompt(self) -> Prompt:
        words, challenge, ask = self.words, self.client.challenge, self.dialogue.ask
        assert challenge is not None
        name = Blank(words.text("ui.new_name"), self._enter)
        label = words.text("ui.secret" if challenge.wants == "proof" else "ui.password")
        secret = Blank(label, partial(self._enter, challenge.name), secret=True)
        if challenge.wants != "proof":
            return secret if challenge.wants == "host_password" else name
        ways = {"door.way.name": name, "door.way.proof": secret}
        return Menu([], [Choice(words.text(key), partial(ask, way)) for key, way in ways.items()])

    def _enter(self, name: str, secret: str = "") -> None:
        self.dialogue.request(p.Enter(name, secret), p.Lobby | p.RoomState)
