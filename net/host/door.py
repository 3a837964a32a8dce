"""Finding out who a visitor is. A name that is not theirs leads to a question, never a refusal."""

from itertools import count

from shaguan.core.engine.phrase import Phrase, RefusedError, phrase
from shaguan.net import protocol as p
from shaguan.net.host import names, passwords
from shaguan.net.host.allowance import Attempts
from shaguan.net.host.config import Config
from shaguan.net.host.people import People
from shaguan.net.host.person import Person
from shaguan.net.host.session import Session
from shaguan.net.store.database import StoreError

HOST_PASSWORD, NAME, PROOF = "host_password", "name", "proof"


class Door:
    def __init__(self, people: People, config: Config) -> None:
        self._people = people
        self._accounts = people.accounts
        self._config = config
        self.attempts = Attempts(config.limits.attempts)
        hourly = config.limits.accounts_per_hour
        self.sign_ups = Attempts(hourly, hourly / 3600, "door.too_many_accounts")

    async def knock(self, session: Session, typed: str, secret: str) -> Person | p.Challenge:
        visitor = session.visitor
        if not (session.may_enter or self._passed_before(session, typed)):
            if why := self._check_host_password(session, secret):
                return p.Challenge(why, typed, HOST_PASSWORD)
            secret = ""
        if visitor.key and (account := self._accounts.by_key(visitor.key, names.skeleton(typed))):
            return self._people.of_account(account)
        try:
            name = names.checked(typed, self._config.limits.name_length)
        except RefusedError as error:
            return self._instead(session, typed, p.Challenge(error.why, "", NAME))
        if self._people.is_free(name):
            return self._newcomer(session, name)
        try:
            person = await self._prove(session, name, secret) if secret else None
        except RefusedError as error:
            return p.Challenge(error.why, name, PROOF)
        why = phrase("door.wrong_secret" if secret else "door.taken", name=name)
        return person or self._instead(session, typed, p.Challenge(why, name, PROOF))

    def note_entry(self, session: Session, person: Person) -> None:
        """A key that has given the host's password is not asked again until that changes."""
        password, stamp = self._config.password, person.profile.get("door", "")
        # A listed key has given nothing, and must be asked once it is off the list.
        gave_it = password and session.visitor.key and not session.visitor.listed
        if gave_it and not passwords.matches_quick_hash(password, stamp):
            self._people.amend(person, door=passwords.quick_hash(password))

    def _passed_before(self, session: Session, typed: str) -> bool:
        account = self._accounts.by_key(session.visitor.key, names.skeleton(typed))
        stamp = account.profile.get("door", "") if account else ""
        return passwords.matches_quick_hash(self._config.password, stamp)

    def _check_host_password(self, session: Session, secret: str) -> Phrase | None:
        if not secret:
            return phrase("door.closed")
        try:
            self.attempts.spend(session.visitor.address)
        except RefusedError as error:
            return error.why
        if not passwords.same(secret, self._config.password):
            return phrase("door.wrong_password")
        self.attempts.forgive(session.visitor.address)
        session.may_enter = True
        return None

    def _instead(
        self, session: Session, typed: str, challenge: p.Challenge
    ) -> Person | p.Challenge:
        if not session.hello.hurried:
            return challenge
        longest = self._config.limits.name_length
        likes = (names.numbered(typed, number, longest) for number in count(2))
        return self._people.new_guest(next(filter(self._people.is_free, likes)))

    def _newcomer(self, session: Session, name: str) -> Person:
        if session.visitor.key:
            try:
                self.sign_ups.spend(session.visitor.address)
                return self._people.new_account(name, session.visitor.key)
            except StoreError:
                session.notices.append(phrase("door.not_saved"))
            except RefusedError as error:
                session.notices.append(error.why)
        return self._people.new_guest(name)

    async def _prove(self, session: Session, name: str, secret: str) -> Person | None:
        subjects = (session.visitor.address, f"name {names.skeleton(name)}")
        self.attempts.spend(*subjects)
        person = self._by_code(session, name, passwords.read_code(secret))
        account = None if person else self._accounts.by_name(names.skeleton(name))
        if account and await passwords.matches_password(secret, account.password):
            # It may have been renamed, reset or given a new password in the meantime.
            now = self._accounts.by_id(account.id)
            if now and now.password == account.password:
                person = self._people.of_account(now)
        if person:
            self.attempts.forgive(*subjects)
        return person

    def _by_code(self, session: Session, name: str, code: str) -> Person | None:
        person, visitor = self._people.named(name), session.visitor
        if person and passwords.matches_quick_hash(code, person.code_hash):
            person.code = code
            return person
        account = self._accounts.by_name(names.skeleton(name))
        offered = self._people.link_code(account)
        if not (account and offered and passwords.same(code, offered)):
            return None
        if visitor.key:
            self._accounts.link(account.id, visitor.key, names.skeleton(visitor.name))
        self._people.withdraw_link(account)
        return self._people.of_account(account)
