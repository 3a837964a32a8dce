"""The people at one game: who has which seat, and what each of them has been shown."""

import secrets

from shaguan.core.engine.events import SPECTATOR, Event
from shaguan.core.engine.phrase import phrase, refuse
from shaguan.net import protocol as p
from shaguan.net.host.attendance import Attendance
from shaguan.net.host.feed import Feed
from shaguan.net.host.journal import Journal
from shaguan.net.host.person import Person
from shaguan.net.host.player import Player
from shaguan.net.host.talk import say, vetted
from shaguan.net.host.tempo import Clock
from shaguan.net.host.transcript import Line

Updates = list[tuple[Person, Feed, p.Update]]

_MOST_SITTERS = 100
"""Each is remembered, and saved, for as long as the game lasts."""


class Audience:
    def __init__(self, journal: Journal, clock: Clock) -> None:
        self.players: dict[int, Player] = {}
        self.former_seats: dict[str, int] = {}
        """By person id. Whoever has seen one seat's secrets can never take another."""
        self.overheard: set[str] = set()
        """The ids of spectators who have heard what the players cannot, and so may not play."""
        self.attendance = Attendance()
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
        if person.id in self.overheard or len(self.overheard) >= _MOST_SITTERS:
            # A referee could otherwise leave, talk to the dead as a spectator, and come back.
            free = [seat for seat in free if game.is_out(seat) and seat != game.referee]
        if person.id in self.former_seats:
            return self.former_seats[person.id] * (self.former_seats[person.id] in free)
        if len(self.former_seats) >= _MOST_SITTERS:
            return 0
        living = [seat for seat in free if not game.is_out(seat)]
        # A new name costs nothing, so a seat that has been given up goes first: otherwise one
        # person could come and go until they had seen every bot's hand and role.
        seen = [seat for seat in living if seat in self.former_seats.values()]
        return secrets.choice(seen[:1] or living or [0])

    def keep_seat(self, seat: int, person: Person, autopilot: bool, seconds: float) -> Player:
        """For someone who has `seconds` to show up before a bot stands in."""
        self.players[seat] = player = Player(seat, person, self._clock)
        player.autopilot, player.stand_in_at = autopilot, self._clock.now() + seconds
        if self._journal.started and person.id not in self.former_seats:
            self.attendance.late.add(person.id)
        self.former_seats[person.id] = seat
        return player

    def bench(self, player: Player) -> None:
        """A bot plays for someone who has stopped answering, until they ask or come back."""
        player.autopilot = player.benched = True
        self.tell(p.Notice(phrase("game.benched", name=player.person.name)))
        self.tell(self.occupants())

    def lose(self, person: Person, seconds: float) -> None:
        self._stop_feeding(person)
        self.player(person).stand_in_at = self._clock.now() + seconds

    def remove(self, person: Person) -> None:
        self._stop_feeding(person)
        if player := self.players.pop(self.seat_of(person), None):
            player.asked = None

    def _stop_feeding(self, person: Person) -> None:
        self._feeds.pop(person, None)
        if seat := self.seat_of(person):
            self.attendance.note_exit(person, seat, len(self._journal.game.events))

    def say(self, speaker: Person, words: p.Say, longest: int) -> None:
        game, seat, channel = self._journal.game, self.seat_of(speaker), words.channel
        if channel not in game.channels(seat):
            raise refuse("host.no_channel" if channel else "host.no_floor")
        if not (text := vetted(speaker, words.text, longest)):
            return
        hearers = tuple(game.hearers(seat, channel))
        listeners = [person for person in self._feeds if self.seat_of(person) in hearers]
        for listener in listeners if channel else ():
            self._overhears(listener)
        line = Line(len(game.events), hearers, speaker.id, speaker.name, seat, text, channel)
        self._journal.transcript.add(line)
        say(speaker, p.Said(speaker.name, seat, text, channel), listeners)
        if seat and (asked := self.players[seat].asked):
            asked.stirred = True

    def _overhears(self, person: Person) -> None:
        is_new = person.id not in self.overheard and len(self.overheard) < _MOST_SITTERS
        if is_new and not self.seat_of(person):
            self.overheard.add(person.id)
            self._journal.save_room()

    def show_everything(self, person: Person) -> None:
        seat, journal = self.seat_of(person), self._journal
        feed = self._feeds[person] = Feed(journal.game, seat)
        talk = list(journal.transcript.heard_by(person, seat))
        if any(said.channel for _, said in talk):
            self._overhears(person)
        whole = feed.whole(journal.mode.game, talk)
        if seat:
            if self.attendance.exits.pop(person.id, None):
                journal.save_room()
            whole.notes = list(self.players[seat].notes.items())
        person.send(whole)
        person.send(self.occupants())

    def occupants(self) -> p.Occupants:
        seats = [p.Occupant(seat, "") for seat in sorted(self._journal.game.seating)]
        for seat, one in self.players.items():
            seats[seat - 1] = p.Occupant(
                seat, one.person.name, one.autopilot, not one.person.present, bool(one.misses)
            )
        return p.Occupants(seats)

    def updates(self, event: Event | None, *, aside: bool = False) -> Updates:
        made = (
            (person, feed, feed.update(event, aside=aside)) for person, feed in self._feeds.items()
        )
        return [(person, feed, update) for person, feed, update in made if update]

    def deliver(self, updates: Updates) -> None:
        """Someone who has since been shown everything afresh is already past them."""
        for person, feed, update in updates:
            if self._feeds.get(person) is feed:
                person.send(update)

    def tell(self, message: p.ToClient) -> None:
        for person in self._feeds:
            person.send(message)
