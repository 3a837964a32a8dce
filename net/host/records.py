"""What accounts have done: counting a finished game, and showing what has been counted."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from shaguan.core.records.rating import rate
from shaguan.core.records.scoring import all_achievements, all_games
from shaguan.core.records.shapes import LOST, WON, Honour, PastGame, Standing
from shaguan.net import protocol as p
from shaguan.net.host.person import Person
from shaguan.net.store.accounts import Accounts
from shaguan.net.store.database import Database
from shaguan.net.store.ratings import Ratings
from shaguan.net.store.results import Results

_MOST_TOTALS, _GAMES_AT_ONCE, _LEADERS = 250, 50, 50


@dataclass
class Entry:
    """One account's share of a finished game."""

    account: int
    game: PastGame
    parts: Sequence[str] = ()
    is_rated: bool = False


@dataclass
class Gains:
    new: list[str] = field(default_factory=list)
    """Achievements earned for the first time."""
    rating: int | None = None
    rating_change: int | None = None


class Records:
    takes = (p.AskRecord, p.AskPastGames, p.AskLeaders)

    def __init__(self, database: Database) -> None:
        self.results = Results(database)
        self.ratings = Ratings(database)
        self._accounts = Accounts(database)
        self._database = database

    async def handle(self, person: Person, message: p.ToHost) -> None:
        account = person.account.id if person.account else 0
        match message:
            case p.AskRecord():
                totals = self.results.totals(account, _MOST_TOTALS)
                own = self.standings(account)
                person.send(p.Record(bool(account), totals, self.honours(account), own))
            case p.AskPastGames():
                games = self.results.games(account, message.before, _GAMES_AT_ONCE + 1)
                more = len(games) > _GAMES_AT_ONCE
                person.send(p.PastGames(message.before, games[:_GAMES_AT_ONCE], more))
            case p.AskLeaders():
                boards = (self.ratings.leaders(game, _LEADERS) for game in all_games())
                person.send(p.Leaders([line for board in boards for line in board]))

    def honours(self, account: int) -> list[Honour]:
        earned, parts = self.results.honours(account), self.results.parts(account)
        return [
            Honour(
                one.id,
                one.group,
                *earned.get(one.id, (0, 0)),
                len(parts.intersection(one.parts)),
                len(one.parts),
            )
            for one in all_achievements()
        ]

    def standings(self, account: int) -> list[Standing]:
        return [own for game in all_games() if (own := self.ratings.standing(account, game))]

    def count(self, game: str, entries: Sequence[Entry]) -> dict[int, Gains]:
        """By account. One that has been deleted in the meantime is passed over."""
        with self._database.writing():
            entries = [one for one in entries if self._accounts.by_id(one.account)]
            gains = {one.account: Gains() for one in entries}
            self._rate(game, [one for one in entries if one.is_rated], gains)
            for entry in entries:
                self._keep(entry, gains[entry.account])
        return gains

    def _rate(self, game: str, entries: Sequence[Entry], gains: dict[int, Gains]) -> None:
        winners, losers = (
            {
                one.account: self.ratings.skill(one.account, game)
                for one in entries
                if one.game.result == result
            }
            for result in (WON, LOST)
        )
        if not (winners and losers):
            return
        after = rate(list(winners.values()), list(losers.values()))
        for (account, old), new in zip((winners | losers).items(), after, strict=True):
            self.ratings.keep(account, game, new, won=account in winners)
            gains[account].rating = new.rating
            gains[account].rating_change = new.rating - old.rating

    def _keep(self, entry: Entry, gains: Gains) -> None:
        account, results = entry.account, self.results
        earned, met = results.honours(account), entry.game.achievements[:]
        if entry.parts:
            results.collect(account, entry.parts)
            parts = results.parts(account)
            whole = (one for one in all_achievements() if one.parts and parts >= set(one.parts))
            met += [one.id for one in whole if one.id not in earned]
        gains.new = [one for one in met if one not in earned]
        results.award(account, met, entry.game.ended)
        results.add(
            account, replace(entry.game, achievements=met, rating_change=gains.rating_change)
        )
