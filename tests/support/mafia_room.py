"""A room of Mafia with a fixed deal, on a clock that moves only when a test moves it."""

import asyncio
import shutil
from types import SimpleNamespace

from shaguan.core.engine.picks import Pick
from shaguan.core.mafia.game import Mafia
from shaguan.core.mafia.mode import MafiaMode
from shaguan.core.mafia.shapes import Death
from shaguan.net import protocol as p
from shaguan.net.host import tempo
from shaguan.net.host.session import Visitor
from shaguan.net.link import Link, local_link
from shaguan.net.ssh import asyncssh
from support.people import PATIENCE, Program, quick_host, ssh_to

ROLES = ("killer", "killer", "police", "police", "civilian", "civilian", "civilian", "civilian")
NAMES = ("ada", "lin", "bo", "cy", "dee", "eve", "fay", "gus")
JUDGE = len(ROLES) + 1
LIMITS = {"messages_per_second": 9999}


def dealing(roles, seats, dead=()):
    """People take `seats` in the order that they came. The `dead` died before the first night."""

    def deal(mode, values, entrants, seed):
        game = Mafia(values, roles, "fixed")
        game.seating = [*seats, *(one for one in range(1, len(entrants) + 1) if one not in seats)]
        for seat in dead:
            game.record.living.remove(seat)
            game.record.deaths.append(Death(0, seat, False, ""))
        return game

    return deal


async def subsystem_link(stack, server, name):
    connection, link = await stack.enter_async_context(ssh_to(server, name)), Link()

    class Session(asyncssh.SSHClientSession):
        def data_received(self, data, datatype):
            link.data_received(data)

    channel, _ = await connection.create_session(Session, subsystem=p.SUBSYSTEM, encoding=None)
    link.attach(channel.write, connection.abort)
    return link


class Guest(Program):
    """Keeps track of what a client would show."""

    def __init__(self, town, link, **hello):
        super().__init__(link, **hello)
        self.town, self.view, self.log = town, {}, []
        self.question = self.waiting = None
        town.guests.append(self)

    async def catch_up(self):
        """The host answers in order, so its refusal of nonsense comes after all else."""
        start = len(self.received)
        self.send(p.Closed(0))
        await self.next(p.Refused, lambda refused: refused.why.key == "host.not_understood")
        self.received.pop()
        for message in self.received[start:]:
            self._take(message)

    def _take(self, message):
        match message:
            case p.GameView():
                self.view, self.log = dict(message.view), message.log[:]
                self.seat, self.channels, self.notes = message.seat, message.channels, message.notes
            case p.Update():
                message.apply_to(self.view)
                self.log += [message.event] if message.event else []
                self.channels = self.channels if message.channels is None else message.channels
                self.waiting = self.waiting if message.aside else None
            case p.Said():
                self.log.append(message.as_phrase())
            case p.Question() | p.Closed():
                self.question = message if isinstance(message, p.Question) else None
            case p.Waiting():
                self.waiting = message if message.prompt else None
            case p.Occupants():
                self.occupants = {one.seat: one for one in message.seats}
            case p.RoomState():
                self.room = message

    @property
    def heard(self):
        return [line.args["text"] for line in self.log if line.key.startswith("talk.")]

    @property
    def notices(self):
        return [one.phrase.key for one in self.received if isinstance(one, p.Notice)]

    @property
    def picks(self):
        return dict(self.view["picks"])

    async def tries(self, message):
        """Why it was refused, or nothing."""
        start = len(self.received)
        self.send(message)
        await self.catch_up()
        await self.town.settle()
        return next((one.why.key for one in self.received[start:] if type(one) is p.Refused), "")

    async def does(self, message):
        assert await self.tries(message) == ""

    def choice(self, *picks):
        return p.Choose(self.question.number, [Pick(*pick.partition(" ")[::2]) for pick in picks])

    async def chooses(self, *picks):
        await self.does(self.choice(*picks))

    async def drops(self):
        self.town.guests.remove(self)
        self.link.close()
        await self.town.settle()


