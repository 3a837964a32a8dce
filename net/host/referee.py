"""What a person in the referee's seat may do. It bears on time, and never on the result."""

from shaguan.core.engine.phrase import phrase, refuse
from shaguan.core.engine.requests import Request
from shaguan.net import protocol as p
from shaguan.net.host.asking import Asking
from shaguan.net.host.audience import Audience
from shaguan.net.host.journal import Journal
from shaguan.net.host.player import Player
from shaguan.net.host.tempo import NEVER, Clock

HOLD_SECONDS, EXTRA_SECONDS = 120.0, 30.0


class Referee:
    def __init__(self, journal: Journal, audience: Audience, clock: Clock) -> None:
        self._journal = journal
        self._audience = audience
        self._clock = clock
        self._wants_hold = False
        self._held_until: float | None = None
        self._extended: Request | None = None

    def handle(self, player: Player, order: p.Officiate, asking: Asking | None) -> None:
        game, action = self._journal.game, order.action
        if player.seat != game.referee:
            raise refuse("referee.only")
        if not game.in_open_session:
            raise refuse("referee.not_at_night")
        if action in p.REMINDERS:
            player.person.stir()
            self._announce(action)
        elif action in ("hold", "release") and self._wants_hold != (action == "hold"):
            if action == "hold":
                player.person.stir()
            self._wants_hold = not self._wants_hold
            self._announce(action)
        elif action in ("extend", "end_speech"):
            self._time_speech(action, asking)
        elif action == "bench":
            self._bench(order.seat)
        else:
            raise refuse("host.not_now")

    def _announce(self, action: str, seat: int = 0) -> None:
        self._audience.tell(p.Notice(phrase(f"referee.{action}", seat=seat)))

    def _time_speech(self, action: str, asking: Asking | None) -> None:
        asked = asking.speaker() if asking else None
        if asking is None or asked is None:
            raise refuse("referee.no_speaker")
        if action == "extend" and asked.request is self._extended:
            raise refuse("referee.extended_once")
        self._announce(action, asked.request.seat)
        if action == "extend":
            self._extended = asked.request
            asking.extend(asked, EXTRA_SECONDS)
        else:
            asking.cut_short(asked)

    def _bench(self, seat: int) -> None:
        player = self._audience.players.get(seat)
        if not player or player.autopilot or (player.person.present and not player.misses):
            raise refuse("referee.not_idle")
        self._audience.bench(player)

    def waiting(self) -> p.Waiting | None:
        if self._held_until is None:
            return None
        return p.Waiting(phrase("ask.held"), [], self._clock.seconds_until(self._held_until))

    async def allow_next_step(self) -> None:
        """A hold begins between two steps, and ends if its referee goes."""
        if not (self._wants_hold and self._journal.game.in_open_session):
            return
        clock = self._clock
        self._held_until = clock.now() + HOLD_SECONDS
        self._audience.deliver(self._audience.updates(None))
        self._audience.tell(self.waiting() or p.Waiting(None, []))
        while self._wants_hold and clock.now() < (end := min(self._held_until, self._leaves_at())):
            await clock.sleep_until(end)
        if self._wants_hold:
            self._announce("release")
        self._wants_hold, self._held_until = False, None
        self._audience.tell(p.Waiting(None, []))

    def _leaves_at(self) -> float:
        player = self._audience.players.get(self._journal.game.referee)
        return player.stand_in_at if player and not player.autopilot else -NEVER
