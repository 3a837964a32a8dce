"""The line to talk in. It is bound to one channel, and always says who would hear it."""

from collections.abc import Sequence

from shaguan.core.mafia.shapes import DEAD, KILLER, POLICE
from shaguan.net import protocol as p
from shaguan.tui.client import Client
from shaguan.tui.panes.entry import Entry

_GROUNDS = {KILLER: "back", POLICE: "to_police", DEAD: "to_dead"}
_TABLE = ""


class Mouth(Entry):
    def __init__(self, client: Client, channel: str | None) -> None:
        """With no channel it only soaks up typing, which must not be taken for commands."""
        super().__init__("", client.welcome.chat_length, self._send)
        self.channel = channel
        self.sent = False
        self._client = client

    def _send(self, text: str) -> None:
        self._client.send(p.Say(text, self.channel or _TABLE))
        self.sent = True

    def follow(self, channels: Sequence[str]) -> None:
        channel = self.channel
        self.ready = channel in channels
        if channel is not None and self.ready:
            self.label, self.ground = f"mafia.to.{channel or 'table'}", _GROUNDS.get(channel, "lit")
        else:
            self.label = "mafia.to.draft" if channel == _TABLE else "mafia.to.nobody"
            self.ground = "button"

    @property
    def draft(self) -> str:
        """Only what was meant for the table is kept, so that no slip can send a secret there."""
        return self.text if self.channel == _TABLE and not self.sent else ""
