"""A game in real time: paces its events, asks its people, and lets bots answer for the rest."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress

from shaguan.core.engine.events import Event
from shaguan.core.engine.game import Bot, Game
from shaguan.core.engine.interval import HOUSE
from shaguan.core.engine.phrase import RefusedError, phrase, refuse
from shaguan.core.engine.requests import DECLINE, Answer, Request
from shaguan.core.scenes.staged import Staged
from shaguan.net import protocol as p
from shaguan.net.host.archive import Ending
from shaguan.net.host.asking import Asking
from shaguan.net.host.audience import Audience, Updates
from shaguan.net.host.coaching import Coaching
from shaguan.net.host.effort import EFFORT
from shaguan.net.host.journal import Journal
from shaguan.net.host.person import Person
from shaguan.net.host.player import Player
from shaguan.net.host.referee import Referee
from shaguan.net.host.replays import replay_of
from shaguan.net.host.reports import Reports
from shaguan.net.host.runaway import RunawayError, check_question, check_run
from shaguan.net.host.sitting import Sitting
from shaguan.net.host.tempo import NEVER, Clock, Tempo
from shaguan.net.store.database import StoreError

log = logging.getLogger(__name__)

_BOT_THINKS = 0.6
"""In beats. It is the same whatever the bot holds."""
_FALLBACKS = 2
RETRY_SECONDS = 3.0


class Match:
    def __init__(
        self,
        journal: Journal,
        bots: tuple[str, int],
        tempo: Callable[[], Tempo],
        ending: Callable[["Match"], Ending],
        on_over: Callable[[bool], None],
        reports: Reports,
    ) -> None:
        """`bots` is their level and seed. The game starts paused."""
        self._clock = Clock()
        self.audience = Audience(journal, self._clock)
        self.replay: bytes | None = None
        """The file, once the game is over."""
        self._journal = journal
        self._level, self._seed = bots
        self._tempo = tempo
        self._ending = ending
        self._on_over = on_over
        self._reports = reports
        self._frames: deque[tuple[float, Updates]] = deque()
        self._referee = Referee(journal, self.audience, self._clock)
        self._coaching = Coaching(journal, self.audience)
        self._asking: Asking | Sitting | None = None
        self._interjecting = False
        self._shown_at = self._lingering = 0.0
        """When the last event was shown, and for how many beats."""
        self._quiet_until = 0.0
        self._skipping = False
        self._task = asyncio.create_task(self._run())

    @property
    def game(self) -> Game:
        return self._journal.game

    @property
    def paused(self) -> bool:
        return self._clock.paused

    def set_paused(self, paused: bool) -> None:
        if paused != self.paused:
            self._clock.set_paused(paused)
            if waiting := self._waiting():
                self.audience.tell(waiting)

    def _waiting(self) -> p.Waiting | None:
        return self._asking.waiting() if self._asking else self._referee.waiting()

    def takes_part(self, person: Person) -> bool:
        seat, game = self.audience.seat_of(person), self._journal.game
        return bool(seat) and (seat == game.referee or not game.is_out(seat))

    def keep_note(self, person: Person, seat: int, text: str) -> None:
        if seat not in self._journal.game.seating:
            raise refuse("why.not_offered")
        notes = self.audience.player(person).notes
        notes.pop(seat, None)
        notes.update({seat: text} if text else {})
        self.save_room()

    def show_to(self, person: Person) -> None:
        """The whole view, the log, and any open question with the time that it has left."""
        self.audience.show_everything(person)
        if waiting := self._waiting():
            person.send(waiting)
        if seat := self.audience.seat_of(person):
            self.audience.players[seat].show_question()

    def seats_changed(self) -> None:
        self._skipping = self._skipping and not self._tempo().together
        self.audience.tell(self.audience.occupants())
        if self._asking:
            self._asking.company_changed(self._tempo())
        self.save_room()
        self._clock.ring()

    def save_room(self) -> None:
        self._journal.save_room()

    def handle(self, person: Person, message: p.ToHost) -> None:
        player = self.audience.player(person)
        match message:
            case p.Choose() | p.Hold() | p.Wave() | p.Officiate() if self.paused:
                raise refuse("host.paused")
            case p.Choose() | p.Hold() | p.Wave():
                if self._asking is None:
                    raise refuse("why.too_late")
                self._asking.handle(player, message)
            case p.Officiate():
                asking = self._asking if isinstance(self._asking, Asking) else None
                self._referee.handle(player, message, asking)
            case p.AskHint():
                self._coaching.advise(player, message.question)
            case p.SetAutopilot():
                self._set_autopilot(player, message.on)
            case p.SkipToEnd() if (
                self._journal.game.is_out(player.seat) and not self._tempo().together
            ):
                self._skipping = True
            case _:
                raise refuse("host.not_now")
        self._clock.ring()

    def _set_autopilot(self, player: Player, on: bool) -> None:
        """Taking the seat back is never refused."""
        try:
            if on and self._tempo().together:
                player.person.stir()
        except RefusedError:
            player.send(self.audience.occupants())
            raise
        if on != player.autopilot:
            player.take_back_seat()
            player.autopilot = on
            self.seats_changed()

    def stop(self, *, keep_saved: bool) -> None:
        self._task.cancel()
        with suppress(StoreError):
            self._journal.flush() if keep_saved else self._journal.discard()

    async def _run(self) -> None:
        await self._clock.running()
        for tries_left in range(_FALLBACKS, -1, -1):
            try:
                await self._play()
                break
            except RunawayError as error:
                self.audience.tell(p.Notice(error.why))
                break
            except Exception as error:  # A fault in one game must touch no other.
                if not self._recover(error, may_go_on=tries_left > 0):
                    self.audience.tell(p.Notice(phrase("host.game_failed")))
                    break
        outcome = self._journal.game.outcome
        log.info("game %s %s", self._journal.code, "finished" if outcome else "was given up")
        ending = await self._put_away() if outcome else None
        if ending is None:
            with suppress(StoreError):
                self._journal.discard()
        self.audience.tell(
            p.GameEnded(outcome.winners if outcome else [], ending.replay.id if ending else "")
        )
        self._on_over(outcome is not None)

    async def _put_away(self) -> Ending | None:
        try:
            self.replay = await replay_of(self._journal, self.audience)
        except Exception as error:  # The game counts even so.
            self._reports.file(self._journal.code, error, None)
        try:
            ending = self._ending(self)
            await self._insist(ending.write)
            ending.announce()
        except Exception as error:  # The table must still be told that its game is over.
            self._reports.file(self._journal.code, error, None)
            return None
        return ending

    def _recover(self, error: Exception, *, may_go_on: bool) -> bool:
        journal, saved = self._journal, None
        self._frames.clear()
        self._asking = None
        for player in self.audience.players.values():
            player.close()
        with suppress(StoreError):
            saved = journal.saved()
        self._reports.file(journal.code, error, saved)
        if saved is None or not may_go_on:
            return False
        try:
            journal.fall_back(saved)
            for person in self.audience.viewers:
                self.show_to(person)
        except Exception:  # The checkpoint is as bad as what followed it.
            return False
        self._seed += 1
        self.audience.tell(p.Notice(phrase("host.fell_back")))
        return True

    async def _play(self) -> None:
        journal = self._journal
        driver, game = journal.driver, journal.game
        bots = journal.mode.bots(game, dict.fromkeys(game.seating, self._level), self._seed)
        game.on_event = self._record
        await self._save()
        journal.start()
        while True:
            await self._show_frames()
            if not driver.open:
                await self._linger()
                return
            if all(request.at_rest for request in driver.open.values()):
                journal.rest()
            answers = await (self._pass_interval if HOUSE in driver.open else self._gather)(bots)
            await self._save()
            for seat in [seat for seat in driver.open if seat in answers]:
                driver.answer(seat, answers[seat])

    async def _save(self) -> None:
        await self._insist(self._journal.flush)
        await self._clock.running()

    async def _insist(self, write: Callable[[], None]) -> None:
        warned = False
        while True:
            try:
                return write()
            except StoreError as error:
                if not warned:
                    log.error(
                        "game %s waits, because it cannot be saved: %s",
                        self._journal.code,
                        error.__cause__,
                    )
                    self.audience.tell(p.Notice(phrase("host.cannot_save")))
                warned = True
                await asyncio.sleep(RETRY_SECONDS)

    def _record(self, event: Event) -> None:
        """The rules run ahead of the table, so each view is taken as the event happens."""
        self._journal.recorder.note(event)
        if self._interjecting:
            self.audience.deliver(self.audience.updates(event, aside=True))
            return
        self._frames.append((self.game.beat(event), self.audience.updates(event)))
        if isinstance(self._journal.mode, Staged):
            check_run(len(self.game.events), len(self._frames))

    def _interject(self, request: Request, answer: Answer) -> None:
        self._journal.write_now(request, answer)
        self._interjecting = True
        try:
            self._journal.driver.answer(request.seat, answer)
        finally:
            self._interjecting = False

    async def _show_frames(self) -> None:
        while self._frames:
            beats, updates = self._frames.popleft()
            if beats:
                await self._linger()
                self._shown_at, self._lingering = self._clock.now(), beats
            self.audience.deliver(updates)

    def _beat(self) -> float:
        return 0 if self._skipping else self._tempo().beat

    async def _linger(self) -> None:
        clock = self._clock
        while (until := self._lingers_until()) > clock.now():
            await clock.sleep_until(until)
        await clock.running()

    def _lingers_until(self) -> float:
        return max(self._shown_at + self._lingering * self._beat(), self._quiet_until)

    async def _pass_interval(self, bots: Mapping[int, Bot]) -> Mapping[int, Answer]:
        journal = self._journal
        interval = journal.driver.open[HOUSE]
        if interval.seconds:
            sitting = self._asking = Sitting(
                journal, self.audience, self._clock, self._tempo(), self._interject
            )
            self._quiet_until = await sitting.run(
                lambda request: asyncio.to_thread(bots[request.seat].decide, request)
            )
            self._asking, self._lingering = None, 0
        else:
            await self._referee.allow_next_step()
        journal.note(interval, DECLINE, by_person=False)
        return {HOUSE: DECLINE}

    async def _gather(self, bots: Mapping[int, Bot]) -> Mapping[int, Answer]:
        if isinstance(self._journal.mode, Staged):
            for seat, player in self.audience.players.items():
                if player.at_the_keys and (request := self._journal.driver.open.get(seat)):
                    check_question(request)
        asking = self._asking = Asking(
            self._journal, self.audience, self._clock, self._tempo(), self._interject
        )
        was_asked = await asking.ask_people()
        is_delayed = not (was_asked or asking.is_window or asking.answers) and self._beat()
        if was_asked:
            self._lingering = 0
        if is_delayed:
            asking.announce(NEVER)
            waited = (self._clock.now() - self._shown_at) / self._beat()
            self._lingering = max(self._lingering, waited + _BOT_THINKS)
        else:
            self._asking = None
        rest = [one for seat, one in asking.requests.items() if seat not in asking.answers]
        while rest:
            # Where it is first come, first served, each bot must see what the last one took.
            batch = rest[:1] if rest[0].is_contended else rest
            rest = rest[len(batch) :]
            answers = await EFFORT.think(self, bots, batch)
            if is_delayed:  # After the thinking, whose length it hides.
                await self._linger()
            for request, answer in zip(batch, answers, strict=True):
                asking.give_for_bot(request, answer)
        self._asking = None
        return asking.answers
