"""An interval in which some seats may act in secret. Outside it, only its length shows."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from shaguan.core.engine.interval import HOUSE
from shaguan.core.engine.phrase import refuse
from shaguan.core.engine.requests import Answer, Request
from shaguan.net import protocol as p
from shaguan.net.host.asking import Interject, take_aside
from shaguan.net.host.audience import Audience
from shaguan.net.host.journal import Journal
from shaguan.net.host.player import Asked, Player
from shaguan.net.host.tempo import NEVER, Clock, Tempo
from shaguan.net.store.database import StoreError

BRIEF_SECONDS = 2.0
"""Its length when there is nobody to keep a secret from."""
_LAST_MOMENT = 0.25
"""No bot starts to think so near the end, which it might put off."""
SETTLING_SECONDS = 0.1
"""The silence after the end. It hides how much work the end took, which depends on who acted."""

Think = Callable[[Request], Awaitable[Answer]]


class Sitting:
    def __init__(
        self, journal: Journal, audience: Audience, clock: Clock, tempo: Tempo, interject: Interject
    ) -> None:
        self._requests = dict(journal.driver.open)
        self._interval = self._requests.pop(HOUSE)
        self._game = journal.game
        self._audience = audience
        self._clock = clock
        self._interject = interject
        self._bots_are_behind = True
        self._confirmed = False
        self._present = self._people()
        self._awaits_person = bool(self._present)
        self._guarded = self._needs_guarding(tempo)
        self._end = self._plan_end(tempo)

    def _needs_guarding(self, tempo: Tempo) -> bool:
        playing = any(not self._game.is_out(seat) for seat in self._audience.players)
        return tempo.together and playing

    def _people(self) -> list[Player]:
        players = self._audience.players
        return [one for seat, one in players.items() if seat in self._requests and one.at_the_keys]

    def _plan_end(self, tempo: Tempo) -> float:
        now, seconds = self._clock.now(), self._interval.seconds
        if self._guarded:
            return now + seconds * tempo.stretch
        if self._people():
            return now + seconds * tempo.clock if tempo.clock else NEVER
        return now + (BRIEF_SECONDS if tempo.beat else 0)

    def waiting(self) -> p.Waiting:
        return p.Waiting(self._interval.prompt, [], self._clock.seconds_until(self._end))

    def company_changed(self, tempo: Tempo) -> None:
        """A newcomer must not learn whose step it is from how long it was going to last."""
        if self._guarded:
            return
        self._guarded = self._needs_guarding(tempo)
        awaited, self._awaits_person = self._awaits_person, bool(self._people())
        if self._guarded or (awaited != self._awaits_person and not self._confirmed):
            self._end, self._confirmed = self._plan_end(tempo), False
            for player in self._people():
                player.close()
            self._audience.tell(self.waiting())

    def handle(self, player: Player, message: p.Choose | p.Hold | p.Wave) -> None:
        asked = player.open_question(message.question)
        if not isinstance(message, p.Choose):
            raise refuse("why.not_offered")
        if (answer := player.choose(message)) is None:
            return
        if self._guarded:
            take_aside(player, asked, answer, self._interject)
        else:
            self._interject(asked.request, answer)
            self._confirmed = True
            player.close()
        self._bots_are_behind = True

    async def run(self, think: Think) -> float:
        """Returns the moment before which the table must be shown nothing more."""
        clock = self._clock
        self._audience.tell(self.waiting())
        while True:
            await clock.running()
            people = self._people()
            self._bots_are_behind |= people != self._present
            self._present = people
            if self._bots_are_behind and self._has_time():
                await self._let_bots_act(think)
            elif self._confirmed or clock.now() >= self._end:
                break
            else:
                self._open_questions(people)
                await clock.sleep_until(min([self._end, *(one.stand_in_at for one in people)]))
        self._open_questions([])
        return self._end + SETTLING_SECONDS if self._guarded else 0

    def _has_time(self) -> bool:
        return not self._guarded or self._clock.now() < self._end - _LAST_MOMENT

    def _is_left_to_bot(self, seat: int) -> bool:
        return all(player.seat != seat for player in self._people())

    async def _let_bots_act(self, think: Think) -> None:
        self._bots_are_behind = False
        for seat, request in self._requests.items():
            if not (self._is_left_to_bot(seat) and self._has_time()):
                continue
            answer = await think(request)
            # Its person may have come back meanwhile.
            if self._is_left_to_bot(seat):
                # The game stops at the end of the interval if it still cannot be saved.
                with suppress(StoreError):
                    self._interject(request, answer)

    def _open_questions(self, people: list[Player]) -> None:
        for player in self._audience.players.values():
            if player not in people:
                player.close()
            elif not player.asked:
                player.open(Asked(self._requests[player.seat], self._end, self._end, short=False))
