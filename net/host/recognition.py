"""Who gave a one-line command. Nobody can be asked anything, so only a key counts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import refuse
from shaguan.net.host import names, passwords
from shaguan.net.host.session import Visitor
from shaguan.net.store.accounts import Account

if TYPE_CHECKING:
    from shaguan.net.host.lobby import Host


def recognise(host: Host, visitor: Visitor) -> Account | None:
    """None for a stranger. Raises RefusedError for one whom the door would not let in."""
    login, password = names.skeleton(visitor.name), host.config.password
    account = host.people.accounts.by_key(visitor.key, login) if visitor.key else None
    if host.bans.bars(visitor, account.name if account else visitor.name):
        raise refuse("ssh.barred")
    stamp = account.profile.get("door", "") if account else ""
    if password and not (visitor.listed or passwords.matches_quick_hash(password, stamp)):
        raise refuse("ssh.enter_first")
    return account
