"""The app without a screen: messages become lines, and typed lines become answers."""

import asyncio
import codecs
import logging
import time
from contextlib import suppress

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.files import BadFileError
from shaguan.core.replay.reading import open_replay
from shaguan.core.replay.replay import Replay
from shaguan.net import protocol as p
from shaguan.tui.client import Client
from shaguan.tui.lines.console import LONGEST_LINE, QUIT_KEYS, Console
from shaguan.tui.lines.dialogue import Dialogue
from shaguan.tui.lines.door import Door
from shaguan.tui.lines.game import Game
from shaguan.tui.lines.handover import messages_behind
from shaguan.tui.lines.hero_kill import HeroKill
from shaguan.tui.lines.lobby import Lobby
from shaguan.tui.lines.mafia import Mafia
from shaguan.tui.lines.menu import Blank, Menu
from shaguan.tui.lines.place import Place, folded, number_in
from shaguan.tui.lines.replay import Replaying
from shaguan.tui.lines.room import Room
from shaguan.tui.screens.page import Page
from shaguan.tui.screens.replay.page import ReplayPage

log = logging.getLogger(__name__)

_GAMES: dict[str, type[Game]] = {"hero_kill": HeroKill, "mafia": Mafia}
_MOST_WAITING = 2 * LONGEST_LINE
_LINE_SECONDS = 0.01
"""After each line, so that a flood of them leaves the host to everyone else."""
_EASY_COMMAND_SECONDS, _LONGEST_REST = 0.0003, 30
"""A dearer command is followed by a longer rest, up to so many times."""
_REPLY_SECONDS = 5.0


