"""Who is here, and what each of them can do to their own name and account."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from shaguan.core.engine.phrase import refuse
from shaguan.core.files import quote
from shaguan.net import protocol as p
from shaguan.net.host import names, passwords
from shaguan.net.host.allowance import Allowance
from shaguan.net.host.config import Limits
from shaguan.net.host.designs import designs_of
from shaguan.net.host.person import Person, new_profile
from shaguan.net.store.accounts import Account, Accounts

CODE_LENGTH = 6
_LINK_SECONDS = 600
_SHORTEST_PASSWORD, _LONGEST_PASSWORD = 6, 128
_MOST_PREFS, _LONGEST_PREF = 32, 100
_MOST_MUTED = 200
_CHAT_BURST = 6


class People:
    def __init__(self, accounts: Accounts, limits: Limits) -> None:
        self.accounts = accounts
        self._limits = limits
        self._here: dict[str, Person] = {}
        """By skeleton: all who are connected or have a seat kept."""
        self._links: dict[int, tuple[str, float]] = {}
        """By account: a link code and when it expires. It outlasts the connection that asked."""

    def __iter__(self) -> Iterator[Person]:
        return iter(list(self._here.values()))

    def named(self, name: str) -> Person | None:
        return self._here.get(names.skeleton(name))

    def find(self, name: str) -> Person:
        if person := self.named(name):
            return person
        raise refuse("host.no_such_person", name=quote(name))

    def is_free(self, name: str) -> bool:
        return not (self.named(name) or self.accounts.by_name(names.skeleton(name)))

    def of_account(self, account: Account) -> Person:
        return self.named(account.name) or self._add(
            account.name, account=account, profile=account.profile
        )

    def new_guest(self, name: str) -> Person:
        code = passwords.new_code(CODE_LENGTH)
        return self._add(name, code=code, code_hash=passwords.quick_hash(code), is_new=True)

    def new_account(self, name: str, key: str) -> Person:
        self._check_space()
        if len(self.accounts.names_with(key)) >= self._limits.names_per_key:
            raise refuse("door.too_many_names")
        account = self.accounts.create(name, names.skeleton(name), new_profile(), key=key)
        return self._add(name, account=account, profile=account.profile, is_new=True)

    def release(self, person: Person) -> None:
        """Forgets someone whom nothing keeps here. A guest's name is then free."""
        if not (person.session or person.room) and self.named(person.name) is person:
            del self._here[names.skeleton(person.name)]

    def describe(self, person: Person) -> dict[str, Any]:
        """Enough to know them again after a restart."""
        if person.account:
            return {"account": person.account.id}
        return {"name": person.name, "code_hash": person.code_hash, "profile": person.profile}

    def recall(self, saved: Mapping[str, Any]) -> Person | None:
        if "account" in saved:
            account = self.accounts.by_id(saved["account"])
            return self.of_account(account) if account else None
        # A guest who set a password just before the host was killed.
        account = self.accounts.by_name(names.skeleton(saved["name"]))
        if account and account.profile["id"] == saved["profile"]["id"]:
            return self.of_account(account)
        if not self.is_free(saved["name"]):
            return None
        return self._add(saved["name"], code_hash=saved["code_hash"], profile=saved["profile"])

    def show_profile(self, person: Person) -> None:
        account, profile = person.account, person.profile
        person.send(
            p.Profile(
                person.name,
                len(self.accounts.keys_of(account.id)) if account else 0,
                bool(account and account.password),
                person.code,
                self.link_code(account),
                list(profile["muted"].values()),
                profile["prefs"],
                designs_of(person),
                person.is_new,
            )
        )

    def rename(self, person: Person, typed: str) -> None:
        name = names.checked(typed, self._limits.name_length)
        if self.named(name) is not person and not self.is_free(name):
            raise refuse("door.taken", name=name)
        self._store(person, name=name)
        del self._here[names.skeleton(person.name)]
        self._here[names.skeleton(name)], person.name = person, name

    async def set_password(self, person: Person, password: str) -> None:
        if not _SHORTEST_PASSWORD <= len(password.strip()) <= _LONGEST_PASSWORD:
            raise refuse(
                "account.password_length", least=_SHORTEST_PASSWORD, most=_LONGEST_PASSWORD
            )
        hashed = await passwords.hash_password(password)
        if self.named(person.name) is not person:
            # Gone in the meantime, so what this knows of the account may be out of date.
            return
        if person.account:
            self._store(person, password=hashed)
        else:
            self._check_space()
            bones = names.skeleton(person.name)
            person.account = self.accounts.create(
                person.name, bones, person.profile, password=hashed
            )
            person.code = person.code_hash = ""

    def offer_link(self, person: Person) -> None:
        if person.account is None:
            raise refuse("account.guest_cannot_link")
        now, code = time.monotonic(), passwords.new_code(CODE_LENGTH + 2)
        self._links = {account: link for account, link in self._links.items() if now < link[1]}
        self._links[person.account.id] = (code, now + _LINK_SECONDS)

    def link_code(self, account: Account | None) -> str:
        code, expires = self._links.get(account.id if account else 0, ("", 0))
        return code if time.monotonic() < expires else ""

    def withdraw_link(self, account: Account) -> None:
        del self._links[account.id]

    def save_prefs(self, person: Person, prefs: dict[str, Any]) -> None:
        plain = all(type(value) in (str, int, bool) for value in prefs.values())
        short = all(len(str(one)) <= _LONGEST_PREF for one in (*prefs, *prefs.values()))
        if not (plain and short and len(prefs) <= _MOST_PREFS):
            raise refuse("host.not_understood")
        self.amend(person, prefs=prefs)

    def mute(self, person: Person, name: str, on: bool) -> None:
        other, bones = self.find(name) if on else self.named(name), names.skeleton(name)
        muted = {
            key: label
            for key, label in person.profile["muted"].items()
            if names.skeleton(label) != bones and not (other and key == other.id)
        }
        if on and other and other is not person:
            muted = dict([*muted.items(), (other.id, other.name)][-_MOST_MUTED:])
        self.amend(person, muted=muted)

    def amend(self, person: Person, **changes: Any) -> None:
        profile = person.profile | changes
        self._store(person, profile=profile)
        person.profile = profile

    def _store(self, person: Person, **changes: Any) -> None:
        if person.account:
            account = replace(person.account, **changes)
            self.accounts.save(account, names.skeleton(account.name))
            person.account = account

    def _check_space(self) -> None:
        if self.accounts.count() >= self._limits.accounts:
            raise refuse("door.too_many_accounts")

    def _add(self, name: str, **known: Any) -> Person:
        chatter = Allowance(_CHAT_BURST, self._limits.chat_per_minute / 60)
        person = self._here[names.skeleton(name)] = Person(name, chatter, **known)
        return person
