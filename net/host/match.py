"""A game in real time: paces its events, asks its people, and lets bots answer for the rest."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Mapping

from shaguan.core.engine.driver import Driver, Gather
from shaguan.core.engine.events import Event
from shaguan.core.engine.game import Bot, Game
from shaguan.core.engine.phrase import phrase, refuse
from shaguan.core.engine.picks import sole_answer
from shaguan.core.engine.requests import DECLINE, Answer, Request
from shaguan.net import protocol as p
from shaguan.net.host.feed import Feed
from shaguan.net.host.player import Player
from shaguan.net.host.session import Session
from shaguan.net.host.tempo import NEVER, Alarm, Tempo, seconds_until

log = logging.getLogger(__name__)

_BOT_THINKS = 0.6
"""In beats. It is the same whatever the bot holds."""
_WINDOW_LENGTHS = {Gather.ANYONE: 1, Gather.IN_ORDER: 2}


class Match:
    def __init__(
        self,
        screen: str,
        game: Game,
        bots: Mapping[int, Bot],
        seated: Mapping[int, Session],
        tempo: Callable[[], Tempo],
        on_over: Callable[[bool], None],
    ) -> None:
        self._screen = screen
        self._game = game
        self._driver = Driver(game)
        self._bots = bots
        self._players = {seat: Player(seat, one, Feed(game, seat)) for seat, one in seated.items()}
        self._tempo = tempo
        self._on_over = on_over
        self._frames: deque[tuple[float, list[tuple[Player, p.Update]]]] = deque()
        self._shown_at = self._lingering = 0.0
        """When the last event was shown, and for how many beats."""
        self._skipping = False
        self._alarm = Alarm()
        self._task = asyncio.create_task(self._run())

    def seat_of(self, session: Session) -> int:
        return self._player(session).seat

    def handle(self, session: Session, message: p.ToHost) -> None:
        player = self._player(session)
        match message:
            case p.Choose():
                player.choose(message)
            case p.Hold():
                player.hold(message.question)
                self._announce_wait(self._driver.open, self._latest_deadline())
            case p.Wave():
                player.wave(message.question)
            case p.SetAutopilot():
                player.autopilot = message.on
                self._hand_over(player)
            case p.SkipToEnd() if self._game.is_out(player.seat) and not self._tempo().together:
                self._skipping = True
            case _:
                raise refuse("host.not_now")
        self._alarm.ring()

    def leave(self, session: Session) -> None:
        player = self._player(session)
        player.session = None
        self._hand_over(player)
        self._alarm.ring()

    def abandon(self) -> None:
        self._task.cancel()

    def _player(self, session: Session) -> Player:
        return next(player for player in self._players.values() if player.session is session)

    def _hand_over(self, player: Player) -> None:
        if not player.at_the_keys:
            player.close(None)
        occupants = [p.Occupant(seat, "") for seat in sorted(self._bots)]
        for seat, one in self._players.items():
            occupants[seat - 1] = p.Occupant(seat, one.name, one.autopilot, one.session is None)
        self._tell_all(p.Occupants(occupants))

    def _tell_all(self, message: p.ToClient) -> None:
        for player in self._players.values():
            player.send(message)

    async def _run(self) -> None:
        try:
            await self._play()
        except Exception:  # A fault in one game must touch no other.
            log.exception("a game failed")
            self._tell_all(p.Notice(phrase("host.game_failed")))
        outcome = self._game.outcome
        self._tell_all(p.GameEnded(outcome.winners if outcome else []))
        self._on_over(outcome is not None)

    async def _play(self) -> None:
        driver = self._driver
        for player in self._players.values():
            player.send(player.feed.whole(self._screen))
        self._hand_over(player)
        self._game.on_event = self._record
        driver.start()
        while True:
            await self._show_frames()
            if not driver.open:
                await self._linger()
                return
            requests = dict(driver.open)
            answers = await self._gather(requests)
            for seat in requests:
                driver.answer(seat, answers[seat])

    def _record(self, event: Event) -> None:
        """The rules run ahead of the table, so each view is taken as the event happens."""
        present = (player for player in self._players.values() if player.session)
        updates = [(one, update) for one in present if (update := one.feed.update(event))]
        self._frames.append((self._game.beat(event), updates))

    async def _show_frames(self) -> None:
        while self._frames:
            beats, updates = self._frames.popleft()
            if beats:
                await self._linger()
                self._shown_at, self._lingering = time.monotonic(), beats
            for player, update in updates:
                player.send(update)

    def _beat(self) -> float:
        return 0 if self._skipping else self._tempo().beat

    async def _linger(self) -> None:
        while (until := self._shown_at + self._lingering * self._beat()) > time.monotonic():
            await self._alarm.sleep_until(until)

    async def _gather(self, requests: Mapping[int, Request]) -> dict[int, Answer]:
        tempo, started = self._tempo(), time.monotonic()
        lengths = _WINDOW_LENGTHS.get(self._driver.gather, 0)
        window_end = started + lengths * tempo.window if lengths and tempo.together else None
        answers: dict[int, Answer] = {}
        asked = []
        for seat, request in requests.items():
            player = self._players.get(seat)
            if player and player.at_the_keys:
                if (obvious := _obvious(player, request, tempo, bool(window_end))) is None:
                    asked.append(player)
                else:
                    answers[seat] = obvious
        if asked:
            seconds = requests[asked[0].seat].seconds * tempo.clock
            self._announce_wait(requests, window_end or (started + seconds if seconds else NEVER))
            for player in asked:
                player.ask(requests[player.seat], tempo.clock, window_end)
            await self._wait_for(asked, window_end)
            answers |= {one.seat: one.answer for one in asked if one.answer is not None}
            self._lingering = 0
            self._tell_all(p.Waiting(None, []))
        elif not lengths and not answers and self._beat():
            self._announce_wait(requests, NEVER)
            waited = (started - self._shown_at) / self._beat()
            self._lingering = max(self._lingering, waited + _BOT_THINKS)
            await self._linger()
        rest = {seat: request for seat, request in requests.items() if seat not in answers}
        return answers | (await asyncio.to_thread(self._ask_bots, rest) if rest else {})

    async def _wait_for(self, asked: list[Player], window_end: float | None) -> None:
        """A window for the whole table lasts its time however soon everyone has answered."""
        while True:
            now = time.monotonic()
            end = max(self._latest_deadline(), window_end or 0)
            if now >= end:
                break
            await self._alarm.sleep_until(end)
        for player in asked:
            if player.asked:
                if not player.asked.short:
                    self._tell_all(p.Notice(phrase("game.timed_out", name=player.name)))
                player.close(player.asked.request.default())

    def _latest_deadline(self) -> float:
        return max((one.asked.deadline for one in self._players.values() if one.asked), default=0)

    def _announce_wait(self, requests: Mapping[int, Request], deadline: float) -> None:
        # Some changes, such as a new phase, come with no event of their own.
        for player in self._players.values():
            if player.session and (update := player.feed.update(None)):
                player.send(update)
        prompt = next(iter(requests.values())).prompt
        self._tell_all(p.Waiting(prompt, list(requests), seconds_until(deadline)))

    def _ask_bots(self, requests: Mapping[int, Request]) -> dict[int, Answer]:
        return {seat: self._bots[seat].decide(request) for seat, request in requests.items()}


def _obvious(player: Player, request: Request, tempo: Tempo, in_window: bool) -> Answer | None:
    """An answer that need not trouble the person, and whose speed tells nobody anything."""
    if request.thread and request.thread == player.waved_thread:
        return DECLINE
    if request.form == "play" or in_window or (tempo.together and request.telling):
        return None
    return sole_answer(request)
