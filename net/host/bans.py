"""Who is kept out: names, keys and addresses."""

import ipaddress

from shaguan.net.host.names import skeleton
from shaguan.net.host.person import Person
from shaguan.net.host.session import Visitor
from shaguan.net.store.accounts import Accounts


def network_of(address: str) -> str:
    """What counts as one address: with IPv6, a home has a whole /64. Empty if it is no address."""
    try:
        parsed = ipaddress.ip_address(address.strip().partition("%")[0])
    except ValueError:
        return ""
    if isinstance(parsed, ipaddress.IPv4Address):
        return str(parsed)
    return str(parsed.ipv4_mapped or ipaddress.ip_network((parsed, 64), strict=False))


class Bans:
    def __init__(self, accounts: Accounts) -> None:
        self._accounts = accounts
        self._subjects = accounts.bans()

    @property
    def labels(self) -> list[str]:
        return sorted(set(self._subjects.values()))

    def bars(self, visitor: Visitor, name: str = "") -> bool:
        subjects = (f"address {visitor.address}", f"key {visitor.key}", f"name {skeleton(name)}")
        return any(subject in self._subjects for subject in subjects)

    def add(self, target: str, person: Person | None) -> None:
        """An address; or a name with its keys, and for a guest, who has none, the address too."""
        if network := network_of(target):
            subjects = [f"address {network}"]
        else:
            account = self._accounts.by_name(skeleton(target))
            keys = self._accounts.keys_of(account.id) if account else []
            subjects = [f"name {skeleton(target)}", *(f"key {key}" for key in keys)]
            if person and person.session and not keys:
                subjects.append(f"address {person.session.visitor.address}")
        self._accounts.ban(subjects, target.strip())
        self._subjects = self._accounts.bans()

    def remove(self, target: str) -> bool:
        def gist(label: str) -> str:
            return network_of(label) or skeleton(label)

        labels = [label for label in self.labels if gist(label) == gist(target)]
        for label in labels:
            self._accounts.unban(label)
        self._subjects = self._accounts.bans()
        return bool(labels)
