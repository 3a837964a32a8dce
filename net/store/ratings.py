"""Each account's rating in each game, and the leaderboard that they make."""

from shaguan.core.records.rating import Skill
from shaguan.core.records.shapes import Standing
from shaguan.net.store.database import Database

_BANNED = """(
    SELECT id FROM bans CROSS JOIN accounts ON skeleton = substr(subject, 6)
    WHERE subject GLOB 'name *'
)"""
_RANK = f"""SELECT 1
    + (SELECT count(*) FROM ratings WHERE game = ?1 AND rating > ?2)
    - (SELECT count(*) FROM {_BANNED} CROSS JOIN ratings ON account = id
        WHERE game = ?1 AND rating > ?2)"""
"""Counting all and taking the banned away is quicker than asking of each whether it is banned."""
_LINES = "SELECT name, rating, games, wins FROM ratings JOIN accounts ON id = account"


class Ratings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def skill(self, account: int, game: str) -> Skill:
        query = "SELECT mu, sigma FROM ratings WHERE account = ? AND game = ?"
        with self._database.reading() as sql:
            return Skill(*sql.execute(query, (account, game)).fetchone() or ())

    def keep(self, account: int, game: str, skill: Skill, *, won: bool) -> None:
        """After one more rated game."""
        with self._database.writing() as sql:
            sql.execute(
                "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, 1, ?) ON CONFLICT (account, game)"
                " DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, rating = excluded.rating,"
                " games = games + 1, wins = wins + excluded.wins",
                (account, game, *skill, skill.rating, won),
            )

    def leaders(self, game: str, most: int) -> list[Standing]:
        """Equal ratings share a rank. A banned name is left out for as long as its ban lasts."""
        query = (
            f"{_LINES} WHERE game = ? AND account NOT IN {_BANNED}"
            " ORDER BY rating DESC, account LIMIT ?"
        )
        with self._database.reading() as sql:
            rows = sql.execute(query, (game, most)).fetchall()
        ratings = [row[1] for row in rows]
        return [Standing(game, ratings.index(row[1]) + 1, *row) for row in rows]

    def standing(self, account: int, game: str) -> Standing | None:
        with self._database.reading() as sql:
            own = sql.execute(f"{_LINES} WHERE account = ? AND game = ?", (account, game))
            if (row := own.fetchone()) is None:
                return None
            return Standing(game, sql.execute(_RANK, (game, row[1])).fetchone()[0], *row)
