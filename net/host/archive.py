"""What a finished game leaves behind. It is written as the game is deleted, so it counts once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shaguan.net.host.careers import career_of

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
        self._careers = {
            one.person: mode.career.after(career_of(one.person, mode), match.game, seat)
            for seat, one in match.audience.players.items()
            if mode.career
        }

    def write(self) -> None:
        """Raises StoreError, and then nothing is written."""
        host = self._host
        with host.database.writing():
            host.games.delete(self._room.code)
            for person, saved in self._careers.items():
                host.careers.keep(person, self._mode, saved)

    def announce(self) -> None:
        """Just before the table is told that the game has ended."""
        for person in self._careers:
            self._host.careers.show(person, self._mode)
