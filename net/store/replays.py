"""The replays of finished games, of which only the latest are kept."""

from collections.abc import Collection
from typing import NamedTuple

from shaguan.net.store.database import Database

_BYTES_A_ROW = 4096
"""Counted on top of each file, for its index and the unused part of its last page."""


class KeptReplay(NamedTuple):
    id: str
    insiders: Collection[str] | None
    """The ids of the people who may see it, or None if anyone may."""
    file: bytes


class ReplayStore:
    """Each row starts where the one before it ends, so pruning needs no sum over them all."""

    def __init__(self, database: Database, most_bytes: int) -> None:
        self._database = database
        self._most_bytes = most_bytes

    def has_room_for(self, file: bytes) -> bool:
        return len(file) + _BYTES_A_ROW <= self._most_bytes

    def add(self, replay: KeptReplay) -> None:
        insiders = None if replay.insiders is None else " ".join(sorted(replay.insiders))
        with self._database.writing() as sql:
            row = (self._end(), replay.id, insiders, replay.file)
            sql.execute("INSERT INTO replays VALUES (?, ?, ?, ?)", row)
            self.prune()

    def prune(self) -> None:
        with self._database.writing() as sql:
            sql.execute("DELETE FROM replays WHERE start < ?", (self._end() - self._most_bytes,))

    def find(self, replay_id: str) -> KeptReplay | None:
        with self._database.reading() as sql:
            query = "SELECT insiders, file FROM replays WHERE id = ?"
            for insiders, file in sql.execute(query, (replay_id,)).fetchall():
                return KeptReplay(replay_id, None if insiders is None else insiders.split(), file)
        return None

    def _end(self) -> int:
        with self._database.reading() as sql:
            query = "SELECT start + length(file) FROM replays ORDER BY start DESC LIMIT 1"
            last = sql.execute(query).fetchone()
        return int(last[0]) + _BYTES_A_ROW if last else 0
