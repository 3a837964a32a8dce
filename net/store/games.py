"""Games in progress: a room, its last checkpoint, the events before that and the answers since."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgpack

from shaguan.core.replay.format import Reel
from shaguan.net.store.database import Database


@dataclass
class SavedGame:
    room: dict[str, Any]
    checkpoint: dict[str, Any]
    events: list[Any]
    answers: list[Any]


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def codes(self) -> list[str]:
        """The latest to start comes first."""
        with self._database.reading() as sql:
            return [code for (code,) in sql.execute("SELECT code FROM games ORDER BY rowid DESC")]

    def load(self, code: str) -> SavedGame:
        with self._database.reading() as sql:
            row = sql.execute("SELECT room, checkpoint FROM games WHERE code = ?", (code,))
            room, checkpoint = map(msgpack.unpackb, row.fetchone())
            events, answers = (
                [one for (batch,) in sql.execute(query, (code,)) for one in msgpack.unpackb(batch)]
                for query in (
                    "SELECT batch FROM events WHERE game = ? ORDER BY id",
                    "SELECT batch FROM answers WHERE game = ? ORDER BY id",
                )
            )
        return SavedGame(room, checkpoint, events, answers)

    def write(
        self,
        code: str,
        *,
        room: dict[str, Any] | None = None,
        checkpoint: dict[str, Any] | None = None,
        events: Sequence[Any] = (),
        answers: Sequence[Any] = (),
        reels: Sequence[Reel] = (),
        afresh: bool = False,
    ) -> None:
        """One transaction. A checkpoint replaces the answers; `afresh` replaces everything."""
        with self._database.writing() as sql:
            if afresh:
                sql.execute("DELETE FROM games WHERE code = ?", (code,))
                sql.execute("INSERT INTO games VALUES (?, x'c0', x'c0')", (code,))
            if room is not None:
                sql.execute("UPDATE games SET room = ? WHERE code = ?", (msgpack.packb(room), code))
            if checkpoint is not None:
                packed = msgpack.packb(checkpoint)
                sql.execute("UPDATE games SET checkpoint = ? WHERE code = ?", (packed, code))
                sql.execute("DELETE FROM answers WHERE game = ?", (code,))
            if events:
                sql.execute("INSERT INTO events VALUES (NULL, ?, ?)", (code, msgpack.packb(events)))
            if answers:
                sql.execute(
                    "INSERT INTO answers VALUES (NULL, ?, ?)", (code, msgpack.packb(answers))
                )
            sql.executemany("INSERT INTO reels VALUES (NULL, ?, ?, ?)", [(code, *r) for r in reels])

    def reels(self, code: str) -> list[Reel]:
        """The replay as far as the last checkpoint."""
        with self._database.reading() as sql:
            query = "SELECT frames, packed FROM reels WHERE game = ? ORDER BY id"
            return [Reel(*row) for row in sql.execute(query, (code,))]

    def has_reels(self, code: str) -> bool:
        with self._database.reading() as sql:
            return bool(sql.execute("SELECT 1 FROM reels WHERE game = ?", (code,)).fetchone())

    def talk(self, code: str) -> list[tuple[int, Any]]:
        """Each line with its id, oldest first."""
        with self._database.reading() as sql:
            rows = sql.execute("SELECT id, line FROM talk WHERE game = ? ORDER BY id", (code,))
            return [(number, msgpack.unpackb(line)) for number, line in rows]

    def add_talk(self, code: str, line: Any, in_place_of: int) -> int:
        with self._database.writing() as sql:
            added = sql.execute("INSERT INTO talk VALUES (NULL, ?, ?)", (code, msgpack.packb(line)))
            number = added.lastrowid or 0
            sql.execute("DELETE FROM talk WHERE id = ?", (in_place_of,))
        return number

    def delete(self, code: str) -> None:
        with self._database.writing() as sql:
            sql.execute("DELETE FROM games WHERE code = ?", (code,))
