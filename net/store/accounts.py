"""Accounts, their keys, and bans."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import msgpack

from shaguan.net.store.database import Database

_SELECT = "SELECT id, name, password, profile FROM accounts"


@dataclass
class Account:
    id: int
    name: str
    password: str
    """A salted hash, or empty."""
    profile: dict[str, Any]


class Accounts:
    """Names are looked up by skeleton, which is the same for all names that look alike."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def by_id(self, account: int) -> Account | None:
        return self._one(f"{_SELECT} WHERE id = ?", account)

    def by_name(self, skeleton: str) -> Account | None:
        return self._one(f"{_SELECT} WHERE skeleton = ?", skeleton)

    def by_key(self, fingerprint: str, skeleton: str) -> Account | None:
        """The account that this key reaches under this name, which may be one it had before."""
        return self._one(
            f"{_SELECT} JOIN keys ON account = id WHERE fingerprint = ? AND ? IN (login, skeleton)"
            " ORDER BY skeleton = ? DESC",
            *(fingerprint, skeleton, skeleton),
        )

    def names_with(self, fingerprint: str) -> list[str]:
        query = "SELECT DISTINCT name FROM accounts JOIN keys ON account = id WHERE fingerprint = ?"
        return self._column(query, fingerprint)

    def keys_of(self, account: int) -> list[str]:
        return self._column("SELECT DISTINCT fingerprint FROM keys WHERE account = ?", account)

    def count(self) -> int:
        return int(self._column("SELECT count(*) FROM accounts")[0])

    def create(
        self,
        name: str,
        skeleton: str,
        profile: dict[str, Any],
        *,
        key: str = "",
        password: str = "",
    ) -> Account:
        with self._database.writing() as sql:
            row = (name, skeleton, password, msgpack.packb(profile))
            account = (
                sql.execute("INSERT INTO accounts VALUES (NULL, ?, ?, ?, ?)", row).lastrowid or 0
            )
            if key:
                sql.execute(
                    "INSERT OR REPLACE INTO keys VALUES (?, ?, ?)", (key, skeleton, account)
                )
        return Account(account, name, password, profile)

    def save(self, account: Account, skeleton: str) -> None:
        self._write(
            "UPDATE accounts SET name = ?, skeleton = ?, password = ?, profile = ? WHERE id = ?",
            *(account.name, skeleton, account.password, msgpack.packb(account.profile), account.id),
        )

    def link(self, account: int, fingerprint: str, login: str) -> None:
        self._write("INSERT OR REPLACE INTO keys VALUES (?, ?, ?)", fingerprint, login, account)

    def delete(self, account: int) -> None:
        self._write("DELETE FROM accounts WHERE id = ?", account)

    def bans(self) -> dict[str, str]:
        """Each banned name, key or address, with what the owner typed to ban it."""
        with self._database.reading() as sql:
            return dict(sql.execute("SELECT subject, label FROM bans").fetchall())

    def ban(self, subjects: Iterable[str], label: str) -> None:
        with self._database.writing() as sql:
            sql.executemany(
                "INSERT OR REPLACE INTO bans VALUES (?, ?)", [(one, label) for one in subjects]
            )

    def unban(self, label: str) -> None:
        self._write("DELETE FROM bans WHERE label = ?", label)

    def _one(self, query: str, *values: object) -> Account | None:
        with self._database.reading() as sql:
            row = sql.execute(query, values).fetchone()
        return Account(row[0], row[1], row[2], msgpack.unpackb(row[3])) if row else None

    def _column(self, query: str, *values: object) -> list[Any]:
        with self._database.reading() as sql:
            return [row[0] for row in sql.execute(query, values)]

    def _write(self, statement: str, *values: object) -> None:
        with self._database.writing() as sql:
            sql.execute(statement, values)
