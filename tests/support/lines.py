"""Someone who hears the line-by-line mode, and answers by numbers."""

import asyncio
import re
from contextlib import asynccontextmanager

from shaguan.net.ssh import asyncssh
from support.people import Reader, at_terminal, ssh_to

CHOICE = re.compile(r"^(\d+)\. (.*)$", re.MULTILINE)
GLYPH = re.compile("[\x00-\x07\x09\x0b-\x1f\x7f-\xb6\u2190-\u2bff]")


class Listener:
    def __init__(self, reader):
        self.reader = reader
        self._start = 0

    @property
    def all(self):
        return self.reader.raw.decode(errors="replace").replace("\r\n", "\n")

    @property
    def new(self):
        """Since the last line was typed."""
        return self.reader.raw[self._start :].decode(errors="replace").replace("\r\n", "\n")

    @property
    def choices(self):
        return {label: number for number, label in CHOICE.findall(self.new)}

    async def hears(self, *texts):
        await self.reader.until(lambda: all(text in self.new for text in texts))

    async def says(self, line, *then):
        self._start = len(self.reader.raw)
        self.reader.type(f"{line}\r".encode())
        await self.hears(*then)

    async def is_asked(self):
        await self.reader.until(lambda: self.choices and self.new.endswith("> "))

    async def chooses(self, label, *then):
        await self.reader.until(lambda: any(label in one for one in self.choices))
        await self.says(next(n for one, n in self.choices.items() if label in one), *then)

    async def plays_until(self, ending, pick=lambda numbers: numbers[0]):
        """Returns how many lines that took."""
        for lines in range(5000):
            await self.is_asked()
            if ending in self.new:
                return lines
            await self.says(pick([number for number, _ in CHOICE.findall(self.new)]))
        raise AssertionError(f"it never ends:\n{self.new}")


@asynccontextmanager
async def on_a_teletype(host, name="ada", opening=None, **options):
    async with at_terminal(host, name, opening, term="dumb", **options) as reader:
        await asyncio.sleep(0)
        yield (listener := Listener(reader))
    assert not GLYPH.findall(listener.all)


@asynccontextmanager
async def by_ssh(server, command=None, name="ada", term="dumb", **session):
    reader = Reader()

    class Session(asyncssh.SSHClientSession):
        def data_received(self, data, datatype):
            reader.feed(data)

    async with ssh_to(server, name) as connection:
        reader.channel, _ = await connection.create_session(
            Session, command, term_type=term, encoding=None, **session
        )
        reader.type = reader.channel.write
        yield Listener(reader)
    assert b"\x1b" not in reader.raw
