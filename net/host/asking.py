"""Putting one set of requests to the people at a table, within their time."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from shaguan.core.engine.driver import Gather
from shaguan.core.engine.phrase import phrase, refuse
from shaguan.core.engine.picks import sole_answer
from shaguan.core.engine.requests import DECLINE, Answer, Request
from shaguan.net import protocol as p
from shaguan.net.host.audience import Audience
from shaguan.net.host.journal import Journal
from shaguan.net.host.player import Asked, Player
from shaguan.net.host.tempo import NEVER, Clock, Tempo
from shaguan.net.store.database import StoreError

_WINDOW_LENGTHS = {Gather.ANYONE: 1, Gather.IN_ORDER: 2}


Interject = Callable[[Request, Answer], None]
"""Saves an aside, gives it to the game, and shows at once what it did."""


class Asking:
    def __init__(
        self, journal: Journal, audience: Audience, clock: Clock, tempo: Tempo, interject: Interject
    ) -> None:
        self.requests: Mapping[int, Request] = dict(journal.driver.open)
        self.answers: dict[int, Answer] = {}
        self.is_window = journal.driver.gather in _WINDOW_LENGTHS
        self._journal = journal
        self._audience = audience
        self._clock = clock
        self._tempo = tempo
        self._interject = interject
        self._asked: list[Player] = []
        self._shown_deadline: float | None = None
        length = _WINDOW_LENGTHS.get(journal.driver.gather, 0) * tempo.window
        self._window_end = clock.now() + length if self.is_window and tempo.together else None

    def give(self, seat: int, answer: Answer, *, by_person: bool = False) -> None:
        self.answers[seat] = answer
        self._journal.note(self.requests[seat], answer, by_person=by_person)

    def give_for_bot(self, request: Request, answer: Answer) -> None:
        if request.is_contended and answer.option:
            self._interject(request, answer)
            answer = DECLINE
        self.give(request.seat, answer)

    def announce(self, deadline: float) -> None:
        # Some changes, such as a new phase, come with no event of their own.
        self._audience.deliver(self._audience.updates(None))
        self._shown_deadline = deadline
        self._audience.tell(self.waiting())

    def waiting(self) -> p.Waiting:
        if self._shown_deadline is None:
            return p.Waiting(None, [])
        prompt = next(iter(self.requests.values())).prompt
        return p.Waiting(
            prompt, list(self.requests), self._clock.seconds_until(self._shown_deadline)
        )

    async def ask_people(self) -> bool:
        """Whether anyone had to be asked. What is left unanswered is for the bots."""
        tempo = self._tempo
        for seat, request in self.requests.items():
            player = self._audience.players.get(seat)
            if player and player.at_the_keys:
                if (obvious := self._obvious(player, request)) is None:
                    self._asked.append(player)
                else:
                    self.give(seat, obvious)
        if not self._asked:
            return False
        seconds = self.requests[self._asked[0].seat].seconds * tempo.clock
        self.announce(self._window_end or (self._clock.now() + seconds if seconds else NEVER))
        for player in self._asked:
            player.ask(self.requests[player.seat], tempo.clock, self._window_end)
        await self._wait()
        self._shown_deadline = None
        self._audience.tell(self.waiting())
        return True

    def handle(self, player: Player, message: p.Choose | p.Hold | p.Wave) -> None:
        asked = player.open_question(message.question)
        if isinstance(message, p.Choose):
            if (answer := player.choose(message)) is not None:
                self._take(player, asked, answer)
        elif isinstance(message, p.Hold):
            if asked.deadline < asked.full_time:
                asked.deadline = asked.full_time
                self.announce(self._latest_deadline())
        elif asked.request.thread:
            player.waved_thread = asked.request.thread
            self._accept(player, DECLINE)
        else:
            raise refuse("why.not_offered")

    def speaker(self) -> Asked | None:
        """Of a person who has the floor."""
        open_now = (player.asked for player in self._asked if player.asked)
        return next((asked for asked in open_now if asked.request.has_floor), None)

    def extend(self, asked: Asked, seconds: float) -> None:
        asked.deadline = asked.full_time = asked.deadline + seconds
        self.announce(self._latest_deadline())

    def cut_short(self, asked: Asked) -> None:
        """It is no missed deadline, or a referee could make anyone idle and then bench them."""
        self._accept(self._audience.players[asked.request.seat], asked.request.default())

    def company_changed(self, tempo: Tempo) -> None:
        """Someone who was asked while alone has no deadline, and must not hold up a latecomer."""
        factor = tempo.clock
        untimed = [one.asked for one in self._asked if one.asked and one.asked.deadline == NEVER]
        if factor and untimed:
            for asked in untimed:
                asked.deadline = self._clock.now() + asked.request.seconds * factor
                asked.full_time = asked.deadline
            self.announce(self._latest_deadline())

    def _take(self, player: Player, asked: Asked, answer: Answer) -> None:
        if asked.request.is_contended and answer.option:
            self._interject(asked.request, answer)
            self._accept(player, DECLINE)
            for rival in self._asked:
                if still_open := rival.asked:
                    rival.close()
                    rival.open(still_open)
        elif asked.request.is_aside(answer):
            take_aside(player, asked, answer, self._interject)
        else:
            self._accept(player, answer)
            self._count_misses(player, 0)

    def _count_misses(self, player: Player, misses: int) -> None:
        journal = self._journal
        if (
            journal.mode.idle_limit
            and player.seat != journal.game.referee
            and misses != player.misses
        ):
            player.misses = misses
            if misses >= journal.mode.idle_limit:
                self._audience.bench(player)
            else:
                self._audience.tell(self._audience.occupants())

    def _accept(self, player: Player, answer: Answer) -> None:
        self.give(player.seat, answer, by_person=True)
        # If it cannot be written now, the game stops before the answer takes effect.
        with suppress(StoreError):
            self._journal.flush()
        player.close()

    def _obvious(self, player: Player, request: Request) -> Answer | None:
        """An answer that need not trouble the person, and whose speed tells nobody anything."""
        if request.thread and request.thread == player.waved_thread:
            return DECLINE
        if request.at_rest or self._window_end or (self._tempo.together and request.telling):
            return None
        return sole_answer(request)

    async def _wait(self) -> None:
        """A window for the whole table lasts its time however soon everyone has answered."""
        clock = self._clock
        while True:
            await clock.running()
            for player in self._asked:
                if not player.at_the_keys:
                    player.close()
            end = max(self._latest_deadline(), self._window_end or 0)
            if clock.now() >= end:
                break
            await clock.sleep_until(
                min(end, *(one.stand_in_at if one.asked else NEVER for one in self._asked))
            )
        for player in self._asked:
            if player.asked:
                self._time_out(player, player.asked)
            player.close()

    def _time_out(self, player: Player, asked: Asked) -> None:
        if self._journal.mode.idle_limit:
            self.give(player.seat, asked.request.default())
            # To talk until the time is up is no sign of having left.
            is_miss = not (asked.stirred and asked.request.optional)
            self._count_misses(player, player.misses + 1 if is_miss else 0)
        # For someone who is away a bot does better than the default, if one may ever play.
        elif player.stand_in_at == NEVER:
            self.give(player.seat, asked.request.default())
            if not asked.short:
                self._audience.tell(p.Notice(phrase("game.timed_out", name=player.person.name)))

    def _latest_deadline(self) -> float:
        return max((one.asked.deadline for one in self._asked if one.asked), default=0)


def take_aside(player: Player, asked: Asked, answer: Answer, interject: Interject) -> None:
    """The question is put afresh, with the time that it has left."""
    if not player.asides.take():
        raise refuse("host.too_restless")
    interject(asked.request, answer)
    asked.stirred = True
    player.close()
    player.open(asked)
