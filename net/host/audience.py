"""The people at one game: who has which seat, and what each of them has been shown."""

import secrets

from shaguan.core.engine.events import SPECTATOR, Event
from shaguan.net import protocol as p
from shaguan.net.host.feed import Feed
from shaguan.net.host.journal import Journal
from shaguan.net.host.person import Person
from shaguan.net.host.player import Player
from shaguan.net.host.tempo import NEVER, Clock

Updates = list[tuple[Person, Feed, p.Update]]

_MOST_SITTERS = 100
"""Each is remembered, and saved, for as long as the game lasts."""


class Audience:
    def __init__(self, journal: Journal, clock: Clock) -> None:
        self.players: dict[int, Player] = {}
        self.former_seats: dict[str, int] = {}
        """By person id. Whoever has seen one seat's secrets can never take another."""
        self._journal = journal
        self._clock = clock
        self._feeds: dict[Person, Feed] = {}

    @property
    def viewers(self) -> list[Person]:
        return list(self._feeds)

    def seat_of(self, person: Person) -> int:
        return next((seat for seat, one in self.players.items() if one.person is person), SPECTATOR)

    def player(self, person: Person) -> Player:
        return self.players[self.seat_of(person)]

    def free_seat(self, person: Person) -> int:
        """A bot's seat for a latecomer, or 0."""
        game = self._journal.game
        free = [seat for seat in game.seating if seat not in self.players]
        if person.id in self.former_seats:
            return self.former_seats[person.id] * (self.former_seats[person.id] in free)
        if len(self.former_seats) >= _MOST_SITTERS:
            return 0
        living = [seat for seat in free if not game.is_out(seat)]
        # A new name costs nothing, so a seat that has been given up goes first: otherwise one
        # person could come and go until they had seen every bot's hand and role.
        seen = [seat for seat in living if seat in self.former_seats.values()]
        return secrets.choice(seen[:1] or living or [0])

    def keep_seat(self, seat: int, person: Person, autopilot: bool, seconds: float) -> None:
        """For someone who has `seconds` to show up before a bot stands in."""
        self.players[seat] = player = Player(seat, person, self._clock)
        player.autopilot, player.stand_in_at = autopilot, self._clock.now() + seconds
        self.former_seats[person.id] = seat

    def lose(self, person: Person, seconds: float) -> None:
        self._feeds.pop(person, None)
        self.player(person).stand_in_at = self._clock.now() + seconds

    def remove(self, person: Person) -> None:
        self._feeds.pop(person, None)
        if player := self.players.pop(self.seat_of(person), None):
            player.asked = None

    def channels(self, seat: int) -> list[str]:
        return [p.TEAM] if seat and self._journal.game.teammates(seat) else []

    def team_of(self, seat: int) -> list[Person]:
        team = {seat, *self._journal.game.teammates(seat)}
        return [person for person in self._feeds if self.seat_of(person) in team]

    def show_everything(self, person: Person) -> None:
        seat = self.seat_of(person)
        feed = self._feeds[person] = Feed(self._journal.game, seat)
        person.send(feed.whole(self._journal.mode.game, self.channels(seat)))
        person.send(self.occupants())
        if seat:
            self.players[seat].stand_in_at = NEVER

    def occupants(self) -> p.Occupants:
        seats = [p.Occupant(seat, "") for seat in sorted(self._journal.game.seating)]
        for seat, one in self.players.items():
            seats[seat - 1] = p.Occupant(
                seat, one.person.name, one.autopilot, not one.person.present
            )
        return p.Occupants(seats)

    def updates(self, event: Event | None) -> Updates:
        feeds = self._feeds.items()
        return [(person, feed, update) for person, feed in feeds if (update := feed.update(event))]

    def deliver(self, updates: Updates) -> None:
        """Someone who has since been shown everything afresh is already past them."""
        for person, feed, update in updates:
            if self._feeds.get(person) is feed:
                person.send(update)

    def tell(self, message: p.ToClient) -> None:
        for person in self._feeds:
            person.send(message)
