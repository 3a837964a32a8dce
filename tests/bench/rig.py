"""A real `shaguan host` held to one core, and light clients for it on the other cores."""

import asyncio
import os
import random
import re
import signal
import sys
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from shaguan.net import protocol as p
from shaguan.net.link import Link
from shaguan.net.ssh import asyncssh
from support.people import Program

CORES = sorted(os.sched_getaffinity(0))
HOST_MAIN = f"""
import asyncio, os, signal
os.sched_setaffinity(0, [{CORES[0]}])
signal.signal(signal.SIGUSR1, lambda *_: print(len(asyncio.all_tasks()), flush=True))
from shaguan.tui.cli.main import main
main()
"""


class HostProcess:
    def __init__(self, process, port):
        self.process, self.port = process, port

    def megabytes(self, which="VmRSS"):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(rf"{which}:\s+(\d+)", status)[1]) / 1024

    def cpu_seconds(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    async def load_over(self, seconds):
        before = self.cpu_seconds()
        await asyncio.sleep(seconds)
        return (self.cpu_seconds() - before) / seconds

    async def tasks(self):
        self.process.send_signal(signal.SIGUSR1)
        while not (line := (await self.process.stdout.readline()).strip()).isdigit():
            pass
        return int(line)


@asynccontextmanager
async def running_host(folder, config=""):
    """It ends by `kill -9`."""
    os.sched_setaffinity(0, CORES[1:] or CORES)
    settings = Path(folder, "host.toml")
    settings.write_text(config)  # noqa: ASYNC240
    flags = ["host", "--port", "0", "--lang", "en", "--data-dir", folder, "--config", settings]
    with Path(folder, "host.log").open("a") as log:  # noqa: ASYNC230
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-c", HOST_MAIN, *flags, stdout=asyncio.subprocess.PIPE, stderr=log
        )
    try:
        port = re.search(rb"ssh -p (\d+)", await process.stdout.readuntil(b"Ctrl+C"))[1]
        yield HostProcess(process, int(port))
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


def log_in(port, name, number, key=None):
    """Sixteen people to a loopback address, so that the default limit for one address holds."""
    return asyncssh.connect(
        "127.0.0.1",
        port,
        username=name,
        local_addr=(f"127.0.{1 + number // 3200}.{1 + number // 16 % 200}", 0),
        client_keys=[key or asyncssh.generate_private_key("ssh-ed25519")],
        # As OpenSSH would choose.
        encryption_algs="chacha20-poly1305@openssh.com,aes128-ctr,aes128-gcm@openssh.com",
        **dict.fromkeys(("known_hosts", "config", "agent_path")),
    )


class Viewer(asyncssh.SSHClientSession):
    """A plain-ssh player. It only looks for bytes, so as to take little of the machine."""

    def __init__(self):
        self.recent, self._awaited = b"", None

    @classmethod
    async def arrive(cls, port, number, command=None, **options):
        connection = await log_in(
            port, f"guest{number + 2:04}".replace("0", "x").replace("1", "y"), number
        )
        channel, viewer = await connection.create_session(
            cls, command, term_type="xterm-256color", term_size=(80, 24), encoding=None, **options
        )
        viewer.connection, viewer.channel = connection, channel
        return viewer

    def data_received(self, data, datatype):
        self.recent = (self.recent + data)[-20_000:]
        if self._awaited and self._awaited[0] in self.recent and not self._awaited[1].done():
            self._awaited[1].set_result(time.perf_counter())

    async def sees(self, text, patience=60):
        """Returns when."""
        if text.encode() in self.recent:
            return time.perf_counter()
        self._awaited = (text.encode(), asyncio.get_running_loop().create_future())
        return await asyncio.wait_for(self._awaited[1], patience)

    async def time_keys(self, times, every):
        """Types a letter into the talk line and rubs it out, for ever."""
        self.channel.write(b"t")
        while True:
            await asyncio.sleep(random.expovariate(2 / every))
            self.recent, pressed = b"", time.perf_counter()
            self.channel.write("§".encode())
            times.append(await self.sees("§") - pressed)
            await asyncio.sleep(random.expovariate(2 / every))
            self.channel.write(b"\x7f")


async def program(port, name, number, key=None):
    connection, link = await log_in(port, name, number, key), Link()

    class Session(asyncssh.SSHClientSession):
        def data_received(self, data, datatype):
            link.data_received(data)

        def connection_lost(self, exc):
            link.connection_lost()

    channel, _ = await connection.create_session(Session, subsystem=p.SUBSYSTEM, encoding=None)
    link.attach(lambda data: channel.is_closing() or channel.write(data), connection.abort)
    return Program(link)


def spread(times):
    ordered = sorted(times)
    median, p99 = (ordered[int(len(ordered) * share)] * 1000 for share in (0.5, 0.99))
    return f"median {median:.0f} ms, p99 {p99:.0f} ms, of {len(ordered)}"
