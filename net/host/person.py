"""Someone at the host. A person outlasts a connection for as long as a seat is kept for them."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from shaguan.net.host.allowance import Allowance
from shaguan.net.host.names import skeleton
from shaguan.net.protocol import ToClient
from shaguan.net.store.accounts import Account

if TYPE_CHECKING:
    from shaguan.net.host.room import Room
    from shaguan.net.host.session import Session


def new_profile() -> dict[str, Any]:
    return {"id": secrets.token_hex(8), "prefs": {}, "muted": {}}


@dataclass(eq=False)
class Person:
    name: str
    chatter: Allowance
    account: Account | None = None
    """None for a guest."""
    profile: dict[str, Any] = field(default_factory=new_profile)
    """An id that no renaming changes, the client's settings, and who is muted, by id."""
    code: str = ""
    code_hash: str = ""
    """A guest's way back in. After a restart only the hash is known."""
    link_code: str = ""
    link_code_expires: float = 0
    session: Session | None = None
    room: Room | None = None
    present: bool = False
    """Connected, and at that room's table instead of in the lobby."""

    @property
    def id(self) -> str:
        return str(self.profile["id"])

    def send(self, message: ToClient) -> None:
        if self.session:
            self.session.send(message)

    def hears(self, speaker: Person) -> bool:
        """A mute follows a change of name, and also a guest who comes back under the same one."""
        muted = self.profile["muted"]
        return not muted or not (
            speaker.id in muted or skeleton(speaker.name) in map(skeleton, muted.values())
        )
