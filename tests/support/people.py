"""Stand-ins for the people at a host: one who reads a screen, and one who speaks the protocol."""

import asyncio
import fcntl
import os
import pty
import re
import shutil
import struct
import sys
import termios
from contextlib import asynccontextmanager
from functools import partial

import pyte

from shaguan.core.engine.picks import Pick
from shaguan.net import protocol as p
from shaguan.net.host.config import Config, Limits
from shaguan.net.host.lobby import Host
from shaguan.net.host.server import Server
from shaguan.net.host.session import Visitor
from shaguan.net.host.terminal import Terminal
from shaguan.net.link import Opening, local_link
from shaguan.net.ssh import asyncssh
from shaguan.net.store.database import HOST_DATABASE, Database
from shaguan.tui.ssh.driver import Apps

PATIENCE = float(os.environ.get("PATIENCE", 20))
SHAGUAN = [sys.executable, "-m", "shaguan.tui.cli"]
KEYS = {
    "enter": "\r",
    "escape": "\x1b",
    "tab": "\t",
    "backspace": "\x7f",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "ctrl+q": "\x11",
}


class Reader:
    """Someone in front of a terminal."""

    def __init__(self, size=(80, 24)):
        self.screen = pyte.Screen(*size)
        self.raw = bytearray()
        self.type = None
        self._stream = pyte.ByteStream(self.screen)
        self._shown = 0
        self._changed = asyncio.Event()

    def feed(self, data):
        self.raw += data
        self._changed.set()

    @property
    def rows(self):
        self._stream.feed(bytes(self.raw[self._shown :]))
        self._shown = len(self.raw)
        columns = range(self.screen.columns)
        lines = (self.screen.buffer[y] for y in range(self.screen.lines))
        return ["".join(line[x].data for x in columns) for line in lines]

    @property
    def text(self):
        return "\n".join(self.rows)

    async def until(self, holds):
        try:
            async with asyncio.timeout(PATIENCE):
                while not holds():
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise AssertionError(
                f"gave up waiting, with this on the screen:\n{self.text}"
            ) from None

    async def sees(self, *texts):
        await self.until(lambda: all(text in self.text for text in texts))

    async def loses_sight_of(self, text):
        await self.until(lambda: text not in self.text)

    async def press(self, *keys):
        for key in keys:
            self.type(KEYS.get(key, key).encode())
            # Long enough for a lone Esc to be told from the start of an arrow.
            await asyncio.sleep(0.2 if key == "escape" else 0.01)

    async def moves(self, key):
        """Presses a key and waits for the screen to change."""
        before = self.text
        await self.press(key)
        await self.until(lambda: self.text != before)

    async def chooses(self, label):
        """Goes down a menu to the entry that starts so, and presses Enter."""
        entry = re.compile(rf"▶ (\d | {{2}})?{re.escape(label)}")
        await self.sees("▶")
        for _ in range(40):
            if entry.search(self.text):
                return await self.press("enter")
            await self.moves("down")
        raise AssertionError(f"no {label} in:\n{self.text}")

    async def plays_until(self, ending):
        """Presses Enter whenever it is asked something, and returns how often that was."""
        presses = 0
        while ending not in self.text:
            asked = self.rows[-2].startswith(" ▶")
            if asked:
                self.type(b"\r")
                presses += 1
            self._changed.clear()
            try:
                await asyncio.wait_for(self._changed.wait(), 1 if asked else PATIENCE)
            except TimeoutError:
                assert asked, f"nothing happens:\n{self.text}"
        return presses


def quick_host(data_dir=None, limits=None, **config):
    config = Config(
        **{"port": 0, "pace": "instant", "window_ms": 0, **config}, limits=Limits(**limits or {})
    )
    return Host(config, Database(data_dir and data_dir / HOST_DATABASE))


@asynccontextmanager
async def at_terminal(
    host, name="ada", opening=None, size=(80, 24), locale="en_GB", term="xterm", key=""
):
    """The real app and its SSH driver, with only the socket left out."""
    reader = Reader(size)
    reader.terminal = terminal = Terminal(term, locale, size, reader.feed)
    reader.type = lambda data: terminal.on_input(data)
    link = local_link(host, Visitor(name, key))
    reader.app = asyncio.create_task(Apps("en")(terminal, link, Opening(request=opening)))
    try:
        yield reader
    finally:
        link.close()
        link.connection_lost()
        await reader.app
    assert b"the screen failed" not in reader.raw


