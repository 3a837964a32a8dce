"""Each account's finished games, with running totals so that no page has to add them up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import astuple, fields
from typing import Any

import msgpack

from shaguan.core.records.shapes import ALL, DRAWN, HEADINGS, LOST, WON, PastGame, Total
from shaguan.net.store.database import Database

_GAME_COLUMNS = ", ".join(f'"{one.name}"' for one in fields(PastGame))
_TOTALS = "SELECT heading, key, games, wins, losses, draws, counters FROM totals WHERE account = ?"
_NEWEST = 2**63 - 1


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, account: int, game: PastGame) -> None:
        """Its id is chosen here."""
        row = [_stored(value) for value in astuple(game)[1:]]
        places = ", ".join("?" * len(row))
        with self._database.writing() as sql:
            sql.execute(
                f"INSERT INTO results (account, {_GAME_COLUMNS}) VALUES (?, NULL, {places})",
                (account, *row),
            )
            self._count(account, ALL, "", game)
            for heading in HEADINGS:
                if key := getattr(game, heading):
                    self._count(account, heading, key, game)

    def _count(self, account: int, heading: str, key: str, game: PastGame) -> None:
        found = self._totals("AND heading = ? AND key = ?", account, heading, key)
        total = found[0] if found else Total(heading, key)
        sums = Counter(total.counters)
        sums.update(game.counters)
        with self._database.writing() as sql:
            sql.execute(
                "INSERT OR REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    *(account, heading, key, total.games + 1),
                    total.wins + (game.result == WON),
                    total.losses + (game.result == LOST),
                    total.draws + (game.result == DRAWN),
                    _stored(sums),
                ),
            )

    def totals(self, account: int, most: int = -1) -> list[Total]:
        """Under each heading, those with the most games first."""
        clause = "AND heading = ? ORDER BY games DESC, key LIMIT ?"
        return [
            total
            for heading in (ALL, *HEADINGS)
            for total in self._totals(clause, account, heading, most)
        ]

    def _totals(self, clause: str, *values: object) -> list[Total]:
        with self._database.reading() as sql:
            rows = sql.execute(f"{_TOTALS} {clause}", values)
            return [Total(*map(_read, row)) for row in rows]

    def games(self, account: int, before: int, most: int) -> list[PastGame]:
        """The newest first. With `before` at 0, from the very newest."""
        query = (
            f"SELECT {_GAME_COLUMNS} FROM results WHERE account = ? AND id < ?"
            " ORDER BY id DESC LIMIT ?"
        )
        with self._database.reading() as sql:
            rows = sql.execute(query, (account, min(before or _NEWEST, _NEWEST), most))
            games = [PastGame(*map(_read, row)) for row in rows]
        for game in games:
            game.left = bool(game.left)
        return games

    def honours(self, account: int) -> dict[str, tuple[int, int]]:
        """By achievement: when it was first earned, and in how many games."""
        query = "SELECT id, first, times FROM achievements WHERE account = ?"
        with self._database.reading() as sql:
            return {name: (first, times) for name, first, times in sql.execute(query, (account,))}

    def award(self, account: int, achievements: Iterable[str], when: int) -> None:
        with self._database.writing() as sql:
            sql.executemany(
                "INSERT INTO achievements VALUES (?, ?, ?, 1)"
                " ON CONFLICT (account, id) DO UPDATE SET times = times + 1",
                [(account, name, when) for name in achievements],
            )

    def parts(self, account: int) -> set[str]:
        query = "SELECT part FROM progress WHERE account = ?"
        with self._database.reading() as sql:
            return {part for (part,) in sql.execute(query, (account,))}

    def collect(self, account: int, parts: Iterable[str]) -> None:
        with self._database.writing() as sql:
            rows = [(account, part) for part in parts]
            sql.executemany("INSERT OR IGNORE INTO progress VALUES (?, ?)", rows)


def _stored(value: Any) -> Any:
    return msgpack.packb(value) if isinstance(value, dict | list) else value


def _read(value: Any) -> Any:
    return msgpack.unpackb(value) if isinstance(value, bytes) else value
