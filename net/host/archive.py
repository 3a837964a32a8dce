"""What a finished game leaves behind. It is written as the game is deleted, so it counts once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shaguan.net.host.careers import career_of
from shaguan.net.host.scorecard import Scorecard

if TYPE_CHECKING:
    from shaguan.net.host.lobby import Host
    from shaguan.net.host.match import Match
    from shaguan.net.host.room import Room


class Ending:
    """Worked out once, since `write` may have to be tried again."""

    def __init__(self, host: Host, room: Room, match: Match) -> None:
        self._host = host
        self._room = room
        self._mode = mode = room.setup.mode
        self._is_recorded = room.setup.is_recorded
        self.replay = host.replays.label(room, match)
        self._careers = {
            one.person: mode.career.after(career_of(one.person, mode), match.game, seat)
            for seat, one in match.audience.players.items()
            if mode.career
        }
        self._scorecard: Scorecard | None = None
        try:
            self._scorecard = Scorecard(mode, match.game, match.audience)
        except Exception as error:  # A fault in the counting must not cost anyone their career.
            host.reports.file(room.code, error, None)

    def write(self) -> None:
        """Raises StoreError, and then nothing is written."""
        host = self._host
        with host.database.writing():
            host.games.delete(self._room.code)
            host.replays.keep(self.replay)
            for person, saved in self._careers.items():
                host.careers.keep(person, self._mode, saved)
            if self._scorecard and self._is_recorded:
                self._scorecard.write(host.records, self.replay.id)

    def announce(self) -> None:
        """Just before the table is told that the game has ended."""
        for person in self._careers:
            self._host.careers.show(person, self._mode)
        if self._scorecard:
            self._scorecard.announce()