@asynccontextmanager
async def listening(data_dir, **config):
    server = Server(quick_host(data_dir, **config), Apps("en"))
    await server.start(data_dir)
    try:
        yield server
    finally:
        await server.stop()


def ssh_to(server, name="ada", **options):
    # Without a password, asyncssh would not try the challenge that lets the keyless in.
    options = {
        "password": "",
        "known_hosts": None,
        "client_keys": None,
        "agent_path": None,
        **options,
    }
    return asyncssh.connect("127.0.0.1", server.port, username=name, config=None, **options)


@asynccontextmanager
async def over_ssh(server, name="ada", command=None, size=(80, 24), env=None, **options):
    reader = Reader(size)

    class Session(asyncssh.SSHClientSession):
        def data_received(self, data, datatype):
            reader.feed(data)

    async with ssh_to(server, name, **options) as connection:
        reader.channel, _ = await connection.create_session(
            Session,
            command,
            term_type="xterm-256color",
            term_size=size,
            env=env or {},
            encoding=None,
        )
        reader.type = reader.channel.write
        yield reader


@asynccontextmanager
async def in_pty(command, size=(80, 24), **options):
    """A real process on a real terminal."""
    reader, (ours, theirs) = Reader(size), pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
    unset = ("COLUMNS", "LINES", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "SSH_AUTH_SOCK")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    env |= {"TERM": "xterm-256color", "LANG": "C.UTF-8", **options.pop("env", {})}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    reader.process = await asyncio.create_subprocess_exec(
        *map(str, command), env=env, start_new_session=True, **streams, **options
    )
    loop = asyncio.get_running_loop()
    loop.add_reader(ours, lambda: reader.feed(os.read(ours, 65536)))
    reader.type = partial(os.write, ours)
    try:
        yield reader
    finally:
        if reader.process.returncode is None:
            reader.process.kill()
        await reader.process.wait()
        loop.remove_reader(ours)
        os.close(ours)
        os.close(theirs)


class Program:
    """A client that speaks the protocol and draws nothing."""

    def __init__(self, link, **hello):
        self.link, self.send, self.received = link, link.send, []
        link.send(p.Hello(**hello))

    async def refused(self, message):
        self.send(message)
        return (await self.next(p.Refused)).why.key

    async def next(self, kind, where=lambda message: True):
        async with asyncio.timeout(PATIENCE):
            while True:
                self.received.append(message := await self.link.receive())
                if isinstance(message, kind) and where(message):
                    return message

    async def asked(self, key):
        return await self.next(p.Question, lambda question: question.prompt.key == key)

    async def told(self, key):
        update = await self.next(p.Update, lambda update: update.event and update.event.key == key)
        return update.event.args

    async def answer_somehow(self, question, rng):
        menu = question.menu
        while True:
            allowed = [one.pick for one in menu.entries if not one.why_not and not one.picked]
            self.send(p.Choose(question.number, [*menu.picks, rng.choice(allowed)]))
            reply = await self.next(p.NextMenu | p.Closed)
            if isinstance(reply, p.Closed):
                return
            menu = reply.menu

    def choose(self, question, *picks):
        self.send(p.Choose(question.number, [Pick(*pick.split()) for pick in picks]))


def visit(host, name, key="", address="", **hello):
    return Program(local_link(host, Visitor(name, key, address)), **hello)


async def gather_in_room(host, *names, **options):
    """People with keys, so that they can come back. The room's code is on each as `code`."""
    owner, *guests = programs = [visit(host, name, key=f"key of {name}") for name in names]
    owner.send(p.CreateRoom("identity"))
    owner.code = (await owner.next(p.RoomState)).code
    for option, value in options.items():
        owner.send(p.SetOption(option, value))
        await owner.next(p.RoomState)
    for guest in guests:
        guest.code = owner.code
        guest.send(p.JoinRoom(owner.code))
        await guest.next(p.RoomState)
    return programs


def back(host, name):
    return visit(host, name, key=f"key of {name}")


def after_a_kill(folder):
    """A host on what the database holds at this instant, as if the process had died."""
    copy = folder / f"copy {len(list(folder.iterdir()))}"
    copy.mkdir()
    for path in folder.glob("host.db*"):
        shutil.copy(path, copy)
    host = quick_host(copy)
    host.rooms.resume_saved()
    return host
