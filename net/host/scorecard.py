"""A finished game's table of results, and what it means for each account that played (K4)."""

from collections.abc import Iterator
from datetime import UTC, datetime

from shaguan.core.engine.game import Game, Mode
from shaguan.core.records.scoring import counts, score
from shaguan.core.records.shapes import DRAWN, LOST, PastGame, Row
from shaguan.net import protocol as p
from shaguan.net.host.audience import Audience
from shaguan.net.host.records import Entry, Gains, Records


class Scorecard:
    def __init__(self, mode: Mode, game: Game, audience: Audience) -> None:
        self._mode, self._game, self._audience = mode, game, audience
        self._ended = datetime.now(UTC)
        self._sheet = score(mode, game, self._ended.date())
        self._rows = {row.seat: row for row in self._sheet.rows}
        self._gains: dict[int, Gains] = {}

    def write(self, records: Records, replay: str = "") -> None:
        if counts(self._mode):
            self._gains = records.count(self._mode.game, list(self._entries(replay)))

    def announce(self) -> None:
        for person in self._audience.viewers:
            gains = self._gains.get(person.account.id if person.account else 0)
            person.send(p.Scores(self._sheet, gains is not None, **vars(gains or Gains())))

    def _entries(self, replay: str) -> Iterator[Entry]:
        attendance, players = self._audience.attendance, self._audience.players
        seats = {
            person: (way.account, way.seat, self._walked_out(way.seat, way.after))
            for person, way in attendance.exits.items()
            if person not in attendance.excused
        }
        for seat, player in players.items():
            person = player.person
            left = player.is_stood_in_for and person.id in seats and seats[person.id][2]
            seats[person.id] = (person.account.id if person.account else 0, seat, left)
        drawn = all(row.result == DRAWN for row in self._sheet.rows)
        for person_id, (account, seat, left) in seats.items():
            # A referee's seat has no row.
            if account and (row := self._rows.get(seat)):
                rated = self._sheet.competitive and not drawn and person_id not in attendance.late
                yield Entry(
                    account, self._game_of(row, left, replay), row.parts * (not left), rated
                )

    def _walked_out(self, seat: int, after: int) -> bool:
        """Whether the seat still had a game to play after so many events."""
        fell_at = self._rows[seat].fell_at if seat in self._rows else None
        return after < len(self._game.events) and (fell_at is None or after <= fell_at)

    def _game_of(self, row: Row, left: bool, replay: str) -> PastGame:
        return PastGame(
            id=0,
            ended=int(self._ended.timestamp()),
            mode=self._mode.id,
            role=row.role,
            hero=row.hero,
            result=LOST if left else row.result,
            left=left,
            seats=len(self._rows),
            rounds=self._sheet.rounds,
            counters=row.counters,
            achievements=[] if left else row.achievements,
            rating_change=None,
            replay=replay,
        )