class Town:
    def __init__(self, monkeypatch, host=None):
        self.host = host or quick_host(limits=LIMITS)
        self.guests, self.now, self.code = [], 0.0, ""
        self._monkeypatch = monkeypatch
        self._sleeping = {}

        async def sleep_until(clock, moment, sleep=_SLEEP_UNTIL):
            self._sleeping[clock] = moment - clock.now()
            try:
                await sleep(clock, tempo.NEVER)
            finally:
                del self._sleeping[clock]

        monkeypatch.setattr(tempo, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(tempo.Clock, "sleep_until", sleep_until)

    async def enter(self, name, link=None, **hello):
        link = link or local_link(self.host, Visitor(name, f"key of {name}"))
        guest = Guest(self, link, **hello)
        await guest.next(p.Profile)
        await self.settle()
        return guest

    async def join(self, name, link=None, *, watch=False):
        guest = await self.enter(name, link)
        await guest.tries(p.JoinRoom(self.code, watch))
        return guest

    async def gather(self, count, **options):
        owner = await self.enter(NAMES[0])
        await owner.does(p.CreateRoom("mafia"))
        self.code = owner.room.code
        for option, value in options.items():
            await owner.does(p.SetOption(option, value))
        return [owner, *[await self.join(name) for name in (*NAMES, "judge")[1:count]]]

    def fix_deal(self, seats, roles=ROLES, dead=()):
        self._monkeypatch.setattr(MafiaMode, "deal", dealing(roles, seats, dead))

    async def start(self, *seats, dead=(), **options):
        """People in these seats, or in all eight, and bots in the rest."""
        seats = seats or range(1, JUDGE)
        self.fix_deal(seats, dead=dead)
        people = await self.gather(len(seats), **options)
        await people[0].does(p.Start())
        return people

    async def settle(self):
        """Until the game waits for its clock, and everyone has read all that they were sent."""
        async with asyncio.timeout(PATIENCE):
            await asyncio.sleep(0.001)
            # A ring takes two turns of the loop to wake its sleeper.
            for _ in range(3):
                await asyncio.sleep(0)
            while self.host.status()["games_running"] > len(self._sleeping):  # noqa: ASYNC110
                await asyncio.sleep(0.001)
        await asyncio.gather(*(guest.catch_up() for guest in self.guests))

    async def wait(self, seconds):
        self.now += seconds
        for clock in self._sleeping:
            clock.ring()
        await self.settle()

    async def wait_until(self, holds):
        """Lets one deadline after another pass. Returns how long that took."""
        start = self.now
        for _ in range(200):
            if holds():
                return self.now - start
            seconds = min(self._sleeping.values(), default=tempo.NEVER)
            assert seconds < tempo.NEVER, "the game is not waiting for any moment"
            await self.wait(seconds + 1e-6)
        raise AssertionError("it never happened")

    async def morning(self, killer, victim):
        await killer.chooses(f"seat {victim}")
        await self.wait_until(lambda: not killer.view["dark"])

    async def turn_on(self, seat):
        """Whoever is asked ends their speech, or else names or votes for that seat if they can."""
        asked = next(guest for guest in self.guests if guest.question)
        free = [entry.pick for entry in asked.question.menu.entries if not entry.why_not]
        wanted = [Pick("decline", ""), Pick("seat", str(seat))]
        wanted += [pick for pick in free if pick.kind == "seat"]
        await asked.does(p.Choose(asked.question.number, [next(filter(free.__contains__, wanted))]))

    async def restart(self, folder):
        """On what the database holds at this instant, as if the process had died."""
        copy = folder / "copy"
        copy.mkdir()
        for path in folder.glob("host.db*"):
            shutil.copy(path, copy)
        self.host.shut_down()
        self.host, self.guests = quick_host(copy, LIMITS), []
        self.host.rooms.resume_saved()
        await self.settle()


_SLEEP_UNTIL = tempo.Clock.sleep_until