class LinesApp:
    def __init__(self, client: Client, console: Console) -> None:
        self.client = client
        self.farewell: Phrase | None = None
        """Why the app closed, unless its player closed it."""
        self._console = console
        self._dialogue = Dialogue(client, console)
        self._place = Place(self._dialogue)
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._keys: asyncio.Queue[tuple[int, str]] = asyncio.Queue()
        self._waiting = 0
        self._begun: tuple[int, Blank | None] = (0, None)
        """The turn, and any blank, that the line being typed was begun for."""
        self._answering = False
        self._replied, self._done = asyncio.Event(), asyncio.Event()
        self._speaking: asyncio.Handle | None = None

    def feed(self, data: bytes) -> None:
        text = self._decoder.decode(data)
        if kept := text[: _MOST_WAITING - self._waiting]:
            self._waiting += len(kept)
            self._keys.put_nowait((self._dialogue.turn_heard, kept))
        if kept and kept != text:
            self._place.note("host.too_many_keys")

    def exit(self) -> None:
        self._done.set()

    async def run(self, left_at: Page | None = None) -> int:
        """`left_at` is the page of a full screen that its client has been showing."""
        self._place.note("lines.welcome")
        jobs = [asyncio.create_task(job) for job in (self._listen(left_at), self._read())]
        for job in jobs:
            job.add_done_callback(self._job_ended)
        try:
            await self._done.wait()
        finally:
            for pending in filter(None, (*jobs, self._speaking)):
                pending.cancel()
            self._place.leave()
        place, client = self._place, self.client
        if client.room and not self.farewell:
            client.send(p.StepAway())
        way_back = client.way_back() if isinstance(place, Game) and place.is_playing else None
        self._console.say(*(place.words.tell(one) for one in (self.farewell, way_back) if one))
        self._console.close()
        return int(self.farewell is not None)

    def _job_ended(self, job: asyncio.Task[None]) -> None:
        if not job.cancelled() and (error := job.exception()):
            self._crashed(error)
        self.exit()

    def _crashed(self, error: BaseException) -> None:
        log.error("the screen failed", exc_info=error)
        self.farewell = phrase("bye.fault")
        self.exit()

    async def _listen(self, left_at: Page | None) -> None:
        for known in messages_behind(left_at) if left_at else ():
            self._follow(known)
        self._follow_client()
        if isinstance(left_at, ReplayPage):
            self._read_replay(left_at.head.replay)
        self._speak()
        while not isinstance(message := await self.client.link.receive(), p.Goodbye):
            self.client.receive(message)
            self._follow(message)
            # What has come together is said together, and only its last question is put.
            loop = asyncio.get_running_loop()
            self._speaking = self._speaking or loop.call_soon(self._speak_safely)
        self.farewell = message.why

    def _follow(self, message: p.ToClient) -> None:
        self._dialogue.notice(message)
        if isinstance(message, p.Welcome):
            self.client.starting = True
        elif isinstance(message, p.GameView):
            self._go_to(_GAMES[message.game](self._dialogue, message))
        elif isinstance(message, p.ReplayFile):
            self._open_replay(message.file)
        self._follow_client()
        self._place.receive(message)
        if not self._dialogue.awaited:
            self._replied.set()

    def _follow_client(self) -> None:
        client, place = self.client, self._place
        if isinstance(place, Replaying):
            if not place.closed or client.quitting:
                return
            self._place = place = place.under
            self._dialogue.move_on()
        if client.room and isinstance(place, Game) and not place.dismissed:
            return
        wanted = Door if client.challenge else Room if client.room else Lobby
        wanted_now = Place if client.starting else wanted
        if type(place) is not wanted_now:
            self._go_to(wanted_now(self._dialogue))

    def _open_replay(self, file: bytes) -> None:
        try:
            self._read_replay(open_replay(file))
        except BadFileError as error:
            self._place.say(self._place.words.tell(error.why))

    def _read_replay(self, replay: Replay) -> None:
        place = self._place
        if replay.heading.game not in _GAMES:
            place.note("replay.unknown_game")
        elif not (isinstance(place, Game) and place.is_playing):
            self._go_to(Replaying(place, replay, _GAMES[replay.heading.game]))

    def _go_to(self, place: Place) -> None:
        self._place.leave()
        self._place = place
        self._dialogue.move_on()
        place.arrive()

    def _speak_safely(self) -> None:
        try:
            self._speak()
        except Exception as error:
            self._crashed(error)

    def _speak(self, *, prompt: bool = False) -> None:
        dialogue, place, self._speaking = self._dialogue, self._place, None
        if dialogue.due and not (dialogue.awaited or self._answering):
            dialogue.refresh(place.words, place.prompt)
            dialogue.read_out(place.words)
            prompt = True
        self._console.flush(prompt=prompt and bool(dialogue.prompt) and not dialogue.awaited)

    async def _read(self) -> None:
        console, dialogue = self._console, self._dialogue
        while True:
            turn, text = await self._keys.get()
            for char in text:
                self._waiting -= 1
                if char in QUIT_KEYS:
                    return
                if not console.typed:
                    prompt = dialogue.prompt
                    self._begun = turn, prompt if isinstance(prompt, Blank) else None
                if turn == dialogue.turn:
                    self._place.on_typing()
                if (line := console.key(char)) is not None:
                    await self._take(line, *self._begun)
                    if self.client.quitting:
                        return
            console.flush()

    async def _take(self, line: str, turn: int, blank: Blank | None) -> None:
        place, self._answering, effort = self._place, True, 0.0
        numbers = [
            number_in(word) for word in folded(line).replace(",", " ").replace("、", " ").split()
        ]
        if len(line) > LONGEST_LINE:
            place.note("lines.too_long", limit=LONGEST_LINE)
        elif blank:
            self._fill(blank, line.strip())
        elif not numbers:
            place.repeat()
        elif None in numbers:
            started = time.thread_time()
            place.obey(line)
            effort = (time.thread_time() - started) / _EASY_COMMAND_SECONDS
            self._follow_client()
        else:
            for number in numbers:
                if number is None or not self._choose(number, turn):
                    break
                await self._reply()
        await self._reply()
        self._answering = False
        self._speak(prompt=not self.client.quitting)
        await asyncio.sleep(_LINE_SECONDS * min(max(effort, 1), _LONGEST_REST))

    def _fill(self, blank: Blank, text: str) -> None:
        dialogue = self._dialogue
        if dialogue.prompt is blank:
            dialogue.close()
        if text or blank.takes_nothing:
            blank.take(text)

    def _choose(self, number: int, turn: int) -> bool:
        dialogue, place = self._dialogue, self._place
        if turn != dialogue.turn:
            place.note("lines.stale")
            return False
        if dialogue.due and not dialogue.awaited:
            dialogue.refresh(place.words, place.prompt)
        menu = dialogue.prompt
        if not isinstance(menu, Menu):
            place.note("lines.not_asked")
        elif (choice := menu.choices.get(number)) is None:
            place.note("lines.no_such_choice", number=number)
        elif choice.barred:
            place.say(place.words.headed(choice.label, choice.barred))
        else:
            choice.act()
            self._follow_client()
            return True
        return False

    async def _reply(self) -> None:
        """What is typed next is meant for what the host will answer."""
        if self._dialogue.awaited:
            self._console.flush()
            self._replied.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._replied.wait(), _REPLY_SECONDS)
            self._dialogue.awaited = None
