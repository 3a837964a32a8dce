"""Someone at the host. A person outlasts a connection for as long as a seat is kept for them."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from shaguan.core.engine.phrase import refuse
from shaguan.net.host.allowance import Allowance
from shaguan.net.host.names import skeleton
from shaguan.net.protocol import ToClient
from shaguan.net.store.accounts import Account

if TYPE_CHECKING:
    from shaguan.net.host.room import Room
    from shaguan.net.host.session import Session

_STIRS_AT_ONCE, _STIRS_PER_SECOND = 12, 0.5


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
    session: Session | None = None
    room: Room | None = None
    present: bool = False
    """Connected, and at that room's table instead of in the lobby."""
    is_new: bool = False
    """The host had not met them before this visit."""
    _stirs: Allowance = field(default_factory=lambda: Allowance(_STIRS_AT_ONCE, _STIRS_PER_SECOND))

    @property
    def id(self) -> str:
        return str(self.profile["id"])

    @property
    def address(self) -> str:
        return self.session.visitor.address if self.session else ""

    def send(self, message: ToClient) -> None:
        if self.session:
            self.session.send(message)

    def stir(self) -> None:
        """Pays for something that a whole table is told of and that no mute can hide."""
        if not self._stirs.take():
            raise refuse("host.too_restless")

    def hears(self, speaker_id: str, name: str) -> bool:
        """A mute follows a change of name, and also a guest who comes back under the same one."""
        muted = self.profile["muted"]
        return not muted or not (
            speaker_id in muted or skeleton(name) in map(skeleton, muted.values())
        )
