"""Opening the database: one process at a time, at the current version, and never over damage."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from shaguan.core.engine.phrase import RefusedError, phrase

HOST_DATABASE = "host.db"
APPLICATION_ID = 0x53474E31
MIGRATIONS: Sequence[str] = (
    """
    CREATE TABLE accounts (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        skeleton TEXT NOT NULL UNIQUE,
        password TEXT NOT NULL DEFAULT '',
        profile BLOB NOT NULL
    );
    CREATE TABLE keys (
        fingerprint TEXT NOT NULL,
        login TEXT NOT NULL,
        account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
        PRIMARY KEY (fingerprint, login)
    );
    CREATE INDEX keys_by_account ON keys (account);
    CREATE TABLE bans (subject TEXT PRIMARY KEY, label TEXT NOT NULL);
    CREATE TABLE games (code TEXT PRIMARY KEY, room BLOB NOT NULL, checkpoint BLOB NOT NULL);
    CREATE TABLE events (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        batch BLOB NOT NULL
    );
    CREATE INDEX events_by_game ON events (game);
    CREATE TABLE answers (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        batch BLOB NOT NULL
    );
    CREATE INDEX answers_by_game ON answers (game);
    """,
    """
    CREATE TABLE talk (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        line BLOB NOT NULL
    );
    CREATE INDEX talk_by_game ON talk (game);
    """,
    """
    CREATE TABLE results (
        id INTEGER PRIMARY KEY,
        account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
        ended INTEGER NOT NULL, mode TEXT NOT NULL, role TEXT NOT NULL, hero TEXT NOT NULL,
        result TEXT NOT NULL, "left" INTEGER NOT NULL, seats INTEGER NOT NULL,
        rounds INTEGER NOT NULL, counters BLOB NOT NULL, achievements BLOB NOT NULL,
        rating_change INTEGER, replay TEXT NOT NULL
    );
    CREATE INDEX results_by_account ON results (account);
    CREATE TABLE totals (
        account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
        heading TEXT NOT NULL, key TEXT NOT NULL, games INTEGER NOT NULL, wins INTEGER NOT NULL,
        losses INTEGER NOT NULL, draws INTEGER NOT NULL, counters BLOB NOT NULL,
        PRIMARY KEY (account, heading, key)
    ) WITHOUT ROWID;
    CREATE TABLE achievements (
        account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
        id TEXT NOT NULL, first INTEGER NOT NULL, times INTEGER NOT NULL,
        PRIMARY KEY (account, id)
    ) WITHOUT ROWID;
    CREATE TABLE progress (
        account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
        part TEXT NOT NULL,
        PRIMARY KEY (account, part)
    ) WITHOUT ROWID;
    CREATE TABLE ratings (
        account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
        game TEXT NOT NULL, mu REAL NOT NULL, sigma REAL NOT NULL, rating INTEGER NOT NULL,
        games INTEGER NOT NULL, wins INTEGER NOT NULL,
        PRIMARY KEY (account, game)
    ) WITHOUT ROWID;
    CREATE INDEX ratings_by_rank ON ratings (game, rating DESC, account);
    """,
    """
    CREATE TABLE reels (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        frames INTEGER NOT NULL,
        packed BLOB NOT NULL
    );
    CREATE INDEX reels_by_game ON reels (game);
    CREATE TABLE replays (
        start INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        insiders TEXT,
        file BLOB NOT NULL
    );
    """,
)
"""Entry N takes a database from version N to N + 1. Add to the end, and change none."""


class StoreError(RefusedError):
    """The database cannot be used as asked. Nothing in it has changed."""


class UnavailableError(StoreError):
    """Nothing is wrong with the database itself, but it is in use or cannot be written."""


class Database:
    def __init__(self, path: Path | None = None) -> None:
        """With no path, it lives in memory."""
        self.path = path
        self._lock: sqlite3.Connection | None = None
        self._connection: sqlite3.Connection | None = None
        try:
            with self._explained():
                if path:
                    self._claim(path)
                self._connection = sqlite3.connect(
                    path or ":memory:", isolation_level=None, timeout=1
                )
                self._prepare(self._connection)
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        for connection in filter(None, (self._connection, self._lock)):
            connection.close()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        assert self._connection is not None
        with self._explained():
            yield self._connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All of it is written, or none. One inside another is part of the outer."""
        with self.reading() as connection:
            if connection.in_transaction:
                yield connection
                return
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection

    def _claim(self, path: Path) -> None:
        """The lock is an open transaction on a second file, so it ends with the process."""
        path.parent.mkdir(parents=True, exist_ok=True)
        self._lock = sqlite3.connect(path.with_suffix(".lock"), isolation_level=None, timeout=0.3)
        try:
            self._lock.execute("PRAGMA journal_mode = OFF")
            self._lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise UnavailableError(phrase("store.in_use", folder=str(path.parent))) from None
        if not path.exists():
            path.touch(0o600)

    def _prepare(self, connection: sqlite3.Connection) -> None:
        (owner,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        is_new = not version and not connection.execute("SELECT 1 FROM sqlite_master").fetchone()
        (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok" or not (is_new or owner == APPLICATION_ID):
            raise StoreError(phrase("store.damaged", file=str(self.path)))
        if version > len(MIGRATIONS):
            raise StoreError(phrase("store.newer", file=str(self.path)))
        if self.path and 0 < version < len(MIGRATIONS):
            copy_database(connection, self.path.with_suffix(f".version-{version}.db"))
        # A commit then survives the death of the process, without waiting for the disk.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            stamp = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID}"
            connection.executescript(f"BEGIN; {script}; {stamp}; COMMIT")
        connection.execute("PRAGMA foreign_keys = ON")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise explain(error, self.path) from error


def explain(error: sqlite3.Error | OSError, path: Path | None) -> StoreError:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return StoreError(phrase("store.damaged", file=str(path)))
    cause = error.strerror if isinstance(error, OSError) else str(error)
    return UnavailableError(phrase("store.failed", file=str(path), cause=cause))


def copy_database(source: sqlite3.Connection, destination: Path) -> None:
    """A consistent copy, even while another process writes to the source."""
    destination.touch(0o600)
    with closing(sqlite3.connect(destination)) as copy:
        source.backup(copy)
